// Package results is what a site publishes of tournaments: each event's results, and the league that several make.
package results

import (
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/tournament"
)

// Event is an event file as its page shows it, in one language.
type Event struct {
	Date              string
	Columns           []string
	Standings         []Standing
	Rounds            []Round
	Penalties, Awards []Penalty
	Prizes            []tournament.Prize // with their winners' names
	Bracket           []tournament.Stage // likewise
	Unfinished        bool
}

// Standing is a player's place.
type Standing struct {
	Rank              int
	Name, Club, Army  string
	Figures           []float64
	TookPart, Dropped bool
}

// Round is a round that was paired.
type Round struct {
	Number      int
	Sheet       *rules.Sheet // nil for a round with no scenario
	Name, Stage string
	Bye         string
	Games       []Game
}

// Game is one table.
type Game struct {
	Table   int
	Status  string // as in tournament.Game
	Players [2]Player
	Winner  string // a name, or ""
	Why     string
	Reason  string
}

// Player is one side of a game.
type Player struct {
	Name     string
	Won      bool
	Headline float64
	Figures  []float64 // what the game adds to each column
	Lines    []Line
}

// Line is what one line of the sheet gave.
type Line struct {
	Points      int
	Track, Text string
}

// Penalty is what the organiser took off, or gave.
type Penalty struct {
	Name, Column, Reason string
	Points               float64
}

// IsPlayed reports whether the game has a score, unlike a forfeit.
func (g Game) IsPlayed() bool {
	return g.Status == tournament.StatusScored || g.Status == tournament.StatusTyped
}
