package rules

import (
	"slices"
	"strconv"
)

// factAt has round 0 for a fact that is entered once, and turn 0 for one that is not entered in each turn.
type factAt struct {
	fact *Fact
	at   view // of no side in particular
}

func momentOf(f *Fact, at view) factAt { return factAt{f, at.as(0)} }

// share is one of the numbers that a fact's total limits.
type share struct {
	factAt
	path         string
	n, low, high float64
}

// readFacts takes players' entries. What is wrong is left at its default, and refused through in. other names the
// keys of in that are not facts.
func (p *position) readFacts(in Input, other ...string) {
	p.facts = in.Object(append(other, factIDs(p.scope.Facts)...)...)
	p.eachAsked(func(f *Fact, card *heldCard) {
		if f.PerRound {
			p.played = max(p.played, len(p.inputOf(f, view{card: card}).List(MaxEntries)))
		}
	})
	p.eachAsked(func(f *Fact, card *heldCard) {
		for round := 1; f.PerTurn && round <= p.played; round++ {
			if turns := len(p.inputOf(f, view{round: round, card: card}).List(len(p.present))); round == p.played {
				p.turns = max(p.turns, turns)
			}
		}
	})
	p.eachEntry(func(f *Fact, at view) { p.entries(f, at) })
	p.eachEntry(p.fitLength)
	p.eachEntry(p.checkTotal)
}

// eachAsked visits the sheet's facts, then those of each card that has come.
func (p *position) eachAsked(visit func(f *Fact, card *heldCard)) {
	for i := range p.scope.Facts {
		visit(&p.scope.Facts[i], nil)
	}
	for _, held := range p.cards {
		for i := 0; held.card != nil && i < len(held.card.Facts); i++ {
			visit(&held.card.Facts[i], held)
		}
	}
}

// eachEntry visits each fact at each moment that it has an entry for.
func (p *position) eachEntry(visit func(f *Fact, at view)) {
	p.eachAsked(func(f *Fact, card *heldCard) {
		if !f.PerRound {
			visit(f, view{card: card})
		}
		for round := 1; f.PerRound && round <= p.played; round++ {
			if !f.PerTurn {
				visit(f, view{round: round, card: card})
			}
			for turn := 1; f.PerTurn && turn <= p.turnsIn(round); turn++ {
				visit(f, view{round: round, turn: turn, card: card})
			}
		}
	})
}

// moment narrows a view to what tells one of a fact's entries from another.
func (p *position) moment(f *Fact, from view) view {
	switch {
	case !f.PerRound:
		return from.in(0)
	case !f.PerTurn:
		from.turn = 0
	case from.turn == 0:
		from.turn = max(p.turnsIn(from.round), 1)
	}
	return from
}

// valueOf gives a per-round fact, outside a round, as all its rounds end to end.
func (p *position) valueOf(f *Fact, from view) value {
	own := func(from view) value {
		values := p.entries(f, p.moment(f, from))
		v := values[min(int(from.side), len(values)-1)]
		if f.ByRound && p.whole != nil {
			v.list = v.list[:min(len(v.list), p.played)]
		}
		if from.card != nil && !from.card.serves(from.side) {
			return itemByItem([]value{v}, func([]float64) float64 { return f.Default })
		}
		return v
	}
	if !f.PerRound || from.round > 0 {
		return own(from)
	}
	list := []float64{}
	for round := 1; round <= p.played; round++ {
		if v := own(from.in(round)); v.list != nil {
			list = append(list, v.list...)
		} else {
			list = append(list, v.n)
		}
	}
	return value{list: list}
}

// entries gives one value per side, or a single one when the sides share the fact.
func (p *position) entries(f *Fact, at view) []value {
	values, done := p.read[momentOf(f, at)]
	if done {
		return values
	}
	values = make([]value, 1)
	if f.Each {
		values = make([]value, len(p.sides))
	}
	for side := range values {
		from := at.as(seat(side))
		if at.card != nil && at.card.side != noSeat {
			from.side = at.card.side
		}
		values[side] = p.readOwn(f, from)
	}
	p.read[momentOf(f, at)] = values
	return values
}

func (p *position) inputOf(f *Fact, at view) Input {
	in := p.facts
	if at.card != nil {
		in = at.card.in.Key("facts")
	}
	in = in.Key(f.ID)
	if at.round > 0 {
		in = in.entry(at.round - 1)
	}
	if at.turn > 0 {
		in = in.entry(at.turn - 1)
	}
	if at.round > p.played || at.turn > p.turnsIn(at.round) {
		return in.Apart() // nothing is asked of what is yet to be played
	}
	return in
}

