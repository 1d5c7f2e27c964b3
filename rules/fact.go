package rules

import "strconv"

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
	ID      string    `json:"id"`
	Kind    Kind      `json:"kind"`
	Label   Text      `json:"label"`
	Each    bool      `json:"each,omitempty"`  // one per side
	Count   int       `json:"count,omitempty"` // this many of them; with Each, this many per side
	Items   []Text    `json:"items,omitempty"` // their names
	List    bool      `json:"list,omitempty"`  // any number of them
	Length  *Expr     `json:"length,omitempty"`
	Choices []Choice  `json:"choices,omitempty"`
	Allowed []float64 `json:"allowed,omitempty"`
	Min     float64   `json:"min,omitempty"`
	Max     float64   `json:"max,omitempty"`
	Default float64   `json:"default,omitempty"`
	Total   *Expr     `json:"total,omitempty"` // the most that all sides and entries add up to

	PerRound bool  `json:"per_round,omitempty"` // its record is a list, with one ordinary value for each round
	ShowWhen *Expr `json:"show_when,omitempty"` // while this is false, the fact counts as its default
	Low      *Expr `json:"low,omitempty"`       // a minimum that follows from other facts
	High     *Expr `json:"high,omitempty"`
	Resource bool  `json:"resource,omitempty"` // is kept during the game, and never scores
	Losses   bool  `json:"losses,omitempty"`   // the cost of the fighters lost, which a ranking can read
	ByRound  bool  `json:"by_round,omitempty"` // a list whose entries are the rounds

	// For the form only.
	Help   Text    `json:"-"`
	Item   Text    `json:"-"` // names one entry of a list
	Step   float64 `json:"-"`
	Folded bool    `json:"-"`
}

// Choice is one value of a choice fact.
type Choice struct {
	ID    string  `json:"id"`
	Label Text    `json:"label"`
	Code  float64 `json:"code"` // stands for it in formulas
}

// ItemName names entry i of a fact that has several.
func (f *Fact) ItemName(i int, lang Lang) string {
	if i < len(f.Items) {
		return f.Items[i].In(lang)
	}
	return f.Label.In(lang) + " " + strconv.Itoa(i+1)
}
