package rules

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	absentSide = i18n.Fault{Code: "absent_side", FR: "{0} ne joue pas cette partie.", EN: "{0} is not playing this game."}
	whoHolds   = i18n.Text{FR: "{0}\u00a0: dites qui le tient, {1}.", EN: "{0}: say who holds it, {1}."}
	orWord     = i18n.Text{FR: " ou ", EN: " or "}
)

// readSide reads a side that is at the table, or nobody.
func (p *position) readSide(in Input) seat {
	side := seat(in.Choice(SideIDs(p.sides)...))
	if side != noSeat && !p.isPresent(side) {
		in.Refuse(absentSide, p.name(side))
		return noSeat
	}
	return side
}

// firstHolder gives the side that holds an objective at the start.
func (p *position) firstHolder(f *Fact) seat {
	if side := seatOf(f.Default); p.isPresent(side) {
		return side
	}
	return noSeat
}

func (p *position) lastHolder(f *Fact, from view, item int) seat {
	if before := p.before(f, from); before.round > 0 {
		return seatOf(p.valueOf(f, before).at(item))
	}
	return p.firstHolder(f)
}

// readHolder takes an entry that is not there as the first holder, and null as nobody.
func (p *position) readHolder(f *Fact, in Input, from view, item int) seat {
	if _, listed := in.value.(map[string]any); listed && f.Kind == KindControl && p.contest != nil {
		control := p.contest.decide(in.Object("fighters", "holder", "taker"), p.sides, p.teams, p.lastHolder(f, from, item))
		p.controls[in.path], in.value = control, nil
		if control.Controller != nil {
			in.value = *control.Controller
		} else if control.Choose != nil && p.unsaid == "" {
			p.unsaid = p.askHolder(f, control, from, item)
		}
	}
	side := p.readSide(in)
	if in.absent {
		side = p.firstHolder(f)
	}
	if side != noSeat {
		p.holders[in.path] = p.sides[side].ID
	}
	return side
}

func (p *position) askHolder(f *Fact, control Control, from view, item int) string {
	var names []string
	for _, id := range control.Choose {
		names = append(names, p.name(p.seatOf(id)))
	}
	label := f.Label.In(p.lang)
	if f.Count > 0 {
		label = f.ItemName(item, p.lang)
	}
	question := whoHolds.Fill(p.lang, label, strings.Join(names, orWord.In(p.lang)))
	if from.round > 0 {
		return inRound.Fill(p.lang, p.lang.Number(float64(from.round)), question)
	}
	return question
}

// keepsEmpty reports whether the last holder keeps an objective that nobody stands on.
func (p *position) keepsEmpty() bool {
	return p.contest != nil && p.contest.decide(NewInput(nil, p.lang), p.sides, p.teams, p.present[0]).Controller != nil
}
