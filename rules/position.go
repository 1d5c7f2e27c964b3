package rules

import "slices"

// seat is a side's place in the sheet, from 0. Formulas know a side by its number, from 1, with 0 for nobody.
type seat int

const noSeat seat = -1

func (s seat) number() float64 { return float64(s + 1) }

func seatOf(number float64) seat { return seat(number) - 1 }

// view is whose formula it is, and in which round. Round 0 is the game as a whole.
type view struct {
	side  seat
	round int
}

func (v view) as(side seat) view { return view{side, v.round} }

type question struct {
	expr *Expr
	from view
}

// position is the state of one game, as formulas see it. Facts and totals are worked out when first asked for; the
// checker has ruled out loops.
type position struct {
	scope   *Scope
	sides   []Side
	present []seat
	teams   []Team
	contest *Contest // nil when players only say who holds an objective
	lang    Lang
	terse   bool // no line says why

	facts    Input
	played   int // rounds
	read     map[factInRound][]value
	controls map[string]Control
	hidden   []string
	bounds   map[string][2]float64

	scorer *scorer
	totals Totals // what a ranking's formulas read, in place of facts
	given  map[string]value
	known  map[question]value
}

func newPosition(scope *Scope, sides []Side, lang Lang) *position {
	p := &position{
		scope: scope, sides: sides, lang: lang,
		read: map[factInRound][]value{}, controls: map[string]Control{}, bounds: map[string][2]float64{},
		given: map[string]value{}, known: map[question]value{},
	}
	for side := range sides {
		p.present = append(p.present, seat(side))
	}
	return p
}

func (p *position) name(side seat) string { return p.sides[side].Label.In(p.lang) }

func (p *position) give(name string, v value) {
	p.given[name] = v
	clear(p.known)
}

func (p *position) holds(e *Expr, from view) bool { return p.eval(e, from).n != 0 }

// recall works a formula out once a view. A named formula goes through it, and one that is read for each side or each
// round, as nesting those would otherwise take exponential time. Remembering every node would cost more than it saves.
func (p *position) recall(e *Expr, from view) value {
	v, done := p.known[question{e, from}]
	if !done {
		v = p.eval(e, from)
		p.known[question{e, from}] = v
	}
	return v
}

func (p *position) eval(e *Expr, from view) value {
	switch e.Op {
	case "number":
		return value{n: e.Number}
	case "fact":
		return p.valueOf(p.fact(e.Name), from)
	case "game_total":
		return value{n: p.totals[e.Name][from.side]}
	case "value":
		return p.recall(p.scope.Values[e.Name], from)
	case "track":
		return value{n: float64(p.scorer.tally(e.Name, from.side).total)}
	case "given":
		if e.Name == "round" && from.round > 0 {
			return value{n: float64(from.round)}
		}
		return p.given[e.Name]
	case "me":
		return value{n: from.side.number()}
	case "enemy":
		return value{n: (1 - from.side).number()}
	case "as", "in_round":
		return p.eval(e.Args[1], p.shifted(e, from))
	case "by_round":
		list := make([]float64, p.played)
		for i := range list {
			list[i] = p.recall(e.Args[0], view{from.side, i + 1}).n
		}
		return value{list: list}
	}
	if isAcrossSides(e.Op) {
		return p.acrossSides(e.Op, e.Args[0], from)
	}
	args := make([]value, len(e.Args))
	for i, arg := range e.Args {
		args[i] = p.eval(arg, from)
	}
	return apply(e.Op, args, from.side)
}

// unplayed is a round that no game reaches, so that every fact has its default in it.
const unplayed = MaxEntries + 1

// shifted gives the view from which an "as" or "in_round" node is read. The checker rules out "as" nobody.
func (p *position) shifted(e *Expr, from view) view {
	n := p.eval(e.Args[0], from).n
	switch {
	case e.Op == "as":
		return from.as(seatOf(n))
	case n < 1 || n > MaxEntries:
		return view{from.side, unplayed}
	}
	return view{from.side, int(n)}
}

func (p *position) fact(id string) *Fact {
	for i := range p.scope.Facts {
		if p.scope.Facts[i].ID == id {
			return &p.scope.Facts[i]
		}
	}
	panic("rules: unchecked fact " + id)
}

func (p *position) isPresent(side seat) bool { return slices.Contains(p.present, side) }
