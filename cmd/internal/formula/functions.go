package formula

import (
	"go/ast"
	"maps"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	unknownFunction = i18n.Fault{Code: "unknown_function", FR: "Fonction inconnue : « {0} ». {1}", EN: "Unknown function “{0}”. {1}"}
	wrongCount      = i18n.Fault{Code: "wrong_arguments", FR: "Mauvais nombre de valeurs. Écrivez : {0}", EN: "Wrong number of values. Write: {0}"}
	noSides         = i18n.Fault{Code: "no_sides", FR: "« {0} » compare les camps, et une aide de jeu n’en a pas.", EN: "“{0}” compares sides, and a play aid has none."}
)

// function is the signature of a function of one argument.
type function struct {
	op           string     // in package rules, when it is not the function's own name
	takes, gives rules.Kind // "" takes any kind, and gives the argument's
	list         bool       // takes a list only
	single       bool       // gives one value, even for a list
	sides        sideUse
}

type sideUse int

const (
	oneSide sideUse = iota
	forMe           // compares the sides on behalf of one
	forAll          // gives the same answer to every side
)

var functions = map[string]function{
	"most":       {takes: rules.KindNumber, gives: rules.KindFlag, sides: forMe},
	"fewest":     {takes: rules.KindNumber, gives: rules.KindFlag, sides: forMe},
	"first":      {takes: rules.KindCount, gives: rules.KindFlag, single: true, sides: forMe},
	"best_rival": {takes: rules.KindNumber, sides: forMe},
	"held":       {takes: rules.KindSide, gives: rules.KindCount, single: true, sides: forMe},
	"total":      {takes: rules.KindNumber, sides: forAll},
	"team":       {takes: rules.KindNumber, sides: forMe},
	"anyone":     {takes: rules.KindFlag, sides: forAll},
	"everyone":   {takes: rules.KindFlag, sides: forAll},
	"pooled":     {list: true, sides: forAll},
	"count":      {op: "sum", takes: rules.KindFlag, gives: rules.KindCount, single: true},
	"sum":        {takes: rules.KindNumber, list: true, single: true},
	"length":     {gives: rules.KindCount, list: true, single: true},
	"any":        {takes: rules.KindFlag, list: true, single: true},
	"all":        {takes: rules.KindFlag, list: true, single: true},
	"last":       {list: true, single: true},
	"max":        {op: "highest", takes: rules.KindNumber, list: true, single: true},
	"min":        {op: "lowest", takes: rules.KindNumber, list: true, single: true},
	"running":    {takes: rules.KindNumber, list: true},
	"streak":     {takes: rules.KindFlag, gives: rules.KindCount, list: true, single: true},
	"repeats":    {gives: rules.KindFlag, list: true, single: true},
	"abs":        {takes: rules.KindNumber},
	"round_down": {takes: rules.KindNumber, gives: rules.KindCount},
	"round_up":   {takes: rules.KindNumber, gives: rules.KindCount},
}

// usage shows how to call the other functions.
var usage = map[string]string{
	"if": "if(condition, x, y)", "one_of": "one_of(x, a, b…)", "position": "position(conditions)",
	"by_round": "by_round(x)", "previous": "previous(x)", "turn_before": "turn_before(x)", "so_far": "so_far(track)", "in_play": "in_play(card)", "size": "size(fact)",
}

// Functions lists the names of the language's functions.
func Functions() []string {
	return slices.Concat(slices.Sorted(maps.Keys(functions)), slices.Sorted(maps.Keys(usage)))
}

