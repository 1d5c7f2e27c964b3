package rules

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// A record holds a referee's decisions as "overrides": {LINE: {SIDE: points}}. A line's id is its rank, which an edit
// of the sheet can change, so "override_lines": {LINE: mark} says which line each decision was made on.

var lineGone = i18n.Fault{
	Code: "override_lost",
	FR:   "Cette décision de l’arbitre porte sur une ligne que le scénario n’a plus. Retirez-la, puis saisissez-la de nouveau s’il le faut.",
	EN:   "This referee’s decision is for a line that the scenario no longer has. Remove it, then enter it again if need be.",
}

type lineAndSide struct {
	line *Line
	side seat
}

// lineOf gives the line that an override stands for, or nil. A line is still itself if its words or its rule are.
func (sc *scorer) lineOf(id, mark string) *Line {
	words, rule, _ := strings.Cut(mark, ".")
	for _, fits := range []func(*Line) bool{
		func(l *Line) bool { return l.ID == id && (mark == "" || l.Mark == mark) },
		func(l *Line) bool { return mark != "" && l.Mark == mark },
		func(l *Line) bool { return strings.HasPrefix(l.Mark, words+".") },
		func(l *Line) bool { return strings.HasSuffix(l.Mark, "."+rule) },
	} {
		var found []*Line
		for _, line := range sc.lines {
			if fits(line) {
				found = append(found, line)
			}
		}
		if len(found) == 1 {
			return found[0]
		}
	}
	return nil
}

// movedOverrides gives the line that each override now stands for, or nothing while one fits no line, or two the same.
func (sc *scorer) movedOverrides(game Input) (moved []*Line) {
	for _, id := range game.Key("overrides").Keys() {
		line := sc.lineOf(id, game.Key("override_lines").Key(id).Text())
		if line == nil || slices.Contains(moved, line) {
			return nil
		}
		moved = append(moved, line)
	}
	return moved
}

func (sc *scorer) readOverrides(game Input) map[lineAndSide]int {
	overrides, points := game.Key("overrides"), map[lineAndSide]int{}
	ids := make([]string, len(sc.lines))
	for i, line := range sc.lines {
		ids[i] = line.ID
	}
	if len(overrides.Keys()) == 0 {
		overrides.Object(ids...)
	}
	var taken []*Line
	for _, id := range overrides.Keys() {
		decision, mark := overrides.Key(id), game.Key("override_lines").Key(id).Text()
		line := sc.lineOf(id, mark)
		if line == nil && mark == "" {
			decision.Refuse(unknownKey, strings.Join(ids, ", "))
		}
		if line == nil || slices.Contains(taken, line) {
			decision.Refuse(lineGone)
			continue
		}
		taken = append(taken, line)
		if line.Side != "" {
			decision.Object(line.Side)
		}
		decision.Object(SideIDs(sc.sides)...)
		for i, side := range sc.sides {
			if own := decision.Key(side.ID); !own.Missing() {
				points[lineAndSide{line, seat(i)}] = own.Whole(0, -MaxNumber, MaxNumber)
			}
		}
	}
	return points
}
