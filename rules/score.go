package rules

import "strconv"

// Result is a scored game.
type Result struct {
	Outcome    string                    `json:"outcome"` // win, draw or undecided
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
	Team     string                        `json:"team,omitempty"`     // the team that won
	Grade    string                        `json:"grade,omitempty"`
	Ranking  map[string]map[string]float64 `json:"ranking,omitempty"` // by side, what the game adds to each figure of the pack's ranking
	Ask      *Refusal                      `json:"ask,omitempty"`     // what must be entered before the next scenario is played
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

	rounds []int // the points of each round, for a line that is scored round by round
}

var (
	capText       = Text{FR: "Plafond ({0})", EN: "Cap ({0})"}
	roundCapText  = Text{FR: "Plafond par tour ({0})", EN: "Cap per round ({0})"}
	earnedOverCap = Text{FR: "{0} gagnés, ramenés à {1}.", EN: "{0} earned, cut to {1}."}
	roundOverCap  = Text{FR: "Tour {0}\u00a0: {1} gagnés, ramenés à {2}.", EN: "Round {0}: {1} earned, cut to {2}."}
	carriedOver   = Text{FR: "Report du total.", EN: "Its total, carried over."}
)

// Score works out a game record: {"version": 1, "scenario": …, "facts": {…}}, as decoded from JSON.
func (s *Sheet) Score(game any, lang Lang) (Result, *Refusal) {
	_, result, refusal := s.score(game, lang)
	return result, refusal
}

// ScoreOnly is [Sheet.Score] without Lines and Ranking, which take most of its time.
func (s *Sheet) ScoreOnly(game any, lang Lang) (Result, *Refusal) {
	p, in := s.open(game, lang)
	p.terse = true
	return s.resultOf(p, in)
}

func (s *Sheet) score(game any, lang Lang) (*position, Result, *Refusal) {
	p, in := s.open(game, lang)
	result, refusal := s.resultOf(p, in)
	if refusal != nil {
		return nil, result, refusal
	}
	for _, track := range s.Tracks {
		result.Lines = append(result.Lines, p.scorer.linesOf(track.ID)...)
	}
	s.rank(p, &result)
	return p, result, nil
}

func (s *Sheet) resultOf(p *position, in Input) (Result, *Refusal) {
	if in.Refusal() != nil {
		return Result{}, in.Refusal()
	}
	if refusal := p.guard(s.Refusals); refusal != nil {
		return Result{}, refusal
	}
	result := Result{Sides: map[string]map[string]int{}, Setup: s.quantities(p), Lines: []Award{}, Leaders: []string{}}
	for _, side := range p.present {
		s.addTotals(p, side, &result)
	}
	s.decide(p, &result)
	result.Ask = p.guard(s.Asks)
	result.Why = sentences(result.Why, p.remarks(""))
	return result, nil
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

// scorer adds tracks up as they are asked for, so that a line can read another track's total.
type scorer struct {
	*position
	sheet     *Sheet
	overrides map[lineAndSide]int
	earnings  map[lineAndSide]Award
	tallies   map[trackAndSide]*tally
}

type trackAndSide struct {
	track string
	side  seat
}

// tally is a side's points on a track.
type tally struct {
	total  int
	rounds []int
	awards []Award // from lines
	rest   []Award // from the tracks that it sums, then from caps
}

func newScorer(s *Sheet, p *position, overrides map[lineAndSide]int) *scorer {
	return &scorer{p, s, overrides, map[lineAndSide]Award{}, map[trackAndSide]*tally{}}
}

func (sc *scorer) track(id string) *Track {
	for i := range sc.sheet.Tracks {
		if sc.sheet.Tracks[i].ID == id {
			return &sc.sheet.Tracks[i]
		}
	}
	panic("rules: unchecked track " + id)
}

func (sc *scorer) tally(id string, side seat) *tally {
	if t := sc.tallies[trackAndSide{id, side}]; t != nil {
		return t
	}
	t, track := &tally{}, sc.track(id)
	for i := range sc.sheet.Lines {
		if line := &sc.sheet.Lines[i]; line.Track == id && sc.canWin(line, side) {
			award := sc.award(line, side)
			t.awards = append(t.awards, award)
			t.add(award.Points, award.rounds)
		}
	}
	if track.Sum != nil {
		for _, part := range track.Sum.Args {
			own := sc.tally(part.Name, side)
			t.add(own.total, own.rounds)
			t.rest = append(t.rest, Award{
				Line: id + "-" + part.Name, Track: id, Side: sc.sides[side].ID, Points: own.total, Status: statusOf(own.total),
				Text: sc.track(part.Name).Label.In(sc.lang), Why: carriedOver.In(sc.lang),
			})
		}
	}
	sc.capTrack(track, side, t)
	sc.tallies[trackAndSide{id, side}] = t
	return t
}

func (t *tally) add(points int, rounds []int) {
	t.total += points
	for i, points := range rounds {
		if i == len(t.rounds) {
			t.rounds = append(t.rounds, 0)
		}
		t.rounds[i] += points
	}
}

func (sc *scorer) capTrack(track *Track, side seat, t *tally) {
	cut := func(id string, excess int, text Text, limit int, why string) {
		if excess > 0 {
			t.total -= excess
			t.rest = append(t.rest, Award{
				Line: track.ID + id, Track: track.ID, Side: sc.sides[side].ID, Points: -excess, Status: awardCapped,
				Text: text.Fill(sc.lang, strconv.Itoa(limit)), Why: why,
			})
		}
	}
	if track.MaxPerRound != nil {
		limit, excess, why := int(sc.eval(track.MaxPerRound, view{side: side}).n), 0, ""
		for i, points := range t.rounds {
			if points > limit {
				excess += points - limit
				why = sentences(why, roundOverCap.Fill(sc.lang, strconv.Itoa(i+1), strconv.Itoa(points), strconv.Itoa(limit)))
				t.rounds[i] = limit
			}
		}
		cut("-round-cap", excess, roundCapText, limit, why)
	}
	if track.Max != nil {
		limit := int(sc.eval(track.Max, view{side: side}).n)
		if t.total > limit {
			payUpTo(t.rounds, limit)
		}
		cut("-cap", t.total-limit, capText, limit, earnedOverCap.Fill(sc.lang, strconv.Itoa(t.total), strconv.Itoa(limit)))
	}
}

// payUpTo leaves the latest rounds unpaid.
func payUpTo(rounds []int, limit int) {
	for i := range rounds {
		rounds[i] = min(rounds[i], limit)
		limit -= rounds[i]
	}
}

// linesOf gives a track's awards line by line, then side by side what it sums and what its caps take back.
func (sc *scorer) linesOf(track string) (awards []Award) {
	for _, line := range sc.sheet.Lines {
		for _, side := range sc.present {
			for _, award := range sc.tally(track, side).awards {
				if award.Line == line.ID {
					awards = append(awards, award)
				}
			}
		}
	}
	for _, side := range sc.present {
		awards = append(awards, sc.tally(track, side).rest...)
	}
	return awards
}
