package rules

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// The State of a result.
const (
	StateFinal  = "final"
	StateEarly  = "early"  // it would be the result if the game ended now
	StateSecret = "secret" // it waits for a secret to be revealed
)

var (
	stillSecret = i18n.Text{FR: "Un secret reste à révéler", EN: "A secret is still to be revealed"}
	endedIn     = i18n.Text{FR: "La partie a pris fin au tour {0}.", EN: "The game ended in round {0}."}
)

// settle names the outcome and its state. It gives the position whose totals go with it.
func (s *Sheet) settle(p *position, game Input, result *Result) *position {
	wait := func(state, verdict, why string) *position {
		result.Outcome, result.State, result.Verdict, result.Why = outcomeUndecided, state, verdict, why
		return p
	}
	if deck := s.shortDeck(p); deck != nil {
		return wait(StateEarly, cardsToDraw.Fill(p.lang, deck.Label.In(p.lang)), shortOfCards.Fill(p.lang, deck.Label.In(p.lang)))
	}
	if secret := s.awaited(p, game); secret != "" {
		return wait(StateSecret, stillSecret.In(p.lang), secret+".")
	}
	result.State = StateFinal
	if end := s.endOf(p); end != nil && p.unsaid == "" {
		return s.stopAt(end, p, result)
	}
	if p.unsaid != "" {
		return wait(StateEarly, undecided.In(p.lang), p.unsaid)
	}
	s.decide(p, s.Steps, result)
	if result.Outcome == outcomeUndecided || s.goesOn(p, game) {
		result.State = StateEarly
	}
	return p
}

// goesOn reports whether rounds are left to play. Players who stop sooner say so by signing the result.
func (s *Sheet) goesOn(p *position, game Input) bool {
	if !slices.ContainsFunc(p.present, func(side seat) bool { return game.Key("signed").Key(p.sides[side].ID).value != true }) {
		return false
	}
	now := s.momentOf(p, game)
	reached := max(now.Played, now.Round)
	turnsLeft := now.Turn > 0 && p.turnsIn(reached) < len(now.Order)
	return reached > 0 && (reached < s.Rounds || turnsLeft)
}

// endOf gives the game as it stood when a step that ends it was first met, or nil.
func (s *Sheet) endOf(p *position) *position {
	if !slices.ContainsFunc(s.Steps, func(step Step) bool { return step.Ends }) {
		return nil
	}
	for round := 1; round < p.rounds(); round++ {
		if s.isOver(p.after(round)) {
			return p.after(round)
		}
	}
	roundIsWhole := !s.HasTurns() || p.played == 0 || p.turns == len(p.present)
	if roundIsWhole && s.isOver(p) {
		return p
	}
	return nil
}

func (s *Sheet) isOver(p *position) bool {
	return slices.ContainsFunc(s.Steps, func(step Step) bool {
		if !step.Ends {
			return false
		}
		ahead := len(p.ahead(step, p.present))
		return ahead > 0 && (step.Kind != stepMost || ahead < len(p.present))
	})
}

// closingSteps are those of a game that is over: first those that can end it, then the others, to part sides that end it together.
func (s *Sheet) closingSteps() (steps []Step) {
	for _, ends := range []bool{true, false} {
		for _, step := range s.Steps {
			if step.Ends == ends && step.Kind != stepUndecided {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// stopAt decides a game as it stood at its end.
func (s *Sheet) stopAt(end, whole *position, result *Result) *position {
	s.decide(end, s.closingSteps(), result)
	// What is entered once has no round, so it seems to have been there from the first. It must not cost later rounds their points.
	if start := whole.after(0); end != whole && (s.isOver(start) || s.hasPoints(start)) && s.isOver(whole) {
		later := Result{State: StateFinal, Sides: result.Sides, Setup: result.Setup, Lines: result.Lines}
		s.decide(whole, s.closingSteps(), &later)
		if slices.Equal(later.Leaders, result.Leaders) {
			*result, end = later, whole
		}
	}
	result.Ended = end.rounds()
	if end != whole {
		result.Why = sentences(result.Why, endedIn.Fill(end.lang, strconv.Itoa(result.Ended)))
	}
	return end
}

func (s *Sheet) hasPoints(p *position) bool {
	for _, side := range p.present {
		if slices.ContainsFunc(s.Tracks, func(track Track) bool { return p.scorer.tally(track.ID, side).total != 0 }) {
			return true
		}
	}
	return false
}
