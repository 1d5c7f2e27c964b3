package rules

import (
	"slices"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// seat is a side's place in the sheet, from 0. Formulas know a side by its number, from 1, with 0 for nobody.
type seat int

const noSeat seat = -1

func (s seat) number() float64 { return float64(s + 1) }

func seatOf(number float64) seat { return seat(number) - 1 }

// view is whose formula it is, when, and on which card. Round 0 is the game as a whole, and turn 0 the round's end.
type view struct {
	side        seat
	round, turn int
	card        *heldCard
}

func (v view) as(side seat) view {
	v.side = side
	return v
}

func (v view) in(round int) view {
	v.round, v.turn = round, 0
	return v
}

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
	lang    i18n.Lang
	terse   bool // no line says why

	facts  Input
	played int    // rounds
	listed int    // the rounds of the longest list that has an entry for each
	turns  int    // played in the last of them
	first  []seat // who began each round
	cards  []*heldCard
	*notes

	whole   *position   // the game that this one is an earlier moment of, or nil
	earlier []*position // by the number of rounds played
	scorer  *scorer
	totals  Totals         // what a ranking's formulas read, in place of facts
	typed   []typedFormula // what the desk was told, in place of the facts behind it
	given   map[string]value
	known   map[question]value
}

// notes are what reading a game's entries brings to light.
type notes struct {
	read     map[factAt][]value
	controls map[string]Control
	holders  map[string]string
	hidden   []string
	bounds   map[string][2]float64
	shares   []share
	unsaid   string // the first question that the players have left open
}

func newPosition(scope *Scope, sides []Side, lang i18n.Lang) *position {
	p := &position{scope: scope, sides: sides, lang: lang, given: map[string]value{}, known: map[question]value{}}
	p.notes = &notes{read: map[factAt][]value{}, controls: map[string]Control{}, holders: map[string]string{}, bounds: map[string][2]float64{}}
	for side := range sides {
		p.present = append(p.present, seat(side))
	}
	return p
}

// after gives the game as it stood at the end of a round. A referee's decisions have no round, so it has none.
func (p *position) after(round int) *position {
	if p.whole != nil {
		return p.whole.after(round)
	}
	for len(p.earlier) <= round {
		then := *p
		then.whole, then.played, then.listed, then.turns = p, len(p.earlier), len(p.earlier), len(p.present)
		then.given, then.known = map[string]value{}, map[question]value{}
		then.scorer = newScorer(p.scorer.sheet, &then)
		p.earlier = append(p.earlier, &then)
	}
	return p.earlier[round]
}

// rounds gives how many have entries.
func (p *position) rounds() int { return max(p.played, p.listed) }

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
	for _, typed := range p.typed {
		if typed.formula.Equal(e) {
			return value{n: typed.values[from.side]}
		}
	}
	switch e.Op {
	case "number":
		return value{n: e.Number}
	case "fact":
		return p.valueOf(p.factFor(e.Name, from))
	case "game_total":
		return value{n: p.totals[e.Name][from.side]}
	case "value":
		return p.recall(p.scope.Values[e.Name], from)
	case "track":
		return value{n: float64(p.scorer.tally(e.Name, from.side).total)}
	case "so_far":
		return value{n: float64(p.soFar(e.Name, from))}
	case "in_play":
		return value{n: truth(p.isInPlay(e.Name, from))}
	case "given":
		if e.Name == "round" && from.round > 0 {
			return value{n: float64(from.round)}
		}
		return p.given[e.Name]
	case "began":
		return value{n: p.began(from.round).number()}
	case "me":
		return value{n: from.side.number()}
	case "enemy":
		return value{n: (1 - from.side).number()}
	case "as", "in_round":
		return p.eval(e.Args[1], p.shifted(e, from))
	case "by_round":
		list := make([]float64, p.played)
		for i := range list {
			list[i] = p.recall(e.Args[0], from.in(i+1)).n
		}
		return value{list: list}
	}
	if isAcrossSides(e.Op) {
		return p.acrossSides(e.Op, e.Args[0], from)
	}
	args := make([]value, 0, usualArguments)
	for _, arg := range e.Args {
		args = append(args, p.eval(arg, from))
	}
	return apply(e.Op, args, from.side)
}

// soFar gives the points that the rounds before this one gave a side on a track.
func (p *position) soFar(track string, from view) (points int) {
	if before := min(from.round, p.played) - 1; before > 0 {
		for _, own := range p.after(before).scorer.tally(track, from.side).rounds {
			points += own
		}
	}
	return points
}

// unplayed is a round that no game reaches, so that every fact has its default in it.
const unplayed = MaxEntries + 1

// shifted gives the view from which an "as" or "in_round" node is read. The checker rules out "as" nobody.
func (p *position) shifted(e *Expr, from view) view {
	n := p.eval(e.Args[0], from).n
	switch {
	case e.Op == "as":
		return from.as(seatOf(n))
	case e.Name == "turn" && from.turn > 1:
		from.turn--
		return from
	case n < 1 || n > MaxEntries || p.whole != nil && int(n) > p.played:
		return from.in(unplayed)
	}
	return from.in(int(n))
}

// factFor finds a fact on the view's card or else in the sheet, with the view to read it from.
func (p *position) factFor(id string, from view) (*Fact, view) {
	if from.card != nil {
		if f := factNamed(from.card.card.Facts, id); f != nil {
			return f, from
		}
	}
	from.card = nil
	if f := factNamed(p.scope.Facts, id); f != nil {
		return f, from
	}
	panic("rules: unchecked fact " + id)
}

func (p *position) isPresent(side seat) bool { return slices.Contains(p.present, side) }