func (c checker) call(ident *ast.Ident, args []ast.Expr) Term {
	word := nameOf(ident)
	named := c.names[word]
	f, simple := functions[word]
	switch {
	case named != nil && named.lookup != nil && len(args) == 1:
		return c.lookUp(named, args[0])
	case named.isSide() && len(args) == 1:
		return c.from(ident, args[0])
	case word == "by_round" && len(args) == 1:
		return c.everyRound(args[0])
	case word == "previous" && len(args) == 1:
		return c.previous(ident, args[0])
	case word == "turn_before" && len(args) == 1:
		return c.turnBefore(ident, args[0])
	case word == "so_far" && len(args) == 1:
		return c.soFar(ident, args[0])
	case word == "in_play" && len(args) == 1:
		return c.inPlay(args[0])
	case word == "size" && len(args) == 1:
		return c.size(args[0])
	case word == "if" && len(args) == 3:
		condition, branches := c.want(args[0], rules.KindFlag), c.alike(args[1:]...)
		term := combine("if", widest(branches...), condition, branches[0], branches[1])
		term.choices = slices.Concat(branches[0].choices, branches[1].choices)
		return term
	case word == "one_of" && len(args) >= 2:
		return combine(word, rules.KindFlag, c.alike(args...)...)
	case word == "position" && (len(args) == 1 || len(args) == 2):
		nth := constant(1)
		if len(args) == 2 {
			nth = c.shaped(args[1], c.want(args[1], rules.KindCount), false)
		}
		term := combine(word, rules.KindCount, c.shaped(args[0], c.want(args[0], rules.KindFlag), true), nth)
		term.List, term.flat = false, false
		return term
	case (word == "max" || word == "min") && len(args) >= 2:
		terms := make([]Term, len(args))
		for i, arg := range args {
			terms[i] = c.want(arg, rules.KindNumber)
		}
		return combine(word, widest(terms...), terms...)
	case simple && len(args) == 1:
		return c.simpleCall(ident, f, args[0])
	case simple || named.isSide() || named != nil && named.lookup != nil:
		return c.fail(ident, wrongCount, word+"(x)")
	case usage[word] != "":
		return c.fail(ident, wrongCount, usage[word])
	}
	known := Functions()
	for id, n := range c.names {
		if n.lookup != nil {
			known = append(known, id)
		}
	}
	return c.fail(ident, unknownFunction, word, problem.Suggest(word, known))
}

func (c checker) simpleCall(ident *ast.Ident, f function, tree ast.Expr) Term {
	if f.sides != oneSide && c.sides == nil {
		return c.fail(ident, noSides, nameOf(ident))
	}
	var arg Term
	if f.takes == "" {
		arg = c.check(tree)
	} else {
		arg = c.want(tree, f.takes)
	}
	if f.list {
		arg = c.shaped(tree, arg, true)
	}
	if nameOf(ident) == "last" && arg.flat {
		return c.inRound(roundsPlayed, tree)
	}
	if f.op == "" {
		f.op = nameOf(ident)
	}
	if f.op == "sum" && !arg.List { // count of one condition
		return combine("+", rules.KindCount, constant(0), arg)
	}
	term := combine(f.op, f.gives, arg)
	if f.gives == "" {
		term.Kind, term.choices = arg.Kind, arg.choices
	}
	term.List = term.List && !f.single
	term.flat = term.flat && term.List
	switch f.sides {
	case forMe:
		term.uses |= Side
	case forAll:
		term.uses &^= Side
	}
	return term
}

func (c checker) lookUp(table *name, tree ast.Expr) Term {
	key := c.want(tree, rules.KindNumber)
	var rows []Term
	for i := 1; i < len(table.lookup); i += 2 {
		rows = append(rows, table.lookup[i])
	}
	if rows[0].List {
		key = c.shaped(tree, key, false)
	}
	return combine("lookup", widest(rows...), append([]Term{key}, table.lookup...)...)
}

var noSize = i18n.Fault{Code: "no_size", FR: "size(…) prend le nom d’un fait qui a « count ».", EN: "size(…) takes the name of a fact that has “count”."}

// size gives how many of a fact the table has, such as three ponds. It does not count as a use of the fact.
func (c checker) size(tree ast.Expr) Term {
	if ident, isName := tree.(*ast.Ident); isName {
		if named := c.names[nameOf(ident)]; named != nil && named.size > 0 {
			return constant(float64(named.size))
		}
	}
	return c.fail(tree, noSize)
}
