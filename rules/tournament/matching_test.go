package tournament

import (
	"math/rand/v2"
	"testing"
)

// cheapest tries every way of pairing the vertices that are left.
func cheapest(left []int, costOf func(a, b int) cost) (best cost) {
	for i := 1; i < len(left); i++ {
		rest := append(append([]int{}, left[1:i]...), left[i+1:]...)
		total := costOf(left[0], left[i]).plus(cheapest(rest, costOf))
		if i == 1 || total.less(best) {
			best = total
		}
	}
	return best
}

func TestMatchingIsAsCheapAsExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 3000 {
		count, spread := 2+2*random.IntN(6), []int64{2, 5, 100}[try%3]
		costs, all := map[edge]cost{}, []int{}
		for b := range count {
			all = append(all, b)
			for a := range b {
				costs[edge{a, b}] = cost{random.Int64N(5) / 4, 0, random.Int64N(spread), random.Int64N(spread)}
			}
		}
		costOf := func(a, b int) cost { return costs[edge{a, b}] }
		var total cost
		mates := match(count, costOf)
		for a, b := range mates {
			if b == a || mates[b] != a {
				t.Fatalf("try %d: %v is not a pairing", try, mates)
			}
			total = total.plus(costOf(a, b))
		}
		if want := cheapest(all, costOf); total != want {
			t.Fatalf("try %d: the pairing costs %v, and the best %v", try, total, want)
		}
	}
}
