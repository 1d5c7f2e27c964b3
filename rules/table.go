package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Table is what a game's entries mean for the table, whether or not they make a game that can be scored.
type Table struct {
	Setup     map[string]int        `json:"setup"`
	Pieces    []int                 `json:"pieces,omitempty"`  // how many of each of the sheet's pieces; 0 for "some"
	Spreads   [][]Point             `json:"spreads,omitempty"` // where the pieces of each spread stand
	Lengths   map[string]int        `json:"lengths"`
	Reminders []string              `json:"reminders,omitempty"` // those due in the game's round, which is 0 during set-up
	Control   map[string]Control    `json:"control"`             // by path, for each objective given as a list of fighters
	Holders   map[string]string     `json:"holders"`             // by path, the side that holds each objective
	Hidden    []string              `json:"hidden,omitempty"`    // the paths of the entries that show_when hides
	Locked    []string              `json:"locked,omitempty"`    // the paths of the entries that cannot be changed
	Bounds    map[string][2]float64 `json:"bounds"`              // by path, the lowest and highest value of each entry whose bounds can change
	Placed    map[string]int        `json:"placed"`              // by "side troop", the fighters on the objectives that are on screen
	CanTeamUp bool                  `json:"can_team_up"`         // the players can choose whether to play in teams
	Moment
	Decks []DeckState   `json:"decks,omitempty"`
	Lines []RefereeLine `json:"lines,omitempty"` // those of the cards that count
}

// Moment is where a game stands in time.
type Moment struct {
	Played  int      `json:"played"`          // rounds
	Round   int      `json:"round"`           // the one on screen; 0 for the set-up, which a sheet that goes by round lacks
	Turn    int      `json:"turn"`            // from 1; 0 in a sheet without turns
	Order   []string `json:"order,omitempty"` // the sides, as they take their turns in that round
	ByRound bool     `json:"by_round"`        // the game is entered one round at a time
	IsLast  bool     `json:"is_last"`         // nothing can come after it
	CanCopy bool     `json:"can_copy"`        // an objective has no entry, and had a holder before
}

// RefereeLine is a line that a referee can override.
type RefereeLine struct {
	ID    string `json:"id"`
	Track string `json:"track"`
	Side  string `json:"side"`
	Text  string `json:"text"`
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
func (s *Sheet) Table(game any, lang i18n.Lang) Table {
	return s.table(s.open(game, lang))
}

func (s *Sheet) table(p *position, in Input) Table {
	table := Table{Setup: s.quantities(p), Lengths: map[string]int{}, Moment: s.momentOf(p, in), Locked: s.locked(p, in)}
	now := view{round: table.Round, turn: table.Turn}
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
	p.eachAsked(func(f *Fact, card *heldCard) {
		now.card = card
		at := p.moment(f, now)
		p.entries(f, at) // the round on screen has its hidden fields and bounds before it is played
		p.checkTotal(f, at)
		if f.Length != nil {
			table.Lengths[p.inputOf(f, at).path] = p.length(f, at)
		}
		if f.Kind == KindArmy && !f.Each {
			table.Setup[f.ID] = int(p.valueOf(f, at).n)
		}
	})
	table.Control, table.Holders, table.Hidden, table.Bounds = p.controls, p.holders, p.hidden, p.bounds
	table.Placed, table.CanCopy = p.placed(now, true), len(p.lastHolders(now)) > 0
	table.CanTeamUp = s.canTeamUp(p)
	table.Decks = s.deckStates(p, in, table.Round)
	for _, line := range p.scorer.lines[len(s.Lines):] {
		table.Lines = append(table.Lines, RefereeLine{line.ID, line.Track, line.Side, line.Text.In(p.lang)})
	}
	if table.ByRound && table.Round == 1 && table.Turn <= 1 {
		table.Reminders = s.remind(p, 0, nil)
	}
	table.Reminders = s.remind(p, table.Round, table.Reminders)
	return table
}

// canTeamUp needs someone in each team, unless teams are already chosen: that choice must be there to take back.
func (s *Sheet) canTeamUp(p *position) bool {
	isEmpty := func(team Team) bool {
		return !slices.ContainsFunc(p.present, func(side seat) bool { return slices.Contains(team.Sides, p.sides[side].ID) })
	}
	return s.TeamsOptional && (p.teams != nil || !slices.ContainsFunc(s.Teams, isEmpty))
}

// momentOf takes a record that does not say where it stands as being at its last round and turn.
func (s *Sheet) momentOf(p *position, in Input) Moment {
	m := Moment{Played: p.rounds(), Round: min(in.Key("round").Apart().Whole(0, 0, MaxNumber), s.lastRound()), ByRound: s.GoesByRound()}
	if m.Round == 0 && m.ByRound {
		m.Round = min(max(m.Played, 1), s.lastRound())
	}
	if s.HasTurns() {
		m.Order = p.ids(p.order(m.Round))
		m.Turn = in.Key("turn").Apart().Whole(max(p.turnsIn(m.Round), 1), 1, len(m.Order))
	}
	m.IsLast = m.Round == s.lastRound() && m.Turn == len(m.Order)
	return m
}

func (s *Sheet) lastRound() int { return cmp.Or(s.Rounds, MaxEntries) }

// remind adds the reminders of a round to those that are due.
func (s *Sheet) remind(p *position, round int, due []string) []string {
	p.give("round", value{n: float64(round)})
	add := func(reminders []Row, card *heldCard) {
		for _, reminder := range reminders {
			for _, side := range p.present {
				from := view{side: side, card: card}
				if card != nil && !card.serves(side) || !p.holds(reminder.When, from) {
					continue
				}
				if text := p.word(reminder, from); !slices.Contains(due, text) {
					due = append(due, text)
				}
			}
		}
	}
	add(s.Reminders, nil)
	for _, held := range p.cards {
		if held.isOpen() && held.isHeldIn(max(round, 1)) {
			add(held.card.Reminders, held)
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
