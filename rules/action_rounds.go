package rules

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// The actions on rounds, turns and the objectives that pass from one to the next.

var gameIsOver = i18n.Fault{Code: "game_over", FR: "La partie a pris fin au tour {0}.", EN: "The game ended in round {0}."}

// setEntry changes a fact. A round or a turn stays played when its last entry is cleared.
func (e *edit) setEntry(path string, value any) {
	f, whole, below := e.factAt(path)
	if f == nil {
		e.put(path, value)
		return
	}
	var lists []string
	var lengths []int
	for _, key := range below[:min(f.momentKeys(), len(below))] {
		lists, lengths = append(lists, whole), append(lengths, max(len(record.List(e.game, whole)), record.Index(key)+1))
		whole += "." + key
	}
	if f.Losses && len(below) == 1 && !record.Equal(e.at(path), value) {
		e.put("armies."+below[0]+".lost", nil) // the total is no longer the list's
	}
	if f.IsHeld() && len(below) >= f.momentKeys() {
		path, value = e.asHolder(f, whole, path, value)
	}
	e.padMoments(f, lists, lengths)
	e.put(path, value)
	e.padMoments(f, lists, lengths)
}

// asHolder gives the change that makes a side an objective's holder.
func (e *edit) asHolder(f *Fact, moment, path string, value any) (string, any) {
	if side, isSide := value.(string); isSide && record.List(e.game, path+".fighters") != nil {
		p, _ := e.open()
		for _, partner := range p.controls[strings.TrimPrefix(path, "facts.")].Choose {
			if partner == side {
				return path + ".taker", side
			}
		}
	}
	if f.Default == 0 || f.Each {
		return path, value
	}
	// An entry that is not there is the first holder's, and a gap in a list is nobody's, so both are written out.
	for i := len(record.List(e.game, moment)); i < f.Count; i++ {
		e.game = record.Added(e.game, moment, e.sheet.Sides[seatOf(f.Default)].ID)
	}
	if value == nil && strings.Count(path, ".") <= strings.Count(moment, ".")+min(f.Count, 1) {
		return path, ""
	}
	return path, value
}

func (e *edit) padMoments(f *Fact, lists []string, lengths []int) {
	for i := len(lists) - 1; i >= 0; i-- {
		var blank any
		if f.IsHeld() && f.Default > 0 && f.Count == 0 && !f.Each && i == f.momentKeys()-1 {
			blank = e.sheet.Sides[seatOf(f.Default)].ID
		}
		for len(record.List(e.game, lists[i])) < lengths[i] {
			e.game = record.Added(e.game, lists[i], blank)
		}
	}
}

// pathOf gives where an entry is in the record.
func pathOf(in Input, card *heldCard) string {
	if card != nil {
		return in.path
	}
	return "facts." + in.path
}

// eachObjective visits the entries of the objectives at a moment. Those that are entered once have round 0.
func (p *position) eachObjective(now view, visit func(f *Fact, at view, item int, in Input)) {
	p.eachAsked(func(f *Fact, card *heldCard) {
		if !f.IsHeld() || f.Each {
			return
		}
		now.card = card
		at := p.moment(f, now)
		if f.Count == 0 {
			visit(f, at, 0, p.inputOf(f, at))
		}
		for item := range f.Count {
			visit(f, at, item, p.inputOf(f, at).entry(item))
		}
	})
}

// lastHolders gives each objective that has no entry at a moment to the side that held it just before.
func (p *position) lastHolders(now view) (changes []record.Change) {
	p.eachObjective(now, func(f *Fact, at view, item int, in Input) {
		if last := p.lastHolder(f, at, item); p.before(f, at).round > 0 && in.value == nil && last != noSeat {
			changes = append(changes, record.Change{pathOf(in, at.card), p.sides[last].ID})
		}
	})
	return changes
}

func (e *edit) sameHolders() {
	p, in := e.open()
	now := e.sheet.momentOf(p, in)
	for _, change := range p.lastHolders(view{round: now.Round, turn: now.Turn}) {
		e.setEntry(change[0].(string), change[1])
	}
}

// goTo shows a round. It counts from the moment that it begins, even if nothing is entered in it.
func (e *edit) goTo(round, turn int) {
	p, in := e.open()
	now := e.sheet.momentOf(p, in)
	round = min(max(round, 1), e.sheet.lastRound(), max(now.Played, now.Round)+1)
	turn = min(max(turn, 1), len(now.Order))
	if round > max(now.Played, now.Round) {
		if _, result, _ := e.sheet.resultOf(p, in); result.Ended > 0 {
			e.refuse(gameIsOver, "round", e.lang.Number(float64(result.Ended)))
		}
	}
	for r := max(p.played, 1); r <= round && (round > 1 || turn > 1); r++ {
		last := len(now.Order)
		if r == round {
			last = turn
		}
		for t := min(1, last); t <= last; t++ {
			if r > p.played || t > p.turns {
				e.begin(p, view{round: r, turn: t})
			}
		}
	}
	e.put("round", float64(round))
	if turn > 0 {
		e.put("turn", float64(turn))
	}
	e.pickUpDice()
}

// begin marks a round or a turn as played. Where the last holder keeps an empty objective, it starts with no fighter on
// any: the rule then names the holders, and follows any correction of what came before.
func (e *edit) begin(p *position, now view) {
	marked := false
	p.eachAsked(func(f *Fact, card *heldCard) {
		if f.PerRound && !marked && f.PerTurn == (now.turn > 0) {
			whole := pathOf(p.inputOf(f, view{card: card}), card)
			lists, lengths := []string{whole, record.Item(whole, now.round-1)}, []int{now.round, now.turn}
			e.padMoments(f, lists[:f.momentKeys()], lengths)
			marked = true
		}
	})
	if !p.keepsEmpty() {
		return
	}
	p.eachObjective(now, func(f *Fact, at view, _ int, in Input) {
		if f.Kind == KindControl && p.before(f, at).round > 0 && (f.PerTurn || now.turn <= 1) && in.value == nil {
			e.setEntry(pathOf(in, at.card), record.Object{"fighters": []any{}})
		}
	})
}

// removeRound takes the last round away, with all that was done in it.
func (e *edit) removeRound() {
	p, in := e.open()
	now := e.sheet.momentOf(p, in)
	last := max(now.Played, now.Round)
	p.eachAsked(func(f *Fact, card *heldCard) {
		if f.PerRound || f.ByRound {
			e.trim(pathOf(p.inputOf(f, view{card: card}), card), last-1)
		}
	})
	e.trim("first", last-1)
	for i := len(p.cards) - 1; i >= 0; i-- {
		if held := p.cards[i]; held.drawn == last {
			e.game = record.Removed(e.game, "cards."+held.deck.ID, held.index)
		} else if held.left() == last {
			e.put(held.in.path+".scored", nil)
			e.put(held.in.path+".discarded", nil)
		}
	}
	e.dropLostOverrides(p)
	e.put("round", float64(max(last-1, 1)))
	e.put("turn", nil)
}
