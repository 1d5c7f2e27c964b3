package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
)

// Scale is how a league counts.
type Scale struct {
	Best   int   // the events that count for each player; 0 for all
	Points []int // by rank; without them, 1 for taking part and 1 for each player ranked below
}

// League is the table that several events make.
type League struct {
	Scale
	Rows    []LeagueRow
	Records []Record
}

// LeagueRow is one player. Names that differ only by accents, case or spacing are the same player.
type LeagueRow struct {
	Rank, Total int
	Name        string
	Placings    []Placing // one for each event
}

// Placing is what one event gave a player. Its rank is 0 for one that they missed.
type Placing struct {
	Rank, Points int
	Counts       bool
}

// Record is how a scenario's games ended.
type Record struct {
	Sheet        *rules.Sheet
	Games, Draws int
	Wins         [2]int // by side
}

// LeagueOf adds up events.
func LeagueOf(events []*Event, scale Scale) *League {
	league := &League{Scale: scale}
	rowOf := map[string]int{}
	for i, event := range events {
		present := slices.DeleteFunc(slices.Clone(event.Standings), func(s Standing) bool { return !s.TookPart })
		for _, standing := range present {
			key := plainName(standing.Name)
			for { // namesakes of one event stay two players
				at, known := rowOf[key]
				if !known || league.Rows[at].Placings[i].Rank == 0 {
					break
				}
				key += "+"
			}
			if _, known := rowOf[key]; !known {
				rowOf[key] = len(league.Rows)
				league.Rows = append(league.Rows, LeagueRow{Name: standing.Name, Placings: make([]Placing, len(events))})
			}
			league.Rows[rowOf[key]].Placings[i] = scale.placing(standing, present)
		}
		league.record(event)
	}
	for i := range league.Rows {
		league.Rows[i].count(scale.Best)
	}
	slices.SortStableFunc(league.Rows, func(a, b LeagueRow) int { return b.Total - a.Total })
	for i := range league.Rows {
		league.Rows[i].Rank = i + 1
		if i > 0 && league.Rows[i].Total == league.Rows[i-1].Total {
			league.Rows[i].Rank = league.Rows[i-1].Rank
		}
	}
	return league
}

func plainName(name string) string {
	return cmp.Or(strings.ReplaceAll(typeset.Slug(name), "-", ""), name)
}

// placing ranks a player among those who took part.
func (s Scale) placing(own Standing, present []Standing) Placing {
	placing := Placing{Rank: 1, Points: 1}
	for _, other := range present {
		if other.Rank < own.Rank {
			placing.Rank++
		} else if other.Rank > own.Rank {
			placing.Points++
		}
	}
	if s.Points != nil {
		placing.Points = 0
	}
	if placing.Rank <= len(s.Points) {
		placing.Points = s.Points[placing.Rank-1]
	}
	return placing
}

func (row *LeagueRow) count(best int) {
	var played []*Placing
	for i := range row.Placings {
		if row.Placings[i].Rank > 0 {
			played = append(played, &row.Placings[i])
		}
	}
	slices.SortStableFunc(played, func(a, b *Placing) int { return b.Points - a.Points })
	for _, placing := range played[:min(cmp.Or(best, len(played)), len(played))] {
		placing.Counts = true
		row.Total += placing.Points
	}
}

func (l *League) record(event *Event) {
	for _, round := range event.Rounds {
		for _, game := range round.Games {
			if !game.IsPlayed() {
				continue
			}
			at := slices.IndexFunc(l.Records, func(r Record) bool { return r.Sheet.ID == round.Sheet.ID })
			if at < 0 {
				at, l.Records = len(l.Records), append(l.Records, Record{Sheet: round.Sheet})
			}
			record := &l.Records[at]
			record.Games++
			switch {
			case game.Players[0].Won:
				record.Wins[0]++
			case game.Players[1].Won:
				record.Wins[1]++
			default:
				record.Draws++
			}
		}
	}
}
