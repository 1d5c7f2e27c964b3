package rules

import "slices"

// The functions that compare sides. They see only those at the table, and a team-mate is never a rival.

func isAcrossSides(op string) bool {
	switch op {
	case "most", "fewest", "first", "total", "team", "best_rival", "anyone", "everyone", "pooled":
		return true
	}
	return false
}

// teamOf gives nil for a side that plays alone.
func (p *position) teamOf(side seat) *Team {
	for i := range p.teams {
		if slices.Contains(p.teams[i].Sides, p.sides[side].ID) {
			return &p.teams[i]
		}
	}
	return nil
}

func (p *position) allied(a, b seat) bool {
	return a == b || p.teamOf(a) != nil && p.teamOf(a) == p.teamOf(b)
}

func keep(sides []seat, wanted func(seat) bool) (kept []seat) {
	for _, side := range sides {
		if wanted(side) {
			kept = append(kept, side)
		}
	}
	return kept
}

func (p *position) allies(side seat) []seat {
	return keep(p.present, func(other seat) bool { return p.allied(side, other) })
}

func (p *position) rivals(side seat) []seat {
	return keep(p.present, func(other seat) bool { return !p.allied(side, other) })
}

func (p *position) evalFor(sides []seat, e *Expr, from view) []value {
	values := make([]value, len(sides))
	for i, side := range sides {
		values[i] = p.recall(e, from.as(side))
	}
	return values
}

func (p *position) acrossSides(op string, e *Expr, from view) value {
	switch op {
	case "first":
		side, _ := p.firstSide(e, from)
		return value{n: truth(side != noSeat && p.allied(side, from.side))}
	case "pooled":
		pool := []float64{}
		for _, v := range p.evalFor(p.present, e, from) {
			pool = append(pool, v.list...)
		}
		return value{list: pool[:min(len(pool), MaxSides*MaxEntries)]}
	case "most", "fewest", "best_rival":
		values := p.evalFor(append([]seat{from.side}, p.rivals(from.side)...), e, from)
		return itemByItem(values, func(x []float64) float64 { return compare(op, x[0], x[1:], p.isPresent(from.side)) })
	}
	sides := p.present
	if op == "team" {
		sides = p.allies(from.side)
	}
	return itemByItem(p.evalFor(sides, e, from), func(x []float64) float64 {
		switch op {
		case "anyone":
			return summarise("any", value{list: x})
		case "everyone":
			return summarise("all", value{list: x})
		}
		return value{list: x}.sum()
	})
}

func compare(op string, mine float64, rivals []float64, present bool) float64 {
	switch {
	case op == "best_rival":
		return summarise("highest", value{list: rivals})
	case !present || len(rivals) == 0:
		return truth(present)
	case op == "most":
		return truth(exact(mine) > exact(slices.Max(rivals)))
	}
	return truth(exact(mine) < exact(slices.Min(rivals)))
}

// firstSide gives the side that did it first, or noSeat, and in which round. With one round a side, a shared first
// round ends the race. With lists of rounds, the race goes on to the first round in which only one side did it.
func (p *position) firstSide(e *Expr, from view) (seat, float64) {
	rounds := p.evalFor(p.present, e, from)
	shared := 0.0
	for {
		earliest, who := 0.0, noSeat
		for i, v := range rounds {
			for _, round := range append([]float64{v.n}, v.list...) {
				if round > shared && (earliest == 0 || round < earliest) {
					earliest, who = round, p.present[i]
				} else if round == earliest && who != noSeat && !p.allied(who, p.present[i]) {
					who = noSeat
				}
			}
		}
		if earliest == 0 {
			return noSeat, shared
		}
		if who != noSeat || rounds[0].list == nil {
			return who, earliest
		}
		shared = earliest
	}
}

func (p *position) seatOf(id string) seat { return seat(slices.Index(SideIDs(p.sides), id)) }
