package formula

import (
	"cmp"
	"go/ast"
	"go/token"
	"math"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	unknownName = i18n.Fault{Code: "unknown_name", FR: "Nom inconnu : « {0} ». {1}", EN: "Unknown name “{0}”. {1}"}
	circular    = i18n.Fault{Code: "circular", FR: "« {0} » dépend de sa propre valeur.", EN: "“{0}” depends on its own value."}
	wrongKind   = i18n.Fault{Code: "wrong_kind", FR: "Il faut ici {0}, et ceci est {1}.", EN: "This must be {0}, but it is {1}."}
	notRounded  = i18n.Fault{Code: "not_rounded", FR: "Ceci peut ne pas être entier. Arrondissez avec round_down(…) ou round_up(…).", EN: "This may not be a whole number. Round it with round_down(…) or round_up(…)."}
	isList      = i18n.Fault{Code: "is_list", FR: "Ceci est une liste, et il faut une seule valeur. Essayez count(…), sum(…), any(…), all(…) ou [1].", EN: "This is a list, and one value is needed. Try count(…), sum(…), any(…), all(…) or [1]."}
	notList     = i18n.Fault{Code: "not_list", FR: "Il faut ici une liste, et ceci est une seule valeur.", EN: "This must be a list, but it is one value."}
	notAChoice  = i18n.Fault{Code: "not_a_choice", FR: "« {0} » n’est pas un choix de ce fait. {1}", EN: "“{0}” is not a choice of this fact. {1}"}
	twoSides    = i18n.Fault{Code: "two_sides", FR: "« enemy » demande exactement deux camps. Utilisez best_rival(…) ou anyone(…).", EN: "“enemy” needs exactly two sides. Use best_rival(…) or anyone(…)."}
	whichSide   = i18n.Fault{Code: "which_side", FR: "Avant le point, il faut me, enemy ou le nom d’un camp.", EN: "Before the dot there must be me, enemy or the name of a side."}
	bigNumber   = i18n.Fault{Code: "big_number", FR: "Il faut un nombre ordinaire, de {0} au plus.", EN: "This must be a plain number, of {0} at most."}
	fromOne     = i18n.Fault{Code: "from_one", FR: "Dans une formule, le premier élément d’une liste est [1].", EN: "In a formula, the first entry of a list is [1]."}
	needsKey    = i18n.Fault{Code: "needs_key", FR: "« {0} » est une table : écrivez {0}(valeur).", EN: "“{0}” is a lookup: write {0}(value)."}

	kindInWords = map[rules.Kind]i18n.Text{
		rules.KindCount:  {FR: "un nombre entier", EN: "a whole number"},
		rules.KindNumber: {FR: "un nombre", EN: "a number"},
		rules.KindFlag:   {FR: "une condition", EN: "a condition"},
		rules.KindSide:   {FR: "un camp", EN: "a side"},
		rules.KindChoice: {FR: "un choix", EN: "a choice"},
	}
)

// failed stands for a formula whose error is already reported.
var failed = Term{Expr: Number(0)}

// Expect reports a term that is not of a kind, or is not a list when list is set, or the reverse.
func Expect(at *source.Node, term Term, kind rules.Kind, list bool) bool {
	return expectKind(at, term, kind) && expectShape(at, term, list)
}

func expectKind(at *source.Node, term Term, kind rules.Kind) bool {
	switch {
	case term.Kind == "":
	case term.Kind == kind || term.Kind == rules.KindCount && kind == rules.KindNumber:
		return true
	case term.Kind == rules.KindNumber && kind == rules.KindCount:
		at.Error(notRounded)
	default:
		at.Error(wrongKind, kindInWords[kind], kindInWords[term.Kind])
	}
	return false
}

func expectShape(at *source.Node, term Term, list bool) bool {
	if term.List && !list {
		at.Error(isList)
	} else if !term.List && list {
		at.Error(notList)
	}
	return term.List == list
}

func constant(n float64) Term {
	if n == math.Trunc(n) {
		return Term{Expr: Number(n), Kind: rules.KindCount}
	}
	return Term{Expr: Number(n), Kind: rules.KindNumber}
}

func widest(terms ...Term) rules.Kind {
	if slices.ContainsFunc(terms, func(t Term) bool { return t.Kind == rules.KindNumber }) {
		return rules.KindNumber
	}
	return terms[0].Kind
}

