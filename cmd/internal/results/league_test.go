package results

import (
	"fmt"
	"strings"
	"testing"
)

// eventOf reads "1 Ana@Lyon, 2 Bo". A player marked with ? took no part.
func eventOf(standings string) *Event {
	event := &Event{}
	for typed := range strings.SplitSeq(standings, ", ") {
		name, absent := strings.CutSuffix(typed[2:], "?")
		name, club, _ := strings.Cut(name, "@")
		event.Standings = append(event.Standings, Standing{Rank: int(typed[0] - '0'), Name: name, Club: club, TookPart: !absent})
	}
	return event
}

func TestLeagues(t *testing.T) {
	for name, c := range map[string]struct {
		scale  Scale
		events []string
		want   string
	}{
		"a point for playing, and one for each player below": {Scale{}, []string{"1 Ana, 2 Bo, 2 Cy, 4 Di"}, "1 Ana 4, 2 Bo 2, 2 Cy 2, 4 Di 1"},
		"points by rank":                 {Scale{Points: []int{10, 6}}, []string{"1 Ana, 2 Bo, 3 Cy"}, "1 Ana 10, 2 Bo 6, 3 Cy 0"},
		"only the best events count":     {Scale{Best: 1}, []string{"1 Ana, 2 Bo", "1 Bo, 2 Cy, 3 Ana"}, "1 Bo 3, 2 Ana 2, 2 Cy 2"},
		"an absent player holds no rank": {Scale{Points: []int{10, 6}}, []string{"1 Ana?, 2 Bo"}, "1 Bo 10"},
		"one player, however typed":      {Scale{}, []string{"1 Zoé Le Goff", "1 ZOE LeGoff", "1 zoe\u0301 le-goff"}, "1 Zoé Le Goff 3"},
		"namesakes of two clubs":         {Scale{Points: []int{10, 4}}, []string{"1 Ana@Lyon, 2 Ana@Metz", "1 Ana@Metz, 2 Ana@Lyon"}, "1 Ana 14, 1 Ana 14"},
		"one person under two names":     {Scale{Same: [][]Person{{{Name: "Ana"}, {Name: "Anne"}}}}, []string{"1 Ana@Lyon", "1 Anne@Metz"}, "1 Ana 2"},
		"namesakes stay two players":     {Scale{}, []string{"1 Ana, 2 ana"}, "1 Ana 2, 2 ana 1"},
	} {
		var events []*Event
		for _, standings := range c.events {
			events = append(events, eventOf(standings))
		}
		var rows []string
		for _, row := range LeagueOf(events, c.scale).Rows {
			rows = append(rows, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Total))
		}
		if got := strings.Join(rows, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
