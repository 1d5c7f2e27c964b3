// Package formula parses and type-checks the formulas of a sheet into trees that package rules evaluates. A
// mistake stops the build, and so never reaches the table.
package formula

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Use is a set of things that a formula rests on and that only some places can supply.
type Use int

// What a formula can rest on, beyond facts that all sides share.
const (
	Side   Use = 1 << iota // a side's point of view
	Totals                 // the tracks' totals
	Round
	Winner
	Dice

	perRound // a per-round fact, or the round that is being scored

	// Anything allows every use.
	Anything = Side | Totals | Round | Winner | Dice
)

// Term is a checked formula.
type Term struct {
	Expr *rules.Expr
	Kind rules.Kind // count, number, flag, side or choice; "" once an error is reported
	List bool

	uses     Use
	choices  []rules.Choice // what a choice can be
	word     string         // the name of a choice that is written out
	somebody bool           // a side that cannot be nobody
	flat     bool           // a list for each round, laid end to end
}

// Scope holds the names that formulas can use.
type Scope struct {
	sides   []rules.Side
	names   map[string]*name
	values  map[string]*rules.Expr
	choices map[string]float64
	cards   map[string][]string // by its name with or without its deck
	span    span
	sheet   *Scope // when this is a card's
}

type name struct {
	terms    [2]*Term     // by span; nil until a value is checked
	formula  *source.Node // of a value
	checking bool
	lookup   []Term // keys and rows, alternating
	used     bool
	size     int // of a fact that has a count
}

var (
	takenName   = i18n.Fault{Code: "name_taken", FR: "Le nom « {0} » est déjà pris.", EN: "The name “{0}” is already taken."}
	needsSide   = i18n.Fault{Code: "needs_side", FR: "Cette formule dépend du camp, alors qu’il faut une seule valeur pour la table. Utilisez total(…) ou nommez le camp : a.nom.", EN: "This formula depends on the side, but one value is needed for the table. Use total(…) or name the side: a.name."}
	outOfPlace  = i18n.Fault{Code: "out_of_place", FR: "Cette formule utilise {0}, ce qui n’est pas possible ici.", EN: "This formula uses {0}, which is not possible here."}
	mixedRows   = i18n.Fault{Code: "lookup_rows", FR: "Les lignes d’une table sont toutes des nombres ou toutes des listes, et il en faut au moins une.", EN: "The rows of a lookup are all numbers or all lists, and there must be at least one."}
	openBrace   = i18n.Fault{Code: "open_brace", FR: "Il manque } pour fermer cette formule.", EN: "A } is missing to close this formula."}
	cannotShow  = i18n.Fault{Code: "cannot_show", FR: "Un choix ne peut pas s’écrire dans un texte. Faites une ligne par choix, avec « when ».", EN: "A choice cannot be written into a text. Write one row for each choice, with “when”."}
	usesInWords = map[Use]i18n.Text{
		Totals: {FR: "le total d’une piste", EN: "a track’s total"},
		Round:  {FR: "« round » (réservé à « reminders » et à « each_round »)", EN: "“round” (for “reminders” and “each_round” only)"},
		Winner: {FR: "« winner » (réservé à « next »)", EN: "“winner” (for “next” only)"},
		Dice:   {FR: "les dés", EN: "the dice"},
	}
)

// NewScope gives the scope of a sheet or, with no sides, of an aid.
func NewScope(sides []rules.Side) *Scope {
	s := &Scope{sides: sides, names: map[string]*name{}, values: map[string]*rules.Expr{}, choices: map[string]float64{}, cards: map[string][]string{}}
	set := func(word string, term Term) { s.names[word] = fixed(term) }
	given := func(word string, kind rules.Kind, uses Use) {
		set(word, Term{Expr: &rules.Expr{Op: "given", Name: word}, Kind: kind, uses: uses, List: word == "die"})
	}
	set("true", Term{Expr: Number(1), Kind: rules.KindFlag})
	set("false", Term{Expr: Number(0), Kind: rules.KindFlag})
	if sides == nil {
		given("roll", rules.KindCount, Dice)
		given("die", rules.KindCount, Dice)
		return s
	}
	given("round", rules.KindCount, Round)
	s.names["round"].terms[oneRound] = &thisRound
	given("winner", rules.KindSide, Winner)
	set("nobody", Term{Expr: Number(0), Kind: rules.KindSide})
	set("me", Term{Expr: &rules.Expr{Op: "me"}, Kind: rules.KindSide, uses: Side, somebody: true})
	set("enemy", Term{Expr: &rules.Expr{Op: "enemy"}, Kind: rules.KindSide, uses: Side, somebody: true})
	for i, side := range sides {
		set(side.ID, Term{Expr: Number(float64(i + 1)), Kind: rules.KindSide, somebody: true})
	}
	return s
}

