package rules

import (
	"math"
	"slices"
)

// Expr is a node of a checked formula. Its operators are the formula language's own, plus:
//
//	number  Number              fact   the fact Name          value  the named formula Name
//	list    Args                track  a track's total        given  round, roll, die or winner
//	as      Args[1] from the point of view of side Args[0]    item   entry Args[1] of Args[0], from 1
//	lookup  Args[0] among the pairs of key and row that follow
//	game_total  one of a game's Totals, in a ranking
//	in_round  Args[1] as it was in round Args[0]              by_round  Args[0] in each round played, as a list
//	so_far  the track Name, before this round                 in_play  the card Name, as "deck.card"
//	began  the side that had the round's first turn
//	me, enemy  a side                                         highest, lowest  max and min
//
// The Name of a by_round is the Kind of its entries.
// Every value is a number or a list of numbers: a condition is 0 or 1, a side its position from 1 with 0 for
// nobody, a choice its code.
type Expr struct {
	Op     string  `json:"op"`
	Number float64 `json:"n,omitempty"`
	Name   string  `json:"name,omitempty"`
	Args   []*Expr `json:"args,omitempty"`
}

// Equal reports whether two formulas are written alike.
func (e *Expr) Equal(other *Expr) bool {
	return e.Op == other.Op && e.Number == other.Number && e.Name == other.Name && slices.EqualFunc(e.Args, other.Args, (*Expr).Equal)
}

type value struct {
	n    float64
	list []float64 // not nil for a list, even an empty one
}

// at treats a single number as repeated for ever, and a list as padded with 0.
func (v value) at(i int) float64 {
	if v.list == nil {
		return v.n
	}
	if i < 0 || i >= len(v.list) {
		return 0
	}
	return v.list[i]
}

func (v value) sum() float64 {
	total := v.n
	for _, n := range v.list {
		total = exact(total + n)
	}
	return total
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// exact drops binary noise, so that 0.1 * 30 rounds up to 3, and keeps any result far from overflow.
func exact(n float64) float64 {
	const precision, limit = 1e9, 1e12
	if math.Abs(n) > MaxNumber {
		return min(max(n, -limit), limit)
	}
	return math.Round(n*precision) / precision
}
