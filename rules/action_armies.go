package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// The actions that draw on a side's army list. A record holds it as "armies": {SIDE: {"text": …, "lost": […]}}, where each
// loss is ["NAME COST RANK", "NUMBER"] and the rank tells troops of one name apart.

var allPlaced = i18n.Fault{Code: "all_placed", FR: "L’armée n’a que {1} «\u00a0{0}\u00a0». Retirez-en d’un autre objectif.", EN: "The army has only {1} of “{0}”. Take one off another objective."}

// troopsOf reads as much of a list as it can, as one is wrong for a moment whenever it is being corrected.
func (e *edit) troopsOf(text string) Army {
	if e.sheet.Army == nil {
		return nil
	}
	roster, _ := e.sheet.Army.Read(text, e.lang)
	return roster.Troops
}

func (e *edit) armyOf(side string) Army {
	return e.troopsOf(record.Text(e.game, "armies."+side+".text"))
}

func (army Army) named(name string) (troops Army) {
	for _, troop := range army {
		if troop.Name == name {
			troops = append(troops, troop)
		}
	}
	return troops
}

// placed counts, by side and name, the fighters on the objectives of a round or, with round 0, on those entered once.
func (p *position) placed(now view, both bool) map[string]int {
	counts := map[string]int{}
	p.eachObjective(now, func(f *Fact, _ view, _ int, in Input) {
		if both || f.PerRound == (now.round > 0) {
			for _, fighter := range record.List(in.value, "fighters") {
				counts[record.Text(fighter, "side")+" "+record.Text(fighter, "name")]++
			}
		}
	})
	return counts
}

// asFighter gives a fighter the figures of its troop.
func (r *ArmyRules) asFighter(fighter any, troop Troop) any {
	fighter = record.With(fighter, "name", troop.Name)
	if r.CostFact != "" {
		fighter = record.With(fighter, r.CostFact, float64(troop.PA))
	}
	if r.WeightFact != "" && (troop.Power != 1 || record.At(fighter, r.WeightFact) != nil) {
		fighter = record.With(fighter, r.WeightFact, float64(troop.Power))
	}
	return fighter
}

// place takes the troop at Index of the list, which must still be the one that the player saw.
func (e *edit) place(a Action) {
	path := e.inRecord(a.Path)
	f, _, below := e.factAt(path)
	if f == nil || len(below) < f.momentKeys() {
		e.refuse(unknownKey, a.Path, "")
		return
	}
	var fighter any = record.Object{"side": a.Side}
	if army := e.armyOf(a.Side); a.Troop != "" && a.Index >= 0 && a.Index < len(army) && army[a.Index].Name == a.Troop {
		number, now := 0, view{}
		for _, namesake := range army.named(a.Troop) {
			number += namesake.Number
		}
		if f.PerRound {
			now.round = record.Index(below[0]) + 1
		}
		if f.PerTurn {
			now.turn = record.Index(below[1]) + 1
		}
		if p, _ := e.open(); p.placed(now, false)[a.Side+" "+a.Troop] >= number {
			e.refuse(allPlaced, a.Path, a.Troop, strconv.Itoa(number))
		}
		fighter = e.sheet.Army.asFighter(fighter, army[a.Index])
	}
	var objective any = record.Members(e.game, path)
	// Where there are no rounds to say who held it before, a side that was tapped is the last holder.
	if holder := record.Text(e.game, path); holder != "" && !f.PerRound && e.sheet.Contest != nil && e.sheet.Contest.Remember {
		objective = record.Object{"holder": holder}
	}
	e.setEntry(path, record.Added(objective, "fighters", fighter))
}

type loss struct {
	name               string
	cost, rank, number int
}

