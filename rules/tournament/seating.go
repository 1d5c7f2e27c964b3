package tournament

// history is what the rounds that are paired have already used.
type history struct {
	met     map[edge]int // games between two players
	byes    []int        // a win by forfeit counts as one
	sat     map[sitting]int
	balance []int // each player's games on the first side, less those on the second
	last    []int // 1 after a game on the first side, -1 after one on the second
}

type sitting struct{ player, table int }

func (e *Event) history(rounds int) history {
	size := len(e.players)
	h := history{map[edge]int{}, make([]int, size), map[sitting]int{}, make([]int, size), make([]int, size)}
	for _, r := range e.rounds[:rounds] {
		for _, p := range r.byes {
			h.byes[p]++
		}
		for _, g := range r.games {
			h.met[pairOf(g.players)]++
			for side, p := range g.players {
				if g.in.Key("forfeit").Apart().Choice(r.camps[1-side].ID) == 0 {
					h.byes[p]++
				}
				h.sat[sitting{p, g.table}]++
				h.last[p] = 1 - 2*side
				h.balance[p] += h.last[p]
			}
		}
	}
	return h
}

// seat gives each pair its table, from 1. Other things being equal, the best pair has the first table.
func (h history) seat(pairs [][2]seeker, tables int) []int {
	tables = max(tables, len(pairs))
	// The first vertices are the pairs, then as many empty places as there are tables to spare, then the tables.
	mates := match(2*tables, func(a, b int) cost {
		if a >= tables || b < tables {
			return cost{1}
		}
		if a >= len(pairs) {
			return cost{}
		}
		table := b - tables + 1
		first, second := h.sat[sitting{pairs[a][0].player, table}], h.sat[sitting{pairs[a][1].player, table}]
		apart := table - 1 - a
		return cost{0, int64(min(first, 1) + min(second, 1)), int64(first + second), int64(apart * apart)}
	})
	seats := make([]int, len(pairs))
	for i := range seats {
		seats[i] = mates[i] - tables + 1
	}
	return seats
}

// takeSides gives the first side to the player who has had it less, or else not last.
func (h history) takeSides(pair [2]seeker) [2]seeker {
	a, b := pair[0].player, pair[1].player
	if h.balance[a] > h.balance[b] || h.balance[a] == h.balance[b] && h.last[a] > h.last[b] {
		return [2]seeker{pair[1], pair[0]}
	}
	return pair
}