// NewClaimScope gives the scope in which a control rule names the holder. Its figures are added as facts.
func NewClaimScope() *Scope {
	s := NewScope([]rules.Side{})
	for _, word := range []string{"round", "winner", "enemy"} {
		delete(s.names, word)
	}
	s.names[LastHolder] = fixed(Term{Expr: &rules.Expr{Op: "given", Name: LastHolder}, Kind: rules.KindSide})
	s.names["fighters"] = fixed(Term{Expr: &rules.Expr{Op: "fact", Name: "fighters"}, Kind: rules.KindCount, uses: Side})
	return s
}

// NewRankingScope gives the scope of a ranking's figures, which read what a game of two players comes to.
func NewRankingScope(totals []string) *Scope {
	s := NewScope(make([]rules.Side, 2))
	for _, word := range []string{"", "round", "winner"} {
		delete(s.names, word)
	}
	add := func(word string, kind rules.Kind) {
		s.names[word] = fixed(Term{Expr: &rules.Expr{Op: "game_total", Name: word}, Kind: kind, uses: Side})
	}
	for _, word := range totals {
		add(word, rules.KindNumber)
	}
	for _, word := range []string{"won", "drew", "lost"} {
		add(word, rules.KindFlag)
	}
	return s
}

// LastHolder is the side that held an objective before.
const LastHolder = "last_holder"

func fixed(term Term) *name { return &name{terms: [2]*Term{&term, &term}} }

func (n *name) isSide() bool {
	return n != nil && n.terms[wholeGame] != nil && n.terms[wholeGame].somebody
}

// Reserved reports whether the formula language keeps a word for itself.
func Reserved(word string) bool {
	return slices.Contains([]string{"and", "or", "not", "true", "false", "me", "enemy", "nobody", "round", "winner"}, word)
}

// Number gives the formula of a constant.
func Number(n float64) *rules.Expr { return &rules.Expr{Op: "number", Number: n} }

func (s *Scope) add(key *source.Node, n *name) bool {
	if s.names[key.ID()] != nil || respelt[key.ID()] != "" {
		key.Error(takenName, key.ID())
		return false
	}
	s.names[key.ID()] = n
	return true
}

// AddChoice gives the code of a choice. The same word has the same code in every fact.
func (s *Scope) AddChoice(key *source.Node) float64 {
	if respelt[key.ID()] != "" {
		key.Error(takenName, key.ID())
	}
	if _, known := s.choices[key.ID()]; !known {
		s.choices[key.ID()] = float64(len(s.choices) + 1)
	}
	return s.choices[key.ID()]
}

// AddFact makes a fact known, and reports whether its name was free.
func (s *Scope) AddFact(key *source.Node, fact rules.Fact) bool {
	term := Term{Expr: &rules.Expr{Op: "fact", Name: fact.ID}, Kind: KindOf(fact), List: fact.List || fact.Count > 0, choices: fact.Choices}
	if fact.Each {
		term.uses = Side
	}
	n := fixed(term)
	if fact.PerRound {
		n = byRound(term)
	}
	n.size = fact.Count
	return s.add(key, n)
}

// KindOf gives the kind that a fact has in formulas.
func KindOf(fact rules.Fact) rules.Kind {
	switch fact.Kind {
	case rules.KindControl:
		return rules.KindSide
	case rules.KindRound, rules.KindArmy:
		return rules.KindCount
	}
	return fact.Kind
}

// AddTrack makes a track's total known.
func (s *Scope) AddTrack(id string) {
	s.names[id] = fixed(Term{Expr: &rules.Expr{Op: "track", Name: id}, Kind: rules.KindCount, uses: Side | Totals})
}

// AddValue names a formula. It is checked when first used, so values can come in any order.
func (s *Scope) AddValue(key, formula *source.Node) bool {
	if formula.Missing() {
		key.Error(unreadable)
		return s.add(key, fixed(failed))
	}
	return s.add(key, &name{formula: formula})
}

