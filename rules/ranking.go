package rules

import (
	"slices"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Ranking is how a tournament orders its players: by its first figure, then by the next.
type Ranking struct {
	Reads   []string        `json:"reads"` // the totals that its formulas name
	Figures []RankingFigure `json:"figures"`
}

// RankingFigure is one column of the standings. It has a Value or Opponents.
type RankingFigure struct {
	ID        string    `json:"id"`
	Label     i18n.Text `json:"label"`
	Value     *Expr     `json:"value,omitempty"`     // what one game adds
	Opponents string    `json:"opponents,omitempty"` // the figure that is added up over the opponents met
	Bye       float64   `json:"bye,omitempty"`
}

// Totals is what a game of two players comes to, for each in turn: its tracks, its facts that are one number a side,
// "headline", and "won", "drew" and "lost" as 0 or 1. One that is missing counts as 0.
type Totals map[string][2]float64

// Settle notes who won: the first player, the second or, with neither, nobody.
func (t Totals) Settle(first, second bool) {
	t["won"] = [2]float64{truth(first), truth(second)}
	t["lost"] = [2]float64{truth(second), truth(first)}
	t["drew"] = [2]float64{truth(!first && !second), truth(!first && !second)}
}

// Of gives what a game adds to the figure, for each player.
func (f RankingFigure) Of(totals Totals) [2]float64 {
	if f.Value == nil {
		return [2]float64{}
	}
	p := newPosition(&Scope{}, make([]Side, 2), i18n.English)
	p.totals = totals
	return [2]float64{exact(p.eval(f.Value, view{side: 0}).n), exact(p.eval(f.Value, view{side: 1}).n)}
}

// Rate scores a game for a tournament. Its totals are nil unless it is decided and has two camps.
func (s *Sheet) Rate(game any, lang i18n.Lang) (Result, Totals, *i18n.Refusal) {
	p, result, refusal := s.score(game, lang)
	if refusal != nil {
		return result, nil, refusal
	}
	return result, s.totals(p, result), nil
}

// IsTotal reports whether a ranking can read the fact.
func (f *Fact) IsTotal() bool {
	isNumber := f.Kind == KindCount || f.Kind == KindNumber
	return isNumber && f.Each && f.Count == 0 && !f.List && !f.PerRound
}

// totals adds up each camp's sides, but for the deciding figure, which partners share.
func (s *Sheet) totals(p *position, result Result) Totals {
	camps := p.camps()
	if len(camps) != 2 || result.Outcome == outcomeUndecided {
		return nil
	}
	totals := Totals{}
	var won [2]bool
	for i, camp := range camps {
		add := func(name string, n float64) {
			both := totals[name]
			both[i] += n
			totals[name] = both
		}
		won[i] = result.Outcome == outcomeWin && slices.Contains(result.Leaders, s.Sides[camp[0]].ID)
		for k, side := range camp {
			id := s.Sides[side].ID
			if k == 0 || s.Headline != nil && s.Headline.Track != "" {
				add("headline", result.Headline[id])
			}
			for _, track := range s.Tracks {
				add(track.ID, float64(result.Sides[id][track.ID]))
			}
			for f := range s.Facts {
				if s.Facts[f].IsTotal() {
					add(s.Facts[f].ID, p.valueOf(&s.Facts[f], view{side: side}).n)
				}
			}
		}
	}
	totals.Settle(won[0] && !won[1], won[1] && !won[0])
	return totals
}

// rank adds what the game is worth in its pack's ranking.
func (s *Sheet) rank(p *position, result *Result) {
	if s.Ranking == nil {
		return
	}
	totals := s.totals(p, *result)
	if totals == nil {
		return
	}
	result.Ranking = map[string]map[string]float64{}
	for i, camp := range p.camps() {
		own := map[string]float64{}
		for _, figure := range s.Ranking.Figures {
			if figure.Value != nil {
				own[figure.ID] = figure.Of(totals)[i]
			}
		}
		for _, side := range camp {
			result.Ranking[s.Sides[side].ID] = own
		}
	}
}
