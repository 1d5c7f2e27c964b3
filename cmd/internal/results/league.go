package results

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/fold"
)

// Scale is how a league counts.
type Scale struct {
	Best   int        // the events that count for each player; 0 for all
	Points []int      // by rank; without them, 1 for taking part and 1 for each player ranked below
	Same   [][]Person // each list is one person
}

// Person is a name, in one club or, with none, in any.
type Person struct{ Name, Club string }

// League is the table that several events make.
type League struct {
	Scale
	Rows    []LeagueRow
	Records []Record
}

// LeagueRow is one player. Names that differ only by accents, case or spacing are the same player, unless their clubs differ.
type LeagueRow struct {
	Rank, Total int
	Name        string
	Club        string    // when it tells namesakes apart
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
	rowOf, clubs := map[string]int{}, clubsOf(events)
	for i, event := range events {
		present := slices.DeleteFunc(slices.Clone(event.Standings), func(s Standing) bool { return !s.TookPart })
		for _, standing := range present {
			key, club := scale.whoIs(standing, clubs)
			for { // namesakes of one event stay two players
				at, known := rowOf[key]
				if !known || league.Rows[at].Placings[i].Rank == 0 {
					break
				}
				key += "+"
			}
			if _, known := rowOf[key]; !known {
				rowOf[key] = len(league.Rows)
				league.Rows = append(league.Rows, LeagueRow{Name: standing.Name, Club: club, Placings: make([]Placing, len(events))})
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

// clubsOf gives, for each name, the clubs that it has played for.
func clubsOf(events []*Event) map[string][]string {
	clubs := map[string][]string{}
	for _, event := range events {
		for _, standing := range event.Standings {
			if name, club := fold.Name(standing.Name), fold.Name(standing.Club); club != "" && !slices.Contains(clubs[name], club) {
				clubs[name] = append(clubs[name], club)
			}
		}
	}
	return clubs
}

// whoIs gives what is the same for one person in every event, and their club if a namesake has another.
func (s Scale) whoIs(own Standing, clubs map[string][]string) (key, club string) {
	name := fold.Name(own.Name)
	fits := func(p Person) bool {
		return fold.Name(p.Name) == name && (p.Club == "" || fold.Name(p.Club) == fold.Name(own.Club))
	}
	if at := slices.IndexFunc(s.Same, func(names []Person) bool { return slices.ContainsFunc(names, fits) }); at >= 0 {
		return " " + strconv.Itoa(at), ""
	}
	if len(clubs[name]) > 1 {
		return name + " " + fold.Name(own.Club), own.Club
	}
	return name, ""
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

// Camps gives the two sides, or the two teams, that its wins go by.
func (r Record) Camps() [2]rules.Camp {
	camps, _ := r.Sheet.Camps(false)
	return camps
}

func (l *League) record(event *Event) {
	for _, round := range event.Rounds {
		for _, game := range round.Games {
			if !game.IsPlayed() || round.Sheet == nil {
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