// AddLookup names a table of rows by rising key.
func (s *Scope) AddLookup(key, table *source.Node) {
	number := func(n *source.Node) Term { return constant(n.Number(0, -rules.MaxNumber, rules.MaxNumber)) }
	type keyedRow struct{ key, cells Term }
	var rows []keyedRow
	for _, entry := range table.Entries() {
		row := Term{Expr: &rules.Expr{Op: "list"}, Kind: rules.KindCount, List: true}
		if entry.Value.IsList() {
			for _, item := range entry.Value.List() {
				cell := number(item)
				row.Expr.Args, row.Kind = append(row.Expr.Args, cell.Expr), widest(row, cell)
			}
		} else {
			row = number(entry.Value)
		}
		rows = append(rows, keyedRow{number(entry.Key), row})
	}
	if len(rows) == 0 || slices.ContainsFunc(rows, func(r keyedRow) bool { return r.cells.List != rows[0].cells.List }) {
		key.Error(mixedRows)
		s.add(key, fixed(failed))
		return
	}
	slices.SortStableFunc(rows, func(a, b keyedRow) int { return cmp.Compare(a.key.Expr.Number, b.key.Expr.Number) })
	lookup := &name{}
	for _, row := range rows {
		lookup.lookup = append(lookup.lookup, row.key, row.cells)
	}
	s.add(key, lookup)
}

// Has reports whether a name is taken.
func (s *Scope) Has(word string) bool {
	return s.names[word] != nil
}

// Used reports whether some formula reads the name.
func (s *Scope) Used(word string) bool { return s.names[word] != nil && s.names[word].used }

// Values gives the named formulas that were used.
func (s *Scope) Values() map[string]*rules.Expr { return s.values }

func (s *Scope) known() []string {
	return slices.Concat(slices.Collect(maps.Keys(s.names)), slices.Collect(maps.Keys(s.choices)))
}

// Check reads a formula of any kind, which can rest on allowed. A missing one gives a Term with no Expr.
func (s *Scope) Check(n *source.Node, allowed Use) Term {
	if n.Missing() {
		return Term{}
	}
	if n.IsList() || n.IsMapping() {
		_ = n.String() // reports it
		return failed
	}
	return s.check(&written{node: n, text: n.String()}, allowed)
}

func (s *Scope) check(w *written, allowed Use) Term {
	tree := w.parse()
	if tree == nil {
		return failed
	}
	term := checker{s, w}.check(tree)
	for _, use := range []Use{Totals, Round, Winner, Dice} {
		if term.uses&^allowed&use != 0 {
			w.atByte(0).Error(outOfPlace, usesInWords[use])
			return failed
		}
	}
	if term.uses&^allowed&Side != 0 {
		w.atByte(0).Error(needsSide)
		return failed
	}
	return term
}

// Single reads a formula that gives one value of a kind.
func (s *Scope) Single(n *source.Node, kind rules.Kind, allowed Use) *rules.Expr {
	term := s.Check(n, allowed)
	Expect(n, term, kind, false)
	return term.Expr
}

// Row reads a text whose {formulas} are worked out when it is shown.
func (s *Scope) Row(when *rules.Expr, text *source.Node, allowed Use) rules.Row {
	row := rules.Row{When: when}
	slots := map[string]int{}
	fill := func(typed string, n *source.Node) string {
		var out strings.Builder
		for rest := typed; ; {
			before, after, found := strings.Cut(rest, "{")
			out.WriteString(before)
			if !found {
				return out.String()
			}
			w := &written{node: n, start: utf8.RuneCountInString(typed[:len(typed)-len(after)])}
			w.text, rest, found = strings.Cut(after, "}")
			if !found {
				w.atByte(0).Error(openBrace)
				return typed
			}
			if _, seen := slots[w.text]; !seen {
				term := s.check(w, allowed)
				if term.Kind == rules.KindChoice {
					w.atByte(0).Error(cannotShow)
				}
				slots[w.text], row.Slots = len(row.Slots), append(row.Slots, rules.Slot{Expr: term.Expr, Kind: term.Kind})
			}
			out.WriteString("{" + strconv.Itoa(slots[w.text]) + "}")
		}
	}
	typed := text.RawText()
	row.Text = typeset.Both(i18n.Text{FR: fill(typed.FR, cmp.Or(text.Get("fr"), text)), EN: fill(typed.EN, cmp.Or(text.Get("en"), text))})
	return row
}
