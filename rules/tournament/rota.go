package tournament

import "slices"

// rota gives an all-play-all's round by the circle method. It goes on when a player leaves: whoever was to meet them has
// the bye. It reports false when an arrival or a swap has broken it, so that following it would repeat a game.
func (e *Event) rota(round int, seekers []seeker, past history) (pairs [][2]seeker, byes []int, holds bool) {
	var seats []int
	for i, p := range e.players {
		if p.from <= p.until && p.from <= round {
			seats = append(seats, i)
		}
	}
	last := len(seats) + len(seats)%2 - 1
	meets := func(a, b int) bool {
		if max(a, b) == last {
			a, b = min(a, b), min(a, b)
		}
		return (a+b)%last == (round-1)%last
	}
	for i, s := range seekers {
		own := slices.Index(seats, s.player)
		other := slices.IndexFunc(seekers, func(o seeker) bool { return o != s && meets(own, slices.Index(seats, o.player)) })
		switch {
		case other < 0:
			byes = append(byes, s.player)
		case past.met[pairOf([2]int{s.player, seekers[other].player})] > (round-1)/last:
			return nil, nil, false
		case other > i:
			pairs = append(pairs, [2]seeker{s, seekers[other]})
		}
	}
	return pairs, byes, true
}
