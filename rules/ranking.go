package rules

// Ranking is how a tournament orders its players: by its first figure, then by the next.
type Ranking struct {
	Reads   []string        `json:"reads"` // the totals that its formulas name
	Figures []RankingFigure `json:"figures"`
}

// RankingFigure is one column of the standings. It has a Value or Opponents.
type RankingFigure struct {
	ID        string  `json:"id"`
	Label     Text    `json:"label"`
	Value     *Expr   `json:"value,omitempty"`     // what one game adds
	Opponents string  `json:"opponents,omitempty"` // the figure that is added up over the opponents met
	Bye       float64 `json:"bye,omitempty"`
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
	p := newPosition(&Scope{}, make([]Side, 2), English)
	p.totals = totals
	return [2]float64{exact(p.eval(f.Value, view{side: 0}).n), exact(p.eval(f.Value, view{side: 1}).n)}
}

// Rate scores a game for a tournament. Its totals are nil unless it is decided and has two players.
func (s *Sheet) Rate(game any, lang Lang) (Result, Totals, *Refusal) {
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

func (s *Sheet) totals(p *position, result Result) Totals {
	if len(p.present) != 2 || result.Outcome == outcomeUndecided {
		return nil
	}
	first, second := s.Sides[p.present[0]].ID, s.Sides[p.present[1]].ID
	totals := Totals{"headline": {result.Headline[first], result.Headline[second]}}
	for _, track := range s.Tracks {
		totals[track.ID] = [2]float64{float64(result.Sides[first][track.ID]), float64(result.Sides[second][track.ID])}
	}
	for i := range s.Facts {
		if f := &s.Facts[i]; f.IsTotal() {
			totals[f.ID] = [2]float64{p.valueOf(f, view{side: p.present[0]}).n, p.valueOf(f, view{side: p.present[1]}).n}
		}
	}
	totals.Settle(result.Winner != nil && *result.Winner == first, result.Winner != nil && *result.Winner == second)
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
	for i, side := range p.present {
		own := map[string]float64{}
		for _, figure := range s.Ranking.Figures {
			if figure.Value != nil {
				own[figure.ID] = figure.Of(totals)[i]
			}
		}
		result.Ranking[s.Sides[side].ID] = own
	}
}