func lossesIn(game any, side string) (losses []loss) {
	whole := func(text string) int {
		n, _ := digits(text)
		return int(min(n, MaxNumber))
	}
	for _, pair := range record.List(game, "armies."+side+".lost") {
		if words := strings.Split(record.Text(pair, "0"), " "); len(words) > 2 {
			last := len(words) - 1
			losses = append(losses, loss{strings.Join(words[:last-1], " "), whole(words[last-1]), whole(words[last]), whole(record.Text(pair, "1"))})
		}
	}
	return losses
}

// RosterOf reads the list of one of a game's sides.
func (s *Sheet) RosterOf(game any, side string, lang i18n.Lang) (Roster, *i18n.Refusal) {
	roster, refusal := s.Army.Read(record.Text(game, "armies."+side+".text"), lang)
	roster.Lost = roster.Troops.lost(game, side)
	return roster, refusal
}

func (army Army) lost(game any, side string) []int {
	numbers := make([]int, len(army))
	for _, l := range lossesIn(game, side) {
		for i := range army {
			if army[i].Name == l.name && len(army[:i].named(l.name)) == l.rank {
				numbers[i] = min(l.number, army[i].Number)
			}
		}
	}
	return numbers
}

func (e *edit) writeLosses(path, side string, losses []loss) {
	var pairs any
	total := 0
	for _, l := range losses {
		total += l.cost * l.number
		pairs = record.Added(pairs, "", []any{l.name + " " + strconv.Itoa(l.cost) + " " + strconv.Itoa(l.rank), strconv.Itoa(l.number)})
	}
	e.put(path, float64(total))
	e.put("armies."+side+".lost", pairs)
}

func (e *edit) countLosses(a Action) {
	side := a.Path[strings.LastIndexByte(a.Path, '.')+1:]
	army := e.armyOf(side)
	var losses []loss
	for i, troop := range army {
		if number := NewInput(a.Value, e.lang).entry(i).Whole(0, 0, troop.Number); number > 0 {
			losses = append(losses, loss{troop.Name, troop.PA, len(army[:i].named(troop.Name)), number})
		}
	}
	e.writeLosses(e.inRecord(a.Path), side, losses)
}

// followArmy takes a corrected list through to the losses and the fighters that came from it.
func (e *edit) followArmy(side, oldText string) {
	before, army := e.troopsOf(oldText), e.armyOf(side)
	nameNow := func(name string) string { // a line whose name is being corrected keeps its place
		for i := range before {
			if before[i].Name == name && len(before) == len(army) && army.named(name) == nil && before.named(army[i].Name) == nil && army[i].PA == before[i].PA {
				return army[i].Name
			}
		}
		return name
	}
	losses, total := lossesIn(e.game, side), 0
	for i := range losses {
		l := &losses[i]
		total += l.cost * l.number
		l.name = nameNow(l.name)
		if troops := army.named(l.name); l.rank < len(troops) {
			l.cost = troops[l.rank].PA
		}
	}
	for _, f := range e.sheet.Facts {
		if path := "facts." + f.ID + "." + side; f.Losses && losses != nil && e.at(path) == float64(total) {
			e.writeLosses(path, side, losses)
		}
	}
	p, _ := e.open()
	for path := range p.controls {
		list := e.inRecord(path) + ".fighters"
		for i, fighter := range record.List(e.game, list) {
			if name := record.Text(fighter, "name"); record.Text(fighter, "side") == side {
				e.put(record.Item(list, i), e.sheet.Army.corrected(fighter, before.named(name), army.named(nameNow(name))))
			}
		}
	}
}

// corrected gives a fighter the figures of its troop, if the list has changed them.
func (r *ArmyRules) corrected(fighter any, before, now Army) any {
	fits := func(troop Troop) bool { return record.Equal(r.asFighter(fighter, troop), fighter) }
	for _, troop := range now {
		isNew := !slices.ContainsFunc(before, func(old Troop) bool { return old.Name == troop.Name && old.PA == troop.PA && old.Power == troop.Power })
		if isNew && !slices.ContainsFunc(now, fits) {
			return r.asFighter(fighter, troop)
		}
	}
	return fighter
}
