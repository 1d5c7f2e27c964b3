package rules

import (
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	capText       = i18n.Text{FR: "Plafond ({0})", EN: "Cap ({0})"}
	roundCapText  = i18n.Text{FR: "Plafond par tour ({0})", EN: "Cap per round ({0})"}
	earnedOverCap = i18n.Text{FR: "{0} gagnés, ramenés à {1}.", EN: "{0} earned, cut to {1}."}
	roundOverCap  = i18n.Text{FR: "Tour {0}\u00a0: {1} gagnés, ramenés à {2}.", EN: "Round {0}: {1} earned, cut to {2}."}
	carriedOver   = i18n.Text{FR: "Report du total.", EN: "Its total, carried over."}
)

// scorer adds tracks up as they are asked for, so that a line can read another track's total.
type scorer struct {
	*position
	sheet     *Sheet
	lines     []*Line // the sheet's own, then those of the cards that count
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

func newScorer(s *Sheet, p *position) *scorer {
	sc := &scorer{position: p, sheet: s, earnings: map[lineAndSide]Award{}, tallies: map[trackAndSide]*tally{}}
	for i := range s.Lines {
		sc.lines = append(sc.lines, &s.Lines[i])
	}
	sc.lines = append(sc.lines, p.cardLines()...)
	return sc
}

// track gives the track of that name, or nil.
func (s *Sheet) track(id string) *Track {
	for i := range s.Tracks {
		if s.Tracks[i].ID == id {
			return &s.Tracks[i]
		}
	}
	return nil
}

func (sc *scorer) tally(id string, side seat) *tally {
	if t := sc.tallies[trackAndSide{id, side}]; t != nil {
		return t
	}
	t, track := &tally{}, sc.sheet.track(id)
	for _, line := range sc.lines {
		if line.Track == id && sc.canWin(line, side) {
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
				Text: sc.sheet.track(part.Name).Label.In(sc.lang), Why: carriedOver.In(sc.lang),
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
	cut := func(id string, excess int, text i18n.Text, limit int, why string) {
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
	for _, line := range sc.lines {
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
