package rules

import "slices"

// HasTurns reports whether each side has a turn in each round.
func (s *Sheet) HasTurns() bool {
	return s.hasFact(func(f *Fact) bool { return f.PerTurn })
}

// HasRounds reports whether a game's record says how many rounds were played.
func (s *Sheet) HasRounds() bool {
	return s.hasFact(func(f *Fact) bool { return f.PerRound }) || slices.ContainsFunc(s.Decks, func(d Deck) bool { return d.Hand > 0 })
}

// GoesByRound reports whether the game is entered one round at a time.
func (s *Sheet) GoesByRound() bool {
	return s.HasRounds() || s.hasFact(func(f *Fact) bool { return f.ByRound })
}

func (s *Sheet) hasFact(wanted func(*Fact) bool) bool {
	has := func(facts []Fact) bool {
		for i := range facts {
			if wanted(&facts[i]) {
				return true
			}
		}
		return false
	}
	for _, deck := range s.Decks {
		for i := range deck.Cards {
			if has(deck.Cards[i].Facts) {
				return true
			}
		}
	}
	return has(s.Facts)
}

func (p *position) readFirst(in Input) {
	for _, entry := range in.List(MaxEntries) {
		p.first = append(p.first, p.readSide(entry))
	}
}

// began gives the side that had the first turn of a round. One that is not said is as in the round before.
func (p *position) began(round int) seat {
	for i := min(round, len(p.first)) - 1; i >= 0; i-- {
		if p.first[i] != noSeat {
			return p.first[i]
		}
	}
	return p.present[0]
}

// order gives the sides as they take their turns in a round.
func (p *position) order(round int) []seat {
	first := p.began(round)
	return append([]seat{first}, keep(p.present, func(side seat) bool { return side != first })...)
}

// turnOf gives a side's turn in a round, from 1.
func (p *position) turnOf(side seat, round int) int { return slices.Index(p.order(round), side) + 1 }

// turnsIn gives how many turns of a round were played.
func (p *position) turnsIn(round int) int {
	switch {
	case round < p.played:
		return len(p.present)
	case round == p.played:
		return p.turns
	}
	return 0
}

// before gives the moment that comes before another for a fact. Its round is 0 at the start of the game.
func (p *position) before(f *Fact, at view) view {
	if f.PerTurn && at.turn > 1 {
		at.turn--
		return at
	}
	return at.in(max(at.round-1, 0))
}
