package rules

import (
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Kind is the sort of value that a fact or a formula has.
type Kind string

// The kinds of value.
const (
	KindControl Kind = "control" // a side, nobody, or fighters for the control rule to decide between
	KindSide    Kind = "side"
	KindCount   Kind = "count"
	KindNumber  Kind = "number"
	KindFlag    Kind = "flag"
	KindChoice  Kind = "choice"
	KindRound   Kind = "round" // 0 for never
	KindArmy    Kind = "army"  // the army size
)

// Fact is something that players enter.
type Fact struct {
	ID      string      `json:"id"`
	Kind    Kind        `json:"kind"`
	Label   i18n.Text   `json:"label"`
	Each    bool        `json:"each,omitempty"`  // one per side
	Count   int         `json:"count,omitempty"` // this many of them; with Each, this many per side
	Items   []i18n.Text `json:"items,omitempty"` // their names
	List    bool        `json:"list,omitempty"`  // any number of them
	Length  *Expr       `json:"length,omitempty"`
	Choices []Choice    `json:"choices,omitempty"`
	Allowed []float64   `json:"allowed,omitempty"`
	Min     float64     `json:"min,omitempty"`
	Max     float64     `json:"max,omitempty"`
	Default float64     `json:"default,omitempty"`
	Total   *Expr       `json:"total,omitempty"` // the most that all sides and entries add up to

	PerRound bool  `json:"per_round,omitempty"` // its record is a list, with one ordinary value for each round
	PerTurn  bool  `json:"per_turn,omitempty"`  // with PerRound: each round's value is a list, with one for each turn
	ShowWhen *Expr `json:"show_when,omitempty"` // while this is false, the fact counts as its default
	Low      *Expr `json:"low,omitempty"`       // a minimum that follows from other facts
	High     *Expr `json:"high,omitempty"`
	Resource bool  `json:"resource,omitempty"` // is kept during the game, and never scores
	Losses   bool  `json:"losses,omitempty"`   // the cost of the fighters lost, which a ranking can read
	ByRound  bool  `json:"by_round,omitempty"` // a list whose entries are the rounds

	// For the form only.
	Help   i18n.Text `json:"help,omitzero"`
	Item   i18n.Text `json:"item,omitzero"` // names one entry of a list
	Step   float64   `json:"step,omitempty"`
	Folded bool      `json:"folded,omitempty"`
	Opens  bool      `json:"opens,omitempty"`  // decides what the rounds ask, so it comes before them
	Scores bool      `json:"scores,omitempty"` // some formula of the game reads it
}

// Choice is one value of a choice fact.
type Choice struct {
	ID    string    `json:"id"`
	Label i18n.Text `json:"label"`
	Code  float64   `json:"code"` // stands for it in formulas
}

// ItemName names entry i of a fact that has several.
func (f *Fact) ItemName(i int, lang i18n.Lang) string {
	if i < len(f.Items) {
		return f.Items[i].In(lang)
	}
	return f.Label.In(lang) + " " + strconv.Itoa(i+1)
}

// IsHeld reports whether the fact's value is a side, or nobody. Its Default is then a side's number.
func (f *Fact) IsHeld() bool { return f.Kind == KindControl || f.Kind == KindSide }

func factNamed(facts []Fact, id string) *Fact {
	for i := range facts {
		if facts[i].ID == id {
			return &facts[i]
		}
	}
	return nil
}

// Fact gives the fact of that name, or nil.
func (s *Scope) Fact(id string) *Fact { return factNamed(s.Facts, id) }

func factIDs(facts []Fact) []string {
	ids := make([]string, len(facts))
	for i := range facts {
		ids[i] = facts[i].ID
	}
	return ids
}

// momentKeys gives how many keys of an entry's path, after the fact's name, say when it is: its round, and its turn.
func (f *Fact) momentKeys() int { return int(truth(f.PerRound) + truth(f.PerTurn)) }