// combine applies an operator that works item by item.
func combine(op string, kind rules.Kind, args ...Term) Term {
	term := Term{Expr: &rules.Expr{Op: op}, Kind: kind}
	for _, arg := range args {
		if arg.Kind == "" {
			return failed
		}
		term.Expr.Args = append(term.Expr.Args, arg.Expr)
		term.List = term.List || arg.List
		term.flat = term.flat || arg.flat
		term.uses |= arg.uses
	}
	return term
}

type checker struct {
	*Scope
	*written
}

// check follows this grammar, loosest first:
//
//	formula = formula "or" formula | formula "and" formula | "not" formula | sum compare sum | sum
//	sum     = numbers joined by + - * /
//	operand = number | name | side "." name | name "(" formula, … ")" | operand "[" formula "]" | "(" formula ")"
func (c checker) check(tree ast.Expr) Term {
	switch tree := tree.(type) {
	case *ast.ParenExpr:
		return c.check(tree.X)
	case *ast.BasicLit:
		if n, ok := rules.ParseNumber(tree.Value); ok && n <= rules.MaxNumber {
			return constant(n)
		}
		return c.fail(tree, bigNumber, rules.MaxNumber)
	case *ast.Ident:
		return c.name(tree)
	case *ast.SelectorExpr:
		return c.from(tree.X, tree.Sel)
	case *ast.IndexExpr:
		return c.item(tree)
	case *ast.CallExpr:
		if ident, ok := tree.Fun.(*ast.Ident); ok && !tree.Ellipsis.IsValid() {
			return c.call(ident, tree.Args)
		}
	case *ast.UnaryExpr:
		if tree.Op == token.NOT {
			return combine("not", rules.KindFlag, c.want(tree.X, rules.KindFlag))
		}
		if tree.Op == token.SUB {
			x := c.want(tree.X, rules.KindNumber)
			if x.Kind != "" && x.Expr.Op == "number" {
				return constant(-x.Expr.Number)
			}
			return combine("-", x.Kind, constant(0), x)
		}
	case *ast.BinaryExpr:
		return c.binary(tree)
	}
	return c.fail(tree, unreadable)
}

func (c checker) fail(tree ast.Node, f i18n.Fault, values ...any) Term {
	c.at(tree.Pos()).Error(f, values...)
	return failed
}

func (c checker) want(tree ast.Expr, kind rules.Kind) Term {
	term := c.check(tree)
	if !expectKind(c.at(tree.Pos()), term, kind) {
		return failed
	}
	return term
}

func (c checker) shaped(tree ast.Expr, term Term, list bool) Term {
	if term.Kind == "" || !expectShape(c.at(tree.Pos()), term, list) {
		return failed
	}
	return term
}

func (c checker) name(ident *ast.Ident) Term {
	word := nameOf(ident)
	n := c.names[word]
	switch _, isChoice := c.choices[word]; {
	case n == nil && isChoice:
		return c.choice(word)
	case n == nil && word == "rounds_played" && c.sides != nil: // a sheet may use this name for a fact of its own
		return roundsPlayed
	case n == nil && word == "began" && c.span == oneRound:
		return Term{Expr: &rules.Expr{Op: "began"}, Kind: rules.KindSide, uses: perRound}
	case n == nil:
		return c.fail(ident, unknownName, word, problem.Suggest(word, c.known()))
	case word == "enemy" && len(c.sides) != 2:
		return c.fail(ident, twoSides)
	case n.lookup != nil:
		return c.fail(ident, needsKey, word)
	case n.checking:
		return c.fail(ident, circular, word)
	case n.terms[c.span] == nil:
		c.checkValue(word, n)
	}
	n.used = true
	if n.terms[c.span].Kind == "" {
		return failed
	}
	return *n.terms[c.span]
}

// checkValue checks a named formula. One that rests on rounds means something else in each span, so it is kept twice.
func (c checker) checkValue(word string, n *name) {
	n.checking = true
	scope := *cmp.Or(c.sheet, c.Scope) // it cannot see the facts of the card that happens to use it first
	scope.span = c.span
	term := scope.Check(n.formula, Anything)
	n.checking = false
	n.terms[c.span] = &term
	if term.uses&(perRound|Round) == 0 {
		n.terms = [2]*Term{&term, &term}
	} else if c.span == oneRound {
		word += "@round"
	}
	c.values[word] = term.Expr
	term.Expr = &rules.Expr{Op: "value", Name: word}
}

