package rules

import (
	"math"
	"slices"
)

// Table is what a game's entries mean for the table, whether or not they make a game that can be scored.
type Table struct {
	Setup     map[string]int
	Pieces    []int     // how many of each of the sheet's pieces; 0 for "some"
	Spreads   [][]Point // where the pieces of each spread stand
	Lengths   map[string]int
	Reminders []string              // those due in the game's round, which is 0 during set-up
	Control   map[string]Control    // by path, for each objective given as a list of fighters
	Hidden    []string              // the paths of the entries that show_when hides
	Bounds    map[string][2]float64 // by path, the lowest and highest value of each entry whose bounds are formulas
	Played    int                   // rounds
	Round     int                   // the one being played; 0 for the set-up, which a sheet that goes by round lacks
	Moved     map[string]string     // the line that each override now stands for; empty while one fits no line
}

// Point is a place on the table, in its own unit.
type Point [2]float64

// Spread sets out a number of identical pieces that may follow the army size.
type Spread struct {
	Count  *Expr   `json:"count"`
	Shape  string  `json:"shape"` // along: From to To; inside: the box with those corners; around: From, at Radius
	From   Point   `json:"from"`
	To     Point   `json:"to"`
	Radius float64 `json:"radius,omitempty"`
}

// Table reads a game record leniently: an entry that [Sheet.Score] would refuse counts as its default.
func (s *Sheet) Table(game any, lang Lang) Table {
	p, in := s.open(game, lang)
	table := Table{Setup: s.quantities(p), Lengths: map[string]int{}, Control: p.controls, Bounds: p.bounds}
	table.Played, table.Round = s.rounds(p)
	table.Moved = s.movedOverrides(in)
	for _, piece := range s.Pieces {
		count := 0
		if piece.Count != nil {
			count = int(p.eval(piece.Count, view{}).n)
		}
		table.Pieces = append(table.Pieces, count)
	}
	for _, spread := range s.Spreads {
		table.Spreads = append(table.Spreads, spread.places(int(min(max(p.eval(spread.Count, view{}).n, 0), MaxEntries))))
	}
	for i := range s.Facts {
		f := &s.Facts[i]
		if f.Length != nil {
			table.Lengths[f.ID] = p.length(f)
		}
		if f.Kind == KindArmy && !f.Each {
			table.Setup[f.ID] = int(p.valueOf(f, view{}).n)
		}
		if f.PerRound {
			p.entries(f, table.Round) // the round on screen has its hidden fields and bounds before it is played
		}
	}
	table.Hidden = p.hidden
	if s.byRound() && table.Round == 1 {
		table.Reminders = s.remind(p, 0, nil)
	}
	table.Reminders = s.remind(p, table.Round, table.Reminders)
	return table
}

func (s *Sheet) byRound() bool {
	return slices.ContainsFunc(s.Facts, func(f Fact) bool { return f.PerRound || f.ByRound })
}

// rounds gives how many have entries, and which is being played. A record that does not say is in its last.
func (s *Sheet) rounds(p *position) (played, round int) {
	played, round = p.played, int(min(p.given["round"].n, MaxEntries))
	for i := range s.Facts {
		if f := &s.Facts[i]; f.ByRound {
			for _, own := range p.entries(f, 0) {
				played = max(played, len(own.list))
			}
		}
	}
	if round == 0 && s.byRound() {
		round = max(played, 1)
	}
	if s.Rounds > 0 {
		round = min(round, s.Rounds)
	}
	return played, round
}

// remind adds the reminders of a round to those that are due.
func (s *Sheet) remind(p *position, round int, due []string) []string {
	p.give("round", value{n: float64(round)})
	for _, reminder := range s.Reminders {
		for _, side := range p.present {
			if !p.holds(reminder.When, view{side: side}) {
				continue
			}
			if text := p.word(reminder, view{side: side}); !slices.Contains(due, text) {
				due = append(due, text)
			}
		}
	}
	return due
}

func (s *Sheet) quantities(p *position) map[string]int {
	setup := map[string]int{}
	for _, quantity := range s.Setup {
		setup[quantity.ID] = int(p.eval(s.Values[quantity.ID], view{}).n)
	}
	return setup
}

func (s Spread) places(count int) []Point {
	width, depth := s.To[0]-s.From[0], s.To[1]-s.From[1]
	columns := 1
	for columns < count && float64(columns*columns)*math.Abs(depth) < float64(count)*math.Abs(width) {
		columns++
	}
	rows := (count + columns - 1) / columns
	places := make([]Point, count)
	for i := range places {
		var x, y float64
		switch s.Shape {
		case "around":
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
			x, y = s.Radius*sin, -s.Radius*cos
		case "inside":
			inRow := min(columns, count-i/columns*columns)
			x = width * (float64(i%columns) + 0.5) / float64(inRow)
			y = depth * (float64(i/columns) + 0.5) / float64(rows)
		default:
			share := 0.5
			if count > 1 {
				share = float64(i) / float64(count-1)
			}
			x, y = width*share, depth*share
		}
		places[i] = Point{math.Round((s.From[0]+x)*100) / 100, math.Round((s.From[1]+y)*100) / 100}
	}
	return places
}
