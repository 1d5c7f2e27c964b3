package tournament

import (
	"math/bits"
	"slices"
)

// In a small event, the best pairing of one round can leave a later one with no way round a rematch.

const (
	smallEvent = 12
	patience   = 300_000 // steps of search, so that the same file gives the same answer on any machine
)

// future is what the planned rounds have left to use. Players are bits.
type future struct {
	rounds []uint64 // who is present in each
	met    []uint64
	rested uint64 // who has had a bye
	steps  int
}

// futureOf gives nil for an event that is too large to need it, or has no round left.
func (e *Event) futureOf(round int, seekers []seeker, past history) *future {
	last := len(e.rounds)
	if e.cut.Size > 0 {
		last = min(last, e.cut.After)
	}
	if len(seekers) > smallEvent || len(e.players) > 64 || round >= last {
		return nil
	}
	f := &future{met: make([]uint64, len(e.players))}
	for later := round + 1; later <= last; later++ {
		var present uint64
		for _, p := range e.present(later) {
			present |= 1 << p
		}
		if bits.OnesCount64(present) > smallEvent {
			return nil
		}
		f.rounds = append(f.rounds, present)
	}
	for pair := range past.met {
		f.meet(pair.from, pair.to)
	}
	for p, byes := range past.byes {
		f.rested |= uint64(min(byes, 1)) << p
	}
	return f
}

// meet notes a game, or takes it back.
func (f *future) meet(a, b int) { f.met[a], f.met[b] = f.met[a]^1<<b, f.met[b]^1<<a }

// allows reports whether some of the later rounds can still be paired after a pairing.
func (f *future) allows(seekers []seeker, mates []int, rounds int) bool {
	own := future{rounds: f.rounds[:rounds], met: slices.Clone(f.met), rested: f.rested, steps: f.steps}
	for a, b := range mates[:len(seekers)] {
		if b == len(seekers) {
			own.rested |= 1 << seekers[a].player
		} else {
			own.met[seekers[a].player] |= 1 << seekers[b].player
		}
	}
	found := own.pairs(own.rounds[0], 1)
	f.steps = own.steps
	return found
}

// pairs looks for a way to pair those who are left of one round, and the rounds from next on.
func (f *future) pairs(left uint64, next int) bool {
	if f.steps++; f.steps > patience {
		return false
	}
	if left == 0 {
		return next == len(f.rounds) || f.pairs(f.rounds[next], next+1)
	}
	if bits.OnesCount64(left)%2 == 1 {
		for fresh := left &^ f.rested; fresh != 0; fresh &= fresh - 1 {
			bye := fresh & -fresh
			f.rested ^= bye
			found := f.pairs(left^bye, next)
			f.rested ^= bye
			if found {
				return true
			}
		}
		return false
	}
	a := bits.TrailingZeros64(left)
	for others := left &^ f.met[a] &^ (1 << a); others != 0; others &= others - 1 {
		b := bits.TrailingZeros64(others)
		f.meet(a, b)
		found := f.pairs(left&^(1<<a|1<<b), next)
		f.meet(a, b)
		if found {
			return true
		}
	}
	return false
}

// reach gives how many of the later rounds could be paired at best, by counting the opponents and the byes that are left.
func (f *future) reach(now []seeker) int {
	var present uint64
	for _, s := range now {
		present |= 1 << s.player
	}
	if slices.ContainsFunc(f.rounds, func(later uint64) bool { return later != present }) {
		return len(f.rounds)
	}
	rounds := len(f.rounds) + 1
	for _, s := range now {
		ways := bits.OnesCount64(present&^f.met[s.player]) - 1
		if len(now)%2 == 1 && f.rested&(1<<s.player) == 0 {
			ways++
		}
		rounds = min(rounds, ways)
	}
	return rounds - 1
}

// lookAhead gives the pairing of least cost that leaves the most rounds a way to be paired, with no more rematches than the best.
func (f *future) lookAhead(seekers []seeker, best []int, costOf func(a, b int) cost) []int {
	type candidate struct {
		mates []int
		cost  cost
	}
	var all []candidate
	for rounds := f.reach(seekers); rounds > 0; rounds-- {
		if f.steps = 0; f.allows(seekers, best, rounds) {
			return best
		}
		if all == nil {
			eachMatching(slices.Repeat([]int{none}, len(best)), cost{}, costOf, func(mates []int, sum cost) { all = append(all, candidate{slices.Clone(mates), sum}) })
			slices.SortStableFunc(all, func(a, b candidate) int { return slices.Compare(a.cost[:], b.cost[:]) })
		}
		f.steps = 0
		for _, c := range all {
			if c.cost[aimNoRematch] == all[0].cost[aimNoRematch] && f.allows(seekers, c.mates, rounds) {
				return c.mates
			}
		}
	}
	return best
}

func eachMatching(mates []int, sum cost, costOf func(a, b int) cost, visit func(mates []int, sum cost)) {
	a := slices.Index(mates, none)
	if a < 0 {
		visit(mates, sum)
		return
	}
	for b := a + 1; b < len(mates); b++ {
		if mates[b] == none {
			mates[a], mates[b] = b, a
			eachMatching(mates, sum.plus(costOf(a, b)), costOf, visit)
			mates[a], mates[b] = none, none
		}
	}
}
