package rules

import (
	"slices"
	"strconv"
)

// factInRound has round 0 for a fact that is entered once.
type factInRound struct {
	fact  *Fact
	round int
}

var absentSide = Fault{Code: "absent_side", FR: "{0} ne joue pas cette partie.", EN: "{0} is not playing this game."}

// readFacts takes players' entries. What is wrong is left at its default, and refused through in. other names the
// keys of in that are not facts.
func (p *position) readFacts(in Input, other ...string) {
	p.facts = in
	for _, f := range p.scope.Facts {
		other = append(other, f.ID)
		if f.PerRound {
			p.played = max(p.played, len(in.Key(f.ID).List(MaxEntries)))
		}
	}
	in.Object(other...)
	p.eachFact(func(f *Fact, round int) { p.entries(f, round) })
	p.eachFact(p.fitLength)
	p.eachFact(p.checkTotal)
}

func (p *position) eachFact(visit func(f *Fact, round int)) {
	for i := range p.scope.Facts {
		f := &p.scope.Facts[i]
		if !f.PerRound {
			visit(f, 0)
			continue
		}
		for round := 1; round <= p.played; round++ {
			visit(f, round)
		}
	}
}

// valueOf gives a per-round fact, outside a round, as all its rounds end to end.
func (p *position) valueOf(f *Fact, from view) value {
	own := func(round int) value {
		values := p.entries(f, round)
		return values[min(int(from.side), len(values)-1)]
	}
	if !f.PerRound {
		return own(0)
	}
	if from.round > 0 {
		return own(from.round)
	}
	list := []float64{}
	for round := 1; round <= p.played; round++ {
		if v := own(round); v.list != nil {
			list = append(list, v.list...)
		} else {
			list = append(list, v.n)
		}
	}
	return value{list: list}
}

// entries gives one value per side, or a single one when the sides share the fact.
func (p *position) entries(f *Fact, round int) []value {
	values, done := p.read[factInRound{f, round}]
	if done {
		return values
	}
	values = make([]value, 1)
	if f.Each {
		values = make([]value, len(p.sides))
	}
	for side := range values {
		values[side] = p.readOwn(f, view{seat(side), round})
	}
	p.read[factInRound{f, round}] = values
	return values
}

func (p *position) inputOf(f *Fact, round int) Input {
	in := p.facts.Key(f.ID)
	if round == 0 {
		return in
	}
	in = in.entry(round - 1)
	if round > p.played {
		in.first = new(*Refusal) // nothing is asked of a round that is yet to be played
	}
	return in
}

// entry gives an item of a list, which may be past its end.
func (in Input) entry(i int) Input {
	if values, _ := in.value.([]any); i < len(values) {
		return in.child(strconv.Itoa(i), values[i])
	}
	return in.child(strconv.Itoa(i), nil)
}

func (p *position) readOwn(f *Fact, from view) value {
	in := p.inputOf(f, from.round)
	shown := (f.ShowWhen == nil || p.holds(f.ShowWhen, from)) && (!f.Each || p.isPresent(from.side))
	own := func(in Input) Input {
		if f.Each {
			in = in.Object(SideIDs(p.sides)...).Key(p.sides[from.side].ID)
		}
		if !shown {
			p.hidden = append(p.hidden, in.path)
			in.value, in.first = nil, new(*Refusal)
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
	case f.Kind == KindControl || f.Kind == KindSide:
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

func (p *position) readHolder(f *Fact, in Input, from view, item int) seat {
	if _, listed := in.value.(map[string]any); listed && f.Kind == KindControl && p.contest != nil {
		last := noSeat
		if from.round > 1 {
			last = seatOf(p.valueOf(f, view{from.side, from.round - 1}).at(item))
		}
		control := p.contest.decide(in.Object("fighters", "holder"), p.sides, p.teams, last)
		p.controls[in.path] = control
		if control.Controller == nil {
			return noSeat
		}
		in.value = *control.Controller
	}
	side := seat(in.Choice(SideIDs(p.sides)...))
	if side != noSeat && !p.isPresent(side) {
		in.Refuse(absentSide, p.name(side))
		return noSeat
	}
	return side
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
	if len(f.Allowed) > 0 && n != f.Default && !slices.Contains(f.Allowed, n) {
		in.Refuse(unknownValue, p.describe(&Fact{}, value{list: f.Allowed}))
		return f.Default
	}
	return n
}

func (p *position) fitLength(f *Fact, _ int) {
	if f.Length == nil {
		return
	}
	length, values := p.length(f), p.entries(f, 0)
	for side := range values {
		list := values[side].list
		if len(list) > length {
			p.facts.Key(f.ID).Refuse(tooManyEntries, strconv.Itoa(len(list)), strconv.Itoa(length))
		}
		for len(list) < length {
			list = append(list, f.Default)
		}
		values[side].list = list
	}
	clear(p.known)
}

func (p *position) length(f *Fact) int {
	return int(min(max(p.eval(f.Length, view{}).n, 0), MaxEntries))
}

func (p *position) checkTotal(f *Fact, round int) {
	if f.Total == nil {
		return
	}
	total := 0.0
	for side, v := range p.entries(f, round) {
		if !f.Each || p.isPresent(seat(side)) {
			total = exact(total + v.sum())
		}
	}
	if limit := p.eval(f.Total, view{round: round}).n; total > limit {
		p.inputOf(f, round).Refuse(overTotal, p.lang.Number(total), p.lang.Number(limit))
	}
}