func (p *position) readOwn(f *Fact, from view) value {
	in := p.inputOf(f, from)
	shown := (f.ShowWhen == nil || p.holds(f.ShowWhen, from)) && (!f.Each || p.isPresent(from.side))
	own := func(in Input) Input {
		if f.Each {
			in = in.Object(SideIDs(p.sides)...).Key(p.sides[from.side].ID)
		}
		if !shown {
			p.hidden = append(p.hidden, in.path)
			in = in.Apart()
			in.value, in.absent = nil, true
		}
		return in
	}
	var v value
	switch {
	case f.Count > 0:
		in.List(f.Count)
		for i := range f.Count {
			v.list = append(v.list, p.readEntry(f, own(in.entry(i)), from, i))
		}
	case f.List:
		v.list = []float64{}
		for _, entry := range own(in).List(MaxEntries) {
			v.list = append(v.list, p.readEntry(f, entry, from, 0))
		}
	default:
		v.n = p.readEntry(f, own(in), from, 0)
	}
	return v
}

func (p *position) readEntry(f *Fact, in Input, from view, item int) float64 {
	switch {
	case f.IsHeld():
		return p.readHolder(f, in, from, item).number()
	case f.Kind != KindFlag && f.Kind != KindChoice:
		return p.readNumber(f, in, from)
	case in.Missing():
		return f.Default
	case f.Kind == KindFlag:
		return truth(in.Flag())
	}
	ids := make([]string, len(f.Choices))
	for i, choice := range f.Choices {
		ids[i] = choice.ID
	}
	return f.Choices[max(0, in.Choice(ids...))].Code
}

func (p *position) readNumber(f *Fact, in Input, from view) float64 {
	low, high := f.Min, f.Max
	if f.Low != nil {
		low = max(low, p.eval(f.Low, from).n)
	}
	if f.High != nil {
		high = min(high, p.eval(f.High, from).n)
	}
	if f.Low != nil || f.High != nil {
		p.bounds[in.path] = [2]float64{low, high}
	}
	if in.Missing() && f.Default < f.Min {
		in.Refuse(missingValue) // a gap in a list of rounds or of tokens
		return f.Default
	}
	if in.Missing() {
		in.value = f.Default // which a bound that is a formula can rule out
	}
	var n float64
	if f.Kind == KindNumber {
		n = in.Number(f.Default, low, high)
	} else {
		n = float64(in.Whole(int(f.Default), int(low), int(high)))
	}
	if f.Total != nil {
		p.shares = append(p.shares, share{momentOf(f, from), in.path, n, low, high})
	}
	if len(f.Allowed) > 0 && n != f.Default && !slices.Contains(f.Allowed, n) {
		in.Refuse(unknownValue, p.describe(&Fact{}, value{list: f.Allowed}))
		return f.Default
	}
	return n
}

func (p *position) fitLength(f *Fact, at view) {
	if f.Length == nil {
		return
	}
	length, values := p.length(f, at), p.entries(f, at)
	for side := range values {
		list := values[side].list
		if len(list) > length {
			p.inputOf(f, at).Refuse(tooManyEntries, strconv.Itoa(len(list)), strconv.Itoa(length))
		}
		for len(list) < length {
			list = append(list, f.Default)
		}
		values[side].list = list
	}
	clear(p.known)
}

func (p *position) length(f *Fact, at view) int {
	return int(min(max(p.eval(f.Length, at).n, 0), MaxEntries))
}

// checkTotal also notes how far each number can go before the total is reached.
func (p *position) checkTotal(f *Fact, at view) {
	if f.Total == nil {
		return
	}
	total, limit := 0.0, p.eval(f.Total, at).n
	for side, v := range p.entries(f, at) {
		if !f.Each || p.isPresent(seat(side)) {
			total = exact(total + v.sum())
		}
	}
	if total > limit {
		p.inputOf(f, at).Refuse(overTotal, p.lang.Number(total), p.lang.Number(limit))
	}
	for _, own := range p.shares {
		if own.factAt == momentOf(f, at) {
			p.bounds[own.path] = [2]float64{own.low, max(own.low, min(own.high, exact(own.n+limit-total)))}
		}
	}
}
