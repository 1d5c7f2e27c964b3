package rules

import (
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Result is a scored game.
type Result struct {
	Outcome    string                    `json:"outcome"` // win, draw or undecided
	State      string                    `json:"state"`   // final, early or secret
	Winner     *string                   `json:"winner"`  // nil too when several sides share a win
	Leaders    []string                  `json:"leaders"` // the winners, or the sides that share a draw
	Sides      map[string]map[string]int `json:"sides"`
	Setup      map[string]int            `json:"setup"`
	Lines      []Award                   `json:"lines"` // for each side and track they add up to the total
	Verdict    string                    `json:"verdict"`
	Why        string                    `json:"why"`
	Overridden bool                      `json:"overridden"`
	Next       map[string]any            `json:"next,omitempty"` // the facts that the next scenario starts with

	Headline map[string]float64            `json:"headline,omitempty"` // each side's deciding figure
	Rounds   map[string]map[string][]int   `json:"rounds,omitempty"`   // by side and track, the points of each round
	Ended    int                           `json:"ended,omitempty"`    // the round that stopped the game
	Team     string                        `json:"team,omitempty"`     // the team that won
	Grade    string                        `json:"grade,omitempty"`
	Ranking  map[string]map[string]float64 `json:"ranking,omitempty"` // by side, what the game adds to each figure of the pack's ranking
	Ask      *i18n.Refusal                 `json:"ask,omitempty"`     // what must be entered before the next scenario is played
}

// Award is what one line gives one side, or what a cap takes back.
type Award struct {
	Line   string `json:"line"`
	Track  string `json:"track"`
	Side   string `json:"side"`
	Points int    `json:"points"`
	Status string `json:"status"` // won, denied, capped or overridden
	Text   string `json:"text"`
	Why    string `json:"why"`
	Card   string `json:"card,omitempty"` // "deck.card"

	rounds []int // the points of each round, for a line that is scored round by round
}

// Score works out a game record: {"version": 1, "scenario": …, "facts": {…}}, as decoded from JSON.
func (s *Sheet) Score(game any, lang i18n.Lang) (Result, *i18n.Refusal) {
	_, result, refusal := s.score(game, lang)
	return result, refusal
}

// score gives the position that the result is that of: an earlier one, if later rounds came after the game's end.
func (s *Sheet) score(game any, lang i18n.Lang) (*position, Result, *i18n.Refusal) {
	p, result, refusal := s.resultOf(s.open(game, lang))
	if refusal != nil {
		return nil, result, refusal
	}
	for _, track := range s.Tracks {
		result.Lines = append(result.Lines, p.scorer.linesOf(track.ID)...)
	}
	s.rank(p, &result)
	return p, result, nil
}

func (s *Sheet) resultOf(p *position, in Input) (*position, Result, *i18n.Refusal) {
	if in.Refusal() != nil {
		return nil, Result{}, in.Refusal()
	}
	if refusal := p.guard(s.Refusals); refusal != nil {
		return nil, Result{}, refusal
	}
	result := Result{Sides: map[string]map[string]int{}, Setup: s.quantities(p), Lines: []Award{}, Leaders: []string{}}
	p = s.settle(p, in, &result)
	for _, side := range p.present {
		s.addTotals(p, side, &result)
	}
	result.Ask = p.guard(s.Asks)
	result.Why = sentences(result.Why, p.remarks(""))
	return p, result, nil
}

func (s *Sheet) addTotals(p *position, side seat, result *Result) {
	id := s.Sides[side].ID
	result.Sides[id] = map[string]int{}
	rounds := map[string][]int{}
	for _, track := range s.Tracks {
		t := p.scorer.tally(track.ID, side)
		result.Sides[id][track.ID] = t.total
		for i := range t.awards {
			result.Overridden = result.Overridden || t.awards[i].Status == awardOverridden
		}
		if len(t.rounds) > 0 {
			rounds[track.ID] = t.rounds
		}
	}
	if len(rounds) > 0 {
		if result.Rounds == nil {
			result.Rounds = map[string]map[string][]int{}
		}
		result.Rounds[id] = rounds
	}
	if s.Headline != nil {
		if result.Headline == nil {
			result.Headline = map[string]float64{}
		}
		result.Headline[id] = exact(p.eval(s.Headline.Value, view{side: side}).n)
	}
}
