package rules

import "github.com/scenarium-site/scenarium/rules/i18n"

// Sheet is a scenario's score sheet. The generator builds and checks it; this package trusts it.
type Sheet struct {
	ID string `json:"id"` // pack/page
	Scope
	Sides     []Side     `json:"sides"`
	Tracks    []Track    `json:"tracks,omitempty"`
	Setup     []Quantity `json:"setup,omitempty"`
	Refusals  []Guard    `json:"refusals,omitempty"`
	Lines     []Line     `json:"lines,omitempty"`
	Steps     []Step     `json:"steps,omitempty"`
	Pieces    []Piece    `json:"pieces,omitempty"`
	Spreads   []Spread   `json:"spreads,omitempty"`
	Reminders []Row      `json:"reminders,omitempty"`
	Aids      []Aid      `json:"aids,omitempty"`
	Next      []Handover `json:"next,omitempty"`

	Rounds      int        `json:"rounds,omitempty"`  // 0 when there is no limit
	Contest     *Contest   `json:"contest,omitempty"` // nil when players only say who holds an objective
	Army        *ArmyRules `json:"army,omitempty"`
	Headline    *Headline  `json:"headline,omitempty"` // nil when no figure decides the game
	Teams       []Team     `json:"teams,omitempty"`
	FewestSides int        `json:"fewest_sides,omitempty"` // 0 when every side always plays
	Aliases     []string   `json:"aliases,omitempty"`      // the scenario's former ids
	Asks        []Guard    `json:"asks,omitempty"`         // what Next cannot be worked out without
	Ranking     *Ranking   `json:"ranking,omitempty"`      // its pack's

	Secrets       []Secret `json:"secrets,omitempty"`
	Decks         []Deck   `json:"decks,omitempty"`
	TeamsOptional bool     `json:"teams_optional,omitempty"` // each game says whether it is played in teams
	Scored        bool     `json:"scored,omitempty"`         // names a winner; a page can also have only aids
}

// Headline is the figure that decides the game.
type Headline struct {
	Label i18n.Text `json:"label"`
	One   i18n.Text `json:"one,omitzero"` // the label after a 1
	Value *Expr     `json:"value"`
	Track string    `json:"track,omitempty"` // when the figure is a side's own total on a track
}

// Team is sides that win together.
type Team struct {
	ID    string    `json:"id"`
	Label i18n.Text `json:"label"`
	Sides []string  `json:"sides"`
}

// Scope is what formulas can name: facts, and formulas that were given a name.
type Scope struct {
	Facts  []Fact           `json:"facts,omitempty"`
	Values map[string]*Expr `json:"values,omitempty"`
}

// Side is a player or a role.
type Side struct {
	ID     string    `json:"id"`
	Label  i18n.Text `json:"label"`
	Needed bool      `json:"needed,omitempty"` // there is no game without it
}

// SideIDs gives the ids of sides.
func SideIDs(sides []Side) []string {
	ids := make([]string, len(sides))
	for i, side := range sides {
		ids[i] = side.ID
	}
	return ids
}

// Track is a kind of points, such as PV or bonus.
type Track struct {
	ID          string    `json:"id"`
	Label       i18n.Text `json:"label"`
	One         i18n.Text `json:"one,omitzero"` // the label after a 1
	Unit        i18n.Text `json:"unit"`
	Max         *Expr     `json:"max,omitempty"`
	MaxPerRound *Expr     `json:"max_per_round,omitempty"`
	Sum         *Expr     `json:"sum,omitempty"` // a list of the tracks that this one adds up
}

// Quantity is a number that follows from the facts before play, such as how many tokens to place.
type Quantity struct {
	ID    string    `json:"id"` // its formula is the value of the same name
	Label i18n.Text `json:"label"`
}

// Guard refuses a game that cannot happen.
type Guard struct {
	When *Expr     `json:"when"`
	Fact string    `json:"fact"`
	Text i18n.Text `json:"text"`
}

// Line is one way to win points. It is worked out for each side in turn.
type Line struct {
	ID           string    `json:"id"`
	Track        string    `json:"track"`
	Text         i18n.Text `json:"text"`
	Side         string    `json:"side,omitempty"` // only this side can win it
	Points       *Expr     `json:"points"`
	When         *Expr     `json:"when,omitempty"`
	Unless       *Expr     `json:"unless,omitempty"`
	Per          *Expr     `json:"per,omitempty"` // how many times it pays; a list has one entry a round
	Max          *Expr     `json:"max,omitempty"`
	MaxPerRound  *Expr     `json:"max_per_round,omitempty"`
	NobodyIfBoth bool      `json:"nobody_if_both,omitempty"`
	Tier         string    `json:"tier,omitempty"`       // of the lines that share a tier, only the best pays
	EachRound    bool      `json:"each_round,omitempty"` // the whole line is worked out in each round played
	Mark         string    `json:"mark,omitempty"`       // "WORDS.RULE", two hashes by which an override knows its line
	Listed       bool      `json:"-"`                    // Per is a list with an entry for each round
	Worth        i18n.Text `json:"-"`                    // what is printed for points that are a formula
	EachTurn     bool      `json:"each_turn,omitempty"`  // with EachRound: it pays a side at the end of its own turn

	card *heldCard // the one that brought it into this game
}

// Step is one stage in naming the winner. Sides that tie on it go on to the next.
type Step struct {
	Kind   string    `json:"kind"` // win, draw, undecided or most
	Value  *Expr     `json:"value"`
	Margin *Expr     `json:"margin,omitempty"`
	Text   i18n.Text `json:"text"`
	Shared bool      `json:"shared,omitempty"` // the sides that tie on it win together
	Grade  *Grade    `json:"grade,omitempty"`
	Ends   bool      `json:"ends,omitempty"` // is tried at the end of each round, and stops the game once it is met
}

// Grade names a result, such as a minor victory. It gives way to Above from that one's lead on.
type Grade struct {
	Lead  float64   `json:"lead,omitempty"`
	Label i18n.Text `json:"label"`
	Above *Grade    `json:"above,omitempty"`
}

// Piece is something to bring for one table.
type Piece struct {
	Kind  string    `json:"kind"`
	Label i18n.Text `json:"label"`
	Count *Expr     `json:"count,omitempty"` // nil for "some"
	Card  string    `json:"card,omitempty"`  // "deck.card", when only that card calls for it
}

// Handover gives a fact of the next scenario from this one.
type Handover struct {
	Fact  string `json:"fact"`
	Value Slot   `json:"value"`
}
