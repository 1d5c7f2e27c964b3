package tournament

import (
	"cmp"
	"math"
	"slices"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Standings is an event as it stands, with all that its figures rest on.
type Standings struct {
	Rows    []Row    `json:"standings"` // best first
	Columns []Column `json:"columns"`   // what each of a row's figures is
	Unused  []Column `json:"unused"`    // the other figures that the event could rank on
	Games   []Game   `json:"games"`
	Gains   []Gain   `json:"gains"`
	Bracket []Stage  `json:"bracket"` // once the cut is paired
	Prizes  []Prize  `json:"prizes"`
	Remarks []string `json:"remarks"`
}

// Row is one player's place. Players who are level share a rank.
type Row struct {
	Rank    int       `json:"rank"`
	Player  string    `json:"player"`
	Figures []float64 `json:"figures"`

	Dropped bool `json:"dropped,omitempty"`
	depth   int  // in the cut
}

// Column is a figure of the ranking.
type Column struct {
	ID        string  `json:"id"`
	Label     string  `json:"label"`
	Bye       float64 `json:"bye"`
	Opponents bool    `json:"opponents,omitempty"` // it is added up over the opponents met
}

// Gain is what a game, a bye, a penalty or an award adds to one player's figures. A player's gains add up to their row.
type Gain struct {
	Player   string    `json:"player"`
	Kind     string    `json:"kind"`            // won, drew, lost, bye, walkover, forfeit, penalty or award
	Round    int       `json:"round,omitempty"` // 0 for a penalty or an award
	Table    int       `json:"table,omitempty"`
	Opponent string    `json:"opponent,omitempty"`
	Figures  []float64 `json:"figures"`
	Reason   string    `json:"reason,omitempty"`

	player, met int // met is the opponent, or none when no game was played
}

// Refusal gives the fault of the first game whose result cannot count, or nil.
func (s Standings) Refusal() *i18n.Refusal {
	for _, g := range s.Games {
		if g.Refusal != nil {
			return g.Refusal
		}
	}
	return nil
}

// Standings ranks the players on every result so far. A game that is refused counts for nothing.
func (e *Event) Standings() Standings { return e.standingsAfter(len(e.rounds)) }

// standingsAfter puts the cut first, by how far each player went in it.
func (e *Event) standingsAfter(rounds int) Standings {
	s := e.swissAfter(rounds)
	if cut := e.bracketOf(min(rounds, e.lastPaired()), s.Games); cut != nil {
		for i := range s.Rows {
			s.Rows[i].depth = cut.depth(e.find(s.Rows[i].Player))
		}
		rank(s.Rows)
		s.Bracket = e.stagesOf(cut, s.Games)
	}
	return s
}

func (e *Event) swissAfter(rounds int) Standings {
	s := Standings{Rows: []Row{}, Prizes: e.prizes, Remarks: slices.Clone(e.remarks)}
	met := map[edge]bool{}
	for i, r := range e.rounds[:rounds] {
		for _, g := range r.games {
			judged := e.judge(i+1, g)
			judged.Rematch, met[pairOf(g.players)] = met[pairOf(g.players)], true
			judged.Pairing = e.sayWhy(g, judged.Rematch)
			if judged.remark != "" {
				s.Remarks = append(s.Remarks, judged.remark)
			}
			s.Games = append(s.Games, judged)
			s.Gains = append(s.Gains, e.gainsOf(judged, g.players)...)
		}
		for _, p := range r.byes {
			s.Gains = append(s.Gains, Gain{Kind: GainBye, Round: i + 1, Figures: e.byeFigures(), player: p, met: none})
		}
	}
	for _, a := range e.adjustments {
		figures := make([]float64, len(e.figures))
		figures[a.figure] += a.points
		s.Gains = append(s.Gains, Gain{Kind: a.kind, Figures: figures, Reason: a.reason, player: a.player, met: none})
	}
	e.addOpponents(s.Gains)
	for i, figures := range e.sums(s.Gains) {
		s.Rows = append(s.Rows, Row{Player: e.players[i].id, Figures: e.ranked(figures), Dropped: e.players[i].until < len(e.rounds)})
	}
	for i := range s.Gains {
		gain := &s.Gains[i]
		gain.Player, gain.Figures = e.players[gain.player].id, e.ranked(gain.Figures)
	}
	rank(s.Rows)
	s.Columns, s.Unused = e.columns()
	return s
}

func pairOf(players [2]int) edge {
	return edge{min(players[0], players[1]), max(players[0], players[1])}
}

func (e *Event) byeFigures() (figures []float64) {
	for _, figure := range e.figures {
		figures = append(figures, figure.Bye)
	}
	return figures
}

// The Kind of a gain that comes from no game played or conceded to the player.
const (
	GainBye     = "bye"
	GainForfeit = "forfeit"
	GainPenalty = "penalty"
	GainAward   = "award"
)

// gainsOf gives the winner of a forfeit what a bye is worth, and the other nothing.
func (e *Event) gainsOf(g Game, players [2]int) (gains []Gain) {
	if g.Status == StatusPlaying || g.Status == StatusRefused {
		return nil
	}
	for side, p := range players {
		gain := Gain{Round: g.Round, Table: g.Table, Opponent: g.Players[1-side], Reason: g.Reason, player: p, met: none}
		switch {
		case g.forfeit[side]:
			gain.Kind, gain.Figures = GainForfeit, make([]float64, len(e.figures))
		case g.Status == StatusForfeit:
			gain.Kind, gain.Figures = "walkover", e.byeFigures()
		default:
			gain.Kind, gain.met = outcomeOf(g, side), players[1-side]
			for _, figure := range e.figures {
				gain.Figures = append(gain.Figures, figure.Of(g.totals)[side])
			}
		}
		gains = append(gains, gain)
	}
	return gains
}

func outcomeOf(g Game, side int) string {
	switch g.Winner {
	case "":
		return "drew"
	case g.Players[side]:
		return "won"
	}
	return "lost"
}

// addOpponents fills in the figures that rest on how each opponent did.
func (e *Event) addOpponents(gains []Gain) {
	sums, ids := e.sums(gains), e.figureIDs()
	for i, figure := range e.figures {
		for _, gain := range gains {
			if figure.Opponents != "" && gain.met != none {
				gain.Figures[i] = sums[gain.met][slices.Index(ids, figure.Opponents)]
			}
		}
	}
}

// sums are rounded, so that players who are level compare as equal whatever the order of their games.
func (e *Event) sums(gains []Gain) [][]float64 {
	const precision = 1e6
	sums := make([][]float64, len(e.players))
	for i := range sums {
		sums[i] = make([]float64, len(e.figures))
	}
	for _, gain := range gains {
		for i, n := range gain.Figures {
			sums[gain.player][i] += n
		}
	}
	for _, figures := range sums {
		for i, n := range figures {
			figures[i] = math.Round(n*precision)/precision + 0 // adding 0 turns -0 into 0
		}
	}
	return sums
}

func (e *Event) ranked(all []float64) []float64 {
	figures := make([]float64, len(e.ranking))
	for i, chosen := range e.ranking {
		figures[i] = all[chosen]
	}
	return figures
}

func rank(rows []Row) {
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Or(b.depth-a.depth, slices.Compare(b.Figures, a.Figures)) })
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && rows[i].depth == rows[i-1].depth && slices.Equal(rows[i].Figures, rows[i-1].Figures) {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}

func (e *Event) columns() (used, unused []Column) {
	column := func(f rules.RankingFigure) Column { return Column{f.ID, f.Label.In(e.lang), f.Bye, f.Opponents != ""} }
	for _, chosen := range e.ranking {
		used = append(used, column(e.figures[chosen]))
	}
	for i, figure := range e.figures {
		if !slices.Contains(e.ranking, i) {
			unused = append(unused, column(figure))
		}
	}
	return used, unused
}
