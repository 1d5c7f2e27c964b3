package rules

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// The Outcome of a result.
const (
	outcomeWin       = "win"
	outcomeDraw      = "draw"
	outcomeUndecided = "undecided"
)

// The Kind of a step. Any other names its winners by a condition.
const (
	stepDraw      = "draw"
	stepUndecided = "undecided"
	stepMost      = "most"
)

var (
	wins      = i18n.Text{FR: "Victoire", EN: "Winner"}
	shareWin  = i18n.Text{FR: "Victoire partagée", EN: "Joint winners"}
	drawn     = i18n.Text{FR: "Égalité", EN: "Draw"}
	undecided = i18n.Text{FR: "Partie en cours", EN: "Not decided yet"}
	noStep    = i18n.Text{FR: "Rien ne départage les camps.", EN: "Nothing separates the sides."}
)

// decide goes through steps until one names the outcome. Past the last one, the game is a draw.
func (s *Sheet) decide(p *position, steps []Step, result *Result) {
	contenders, figures, first := p.present, 0, &Expr{}
	result.Outcome, result.Verdict, result.Why = outcomeDraw, drawn.In(p.lang), noStep.In(p.lang)
	for _, step := range steps {
		ahead := p.ahead(step, contenders)
		if len(ahead) == 0 {
			continue
		}
		if step.Kind == stepUndecided {
			result.Outcome, result.Verdict, result.Why = outcomeUndecided, undecided.In(p.lang), step.Text.In(p.lang)
			return
		}
		if step.Kind == stepDraw {
			result.Why, result.Grade = step.Text.In(p.lang), step.Grade.at(0).In(p.lang)
			if result.Grade != "" {
				result.Verdict = result.Grade
			}
			break
		}
		if step.Kind == stepMost && !step.Value.Equal(first) {
			figures++
			first = step.Value
		}
		if step.Shared || p.oneTeam(ahead) {
			contenders = p.win(step, ahead, contenders, figures > 1, result)
			break
		}
		contenders = ahead
	}
	for _, side := range contenders {
		result.Leaders = append(result.Leaders, s.Sides[side].ID)
	}
	if len(s.Next) > 0 {
		result.Next = map[string]any{}
		for _, handover := range s.Next {
			result.Next[handover.Fact] = p.asEntry(handover.Value.Kind, p.eval(handover.Value.Expr, view{}))
		}
	}
}

func (p *position) oneTeam(sides []seat) bool {
	return !slices.ContainsFunc(sides, func(side seat) bool { return !p.allied(side, sides[0]) })
}

// win gives the winners: the sides ahead, with their team-mates. A tie-break's figures are told, as the headline
// does not show them.
func (p *position) win(step Step, ahead, contenders []seat, tieBreak bool, result *Result) []seat {
	winners := keep(p.present, func(side seat) bool {
		return slices.ContainsFunc(ahead, func(other seat) bool { return p.allied(side, other) })
	})
	result.Outcome, result.Why = outcomeWin, step.Text.In(p.lang)
	lead := 0.0
	if step.Kind == stepMost {
		beaten := keep(contenders, func(side seat) bool { return !slices.Contains(winners, side) })
		best, next := p.highest(ahead, step.Value), p.highest(beaten, step.Value)
		lead = exact(best - next)
		if tieBreak {
			result.Why = sentences(result.Why, against.Fill(p.lang, p.lang.Number(best), p.lang.Number(next)))
		}
	}
	result.Grade = step.Grade.at(lead).In(p.lang)
	var names []string
	for _, side := range winners {
		names = append(names, p.name(side))
	}
	title, who := wins.In(p.lang), strings.Join(names, ", ")
	if team := p.teamOf(winners[0]); !p.oneTeam(winners) {
		title = shareWin.In(p.lang)
	} else if team != nil {
		result.Team, who = team.ID, team.Label.In(p.lang)
	}
	if result.Grade != "" {
		title = result.Grade
	}
	result.Verdict = labelled.Fill(p.lang, title, who)
	if len(winners) == 1 {
		result.Winner = &p.sides[winners[0]].ID
		p.give("winner", value{n: winners[0].number()})
	}
	return winners
}

func (p *position) highest(sides []seat, e *Expr) float64 {
	var numbers []float64
	for _, v := range p.evalFor(sides, e, view{}) {
		numbers = append(numbers, exact(v.n))
	}
	return summarise("highest", value{list: numbers})
}

func (g *Grade) at(lead float64) (label i18n.Text) {
	for ; g != nil && lead >= g.Lead; g = g.Above {
		label = g.Label
	}
	return label
}

// ahead gives the contenders for whom a step holds or, for "most", those that nobody leads by its margin.
func (p *position) ahead(step Step, contenders []seat) []seat {
	if step.Kind != stepMost {
		return keep(contenders, func(side seat) bool { return p.holds(step.Value, view{side: side}) })
	}
	var figures [MaxSides]float64
	for _, side := range contenders {
		figures[side] = p.eval(step.Value, view{side: side}).n
	}
	return keep(contenders, func(side seat) bool {
		return !slices.ContainsFunc(contenders, func(rival seat) bool {
			lead := exact(figures[rival] - figures[side])
			return lead > 0 && (step.Margin == nil || lead >= exact(p.eval(step.Margin, view{side: rival}).n))
		})
	})
}

// asEntry writes a value as a game record does.
func (p *position) asEntry(kind Kind, v value) any {
	switch {
	case v.list != nil:
		entries := make([]any, len(v.list))
		for i, n := range v.list {
			entries[i] = p.asEntry(kind, value{n: n})
		}
		return entries
	case kind == KindSide && v.n == 0:
		return nil
	case kind == KindSide:
		return p.sides[seatOf(v.n)].ID
	case kind == KindFlag:
		return v.n != 0
	}
	return v.n
}