func (c checker) choice(word string) Term {
	return Term{Expr: Number(c.choices[word]), Kind: rules.KindChoice, word: word}
}

// from reads a formula from another side's point of view.
func (c checker) from(who, what ast.Expr) Term {
	side, term := c.check(who), c.check(what)
	if side.Kind == "" || term.Kind == "" {
		return failed
	}
	if !side.somebody {
		return c.fail(who, whichSide)
	}
	term.Expr = &rules.Expr{Op: "as", Args: []*rules.Expr{side.Expr, term.Expr}}
	term.uses = term.uses&^Side | side.uses
	return term
}

func (c checker) item(tree *ast.IndexExpr) Term {
	list, index := c.shaped(tree.X, c.check(tree.X), true), c.want(tree.Index, rules.KindCount)
	if index.Kind != "" && index.Expr.Op == "number" && index.Expr.Number < 1 {
		return c.fail(tree.Index, fromOne)
	}
	if list.flat {
		return c.inRound(c.shaped(tree.Index, index, false), tree.X)
	}
	term := combine("item", list.Kind, list, index)
	term.List, term.choices = index.List, list.choices
	return term
}

func (c checker) binary(tree *ast.BinaryExpr) Term {
	op := tree.Op.String()
	if tree.Op.Precedence() == token.EQL.Precedence() {
		// Go binds ! tightly, but players read "not a == b" as "not (a == b)".
		if rest := withoutNot(tree); rest != nil {
			return combine("not", rules.KindFlag, c.check(rest))
		}
	}
	switch tree.Op {
	case token.LAND:
		return combine("and", rules.KindFlag, c.want(tree.X, rules.KindFlag), c.want(tree.Y, rules.KindFlag))
	case token.LOR:
		return combine("or", rules.KindFlag, c.want(tree.X, rules.KindFlag), c.want(tree.Y, rules.KindFlag))
	case token.EQL, token.NEQ:
		return combine(op, rules.KindFlag, c.alike(tree.X, tree.Y)...)
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		return combine(op, rules.KindFlag, c.want(tree.X, rules.KindNumber), c.want(tree.Y, rules.KindNumber))
	case token.ADD, token.SUB, token.MUL:
		x, y := c.want(tree.X, rules.KindNumber), c.want(tree.Y, rules.KindNumber)
		return combine(op, widest(x, y), x, y)
	case token.QUO:
		return combine(op, rules.KindNumber, c.want(tree.X, rules.KindNumber), c.want(tree.Y, rules.KindNumber))
	}
	c.at(tree.OpPos).Error(unreadable)
	return failed
}

// withoutNot gives the tree less a leading "not", or nil if it has none.
func withoutNot(tree ast.Expr) ast.Expr {
	switch tree := tree.(type) {
	case *ast.UnaryExpr:
		if tree.Op == token.NOT {
			return tree.X
		}
	case *ast.BinaryExpr:
		if x := withoutNot(tree.X); x != nil {
			return &ast.BinaryExpr{X: x, OpPos: tree.OpPos, Op: tree.Op, Y: tree.Y}
		}
	}
	return nil
}

// alike checks values that are to be compared.
func (c checker) alike(trees ...ast.Expr) []Term {
	terms := []Term{c.check(trees[0])}
	kind := terms[0].Kind
	if kind == rules.KindCount {
		kind = rules.KindNumber
	}
	for _, tree := range trees[1:] {
		// Beside a choice, a word is a choice even if a fact has the same name.
		if ident, ok := tree.(*ast.Ident); ok && slices.ContainsFunc(terms[0].choices, func(choice rules.Choice) bool { return choice.ID == nameOf(ident) }) {
			terms = append(terms, c.choice(nameOf(ident)))
		} else if kind == "" {
			terms = append(terms, c.check(tree))
		} else {
			terms = append(terms, c.want(tree, kind))
		}
	}
	var possible []string
	for _, term := range terms {
		for _, choice := range term.choices {
			possible = append(possible, choice.ID)
		}
	}
	for i, term := range terms {
		if term.word != "" && possible != nil && !slices.Contains(possible, term.word) {
			terms[i] = c.fail(trees[i], notAChoice, term.word, problem.Suggest(term.word, possible))
		}
	}
	return terms
}
