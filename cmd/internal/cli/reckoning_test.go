package cli

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// This file scores four scenarios of Relay Nine a second time. It was written from their published pages, apart from the
// sheets' formulas, so a failure means that a page and its calculator may no longer say the same thing.

type (
	entries map[string]any
	relays  [3]any // each is held by a crew, or by nil for nobody
	points  struct{ Ground, Mission, VP int }
)

func (r relays) heldBy(crew any) (held int) {
	for _, holder := range r {
		held += pointsIf(holder == crew, 1)
	}
	return held
}

func pointsIf(met bool, worth int) int {
	if met {
		return worth
	}
	return 0
}

var enemyOf = map[string]string{"a": "b", "b": "a"}

// An evening is one game: what the players enter, and what they count for themselves.
type evening struct {
	dice            *rand.Rand
	crews           []string
	partner         map[string]string
	record, facts   entries
	ground, mission map[string]int
	leaderLost      map[string]bool
}

func (e *evening) vp(crew string) int { return e.ground[crew] + e.mission[crew] }

func (e *evening) oneOf(names ...string) string { return names[e.dice.IntN(len(names))] }

func (e *evening) fight() (r relays) {
	for i := range r {
		if e.dice.IntN(5) > 0 {
			r[i] = e.oneOf(e.crews...)
		}
	}
	return r
}

func (e *evening) loseLeaders() {
	for _, crew := range e.crews {
		e.leaderLost[crew] = e.dice.IntN(3) == 0
		e.mission[crew] -= pointsIf(e.leaderLost[crew], 2)
	}
	e.facts["leader_lost"] = e.leaderLost
}

// best gives the crews with the most VP, partners together. On a tie, those that still have their leader come first.
func (e *evening) best() []string {
	rank := func(crew string) int { return 2*(e.vp(crew)+e.vp(e.partner[crew])) + pointsIf(!e.leaderLost[crew], 1) }
	top := slices.MaxFunc(e.crews, func(x, y string) int { return rank(x) - rank(y) })
	return slices.DeleteFunc(slices.Clone(e.crews), func(crew string) bool { return rank(crew) < rank(top) })
}

func (e *evening) openFrequency() {
	layout, goal := e.oneOf("valley", "ridge", "marsh", "pincer"), e.oneOf("coverage", "loudest", "long_line", "bulletins")
	twists := []string{"airdrop", "fog", "grudge", "distress", "jamming", "flare"}
	if layout == "valley" {
		twists = twists[1:]
	}
	twist := entries{"card": e.oneOf(twists...)}
	var rounds []relays
	for round := 1; round <= 5; round++ {
		now, lead := e.fight(), e.vp("a")-e.vp("b")
		behind := map[string]bool{"a": lead < 0, "b": lead > 0}
		for crew, enemy := range enemyOf {
			held := now.heldBy(crew)
			e.ground[crew] += map[string]int{
				"coverage":  held,
				"loudest":   pointsIf(held > now.heldBy(enemy), 3),
				"long_line": pointsIf(now[1] == crew, 1) + pointsIf(now[0] == crew && now[2] == crew, 4),
				"bulletins": pointsIf(round == 3 || round == 5, 2*held),
			}[goal]
			e.mission[crew] += pointsIf(twist["card"] == "distress" && behind[crew] && held > 0, 1)
		}
		rounds = append(rounds, now)
	}
	switch twist["card"] {
	case "airdrop":
		a := e.dice.IntN(3)
		b := e.dice.IntN(3 - a)
		twist["facts"] = entries{"hauled": entries{"a": a, "b": b}}
		e.mission["a"], e.mission["b"] = 2*a, 2*b
	case "grudge":
		a, b := e.dice.IntN(6), e.dice.IntN(6)
		twist["facts"] = entries{"downed": entries{"a": a, "b": b}}
		e.mission["a"], e.mission["b"] = min(a, 3), min(b, 3)
	}
	e.loseLeaders()
	e.facts["relays"] = rounds
	e.record["cards"] = map[string][]entries{"layout": {{"card": layout}}, "goal": {{"card": goal}}, "twist": {twist}}
}

// orders says what each order pays in a round. Those that ask for a number get count, and those that only the players can
// judge are taken as met.
func orders(crew string, round int, before, now relays, count int) map[string]int {
	enemy, taken, kept := enemyOf[crew], 0, 0
	for i := range now {
		taken += pointsIf(now[i] == crew && before[i] == enemy, 1)
		kept += pointsIf(now[i] == crew && before[i] == crew, 1)
	}
	return map[string]int{
		"first_mast":    pointsIf(now[0] == crew, 2),
		"middle_mast":   pointsIf(now[1] == crew, 2),
		"last_mast":     pointsIf(now[2] == crew, 2),
		"both_ends":     pointsIf(now[0] == crew && now[2] == crew, 4),
		"strong_signal": pointsIf(now.heldBy(crew) > now.heldBy(enemy), 2),
		"full_network":  pointsIf(now.heldBy(crew) == 3, 5),
		"cut_in":        pointsIf(taken > 0, 3),
		"stay_tuned":    kept,
		"dead_air":      pointsIf(round >= 2 && now.heldBy(enemy) == 0, 3),
		"deep_patrol":   3,
		"lead_on":       2,
		"pin_down":      3,
		"clear_out":     min(2*count, 4),
		"covering_fire": min(count, 3),
		"push_up":       min(count, 3),
		"fan_out":       count,
	}
}

func (e *evening) standingOrders() {
	asks := map[string]string{"clear_out": "downed", "covering_fire": "pinned", "push_up": "across", "fan_out": "quarters"}
	rounds := []relays{{}, e.fight(), e.fight(), e.fight(), e.fight(), e.fight()} // nobody holds a relay before round 1
	var drawn []entries
	for _, crew := range e.crews {
		deck := slices.Sorted(maps.Keys(orders(crew, 0, relays{}, relays{}, 0)))
		e.dice.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		var hand []entries
		for round := 1; round <= 5; round++ {
			e.ground[crew] += rounds[round].heldBy(crew)
			for len(hand) < 2 {
				order := entries{"card": deck[0], "side": crew, "drawn": round}
				deck, hand, drawn = deck[1:], append(hand, order), append(drawn, order)
			}
			var left []entries
			for _, order := range hand {
				switch name, count := order["card"].(string), e.dice.IntN(5); e.oneOf("score", "score", "discard", "keep") {
				case "score": // even one that is not met, which must then pay nothing
					order["scored"] = round
					e.mission[crew] += orders(crew, round, rounds[round-1], rounds[round], count)[name]
					if asks[name] != "" {
						order["facts"] = entries{asks[name]: count}
					}
				case "discard":
					order["discarded"] = round
				case "keep":
					left = append(left, order)
				}
			}
			hand = left
		}
	}
	e.facts["relays"], e.record["cards"] = rounds[1:], entries{"orders": drawn}
}

func (e *evening) deadDrop() {
	e.crews = []string{"alpha", "bravo", "kilo", "lima"}
	switch e.oneOf("two", "three", "four", "teams") {
	case "two":
		e.crews, e.record["absent"] = e.crews[:2], entries{"kilo": true, "lima": true}
	case "three":
		e.crews, e.record["absent"] = e.crews[:3], entries{"lima": true}
	case "teams":
		e.partner, e.record["teams"] = map[string]string{"alpha": "bravo", "bravo": "alpha", "kilo": "lima", "lima": "kilo"}, true
	}
	var rounds []relays
	var chosen []entries
	for round := 1; round <= 5; round++ {
		now := e.fight()
		for _, crew := range e.crews {
			held, takenOut := now.heldBy(crew), e.dice.IntN(4)
			pays := map[string]int{
				"north":   pointsIf(now[0] == crew, 2),
				"centre":  pointsIf(now[1] == crew, 3),
				"south":   pointsIf(now[2] == crew, 2),
				"chain":   pointsIf(held >= 2 || held == 1 && now.heldBy(e.partner[crew]) > 0, 3),
				"lie_low": pointsIf(held == 0, 1),
				"ambush":  min(2*takenOut, 4),
			}
			name := e.oneOf(slices.Sorted(maps.Keys(pays))...)
			scheme := entries{"card": name, "side": crew, "drawn": round}
			if name == "ambush" {
				scheme["facts"] = entries{"downed": takenOut}
			}
			if pays[name] > 0 || e.dice.IntN(2) == 0 { // one that is scored by mistake must pay nothing
				scheme["scored"] = round
			} else {
				scheme["discarded"], scheme["revealed"] = round, false
			}
			e.ground[crew] += held
			e.mission[crew] += pays[name]
			chosen = append(chosen, scheme)
		}
		rounds = append(rounds, now)
	}
	e.facts["relays"], e.record["cards"] = rounds, entries{"schemes": chosen}
}

func (e *evening) callAndAnswer() {
	var rounds [][]relays
	var began []string
	var caller string
	for round := 1; round <= 5; round++ {
		if round == 1 || e.vp("a") != e.vp("b") {
			caller = e.oneOf("a", "b")
		}
		call, answer := e.fight(), e.fight()
		e.ground[caller] += call.heldBy(caller)
		e.ground[enemyOf[caller]] += answer.heldBy(enemyOf[caller])
		e.mission[caller] += pointsIf(answer[1] == caller, 2)
		rounds, began = append(rounds, []relays{call, answer}), append(began, caller)
	}
	e.loseLeaders()
	e.facts["relays"], e.record["first"] = rounds, began
}

func TestRelayNineScoresAsItsPagesSay(t *testing.T) {
	for scenario, play := range map[string]func(*evening){
		"open-frequency":  (*evening).openFrequency,
		"standing-orders": (*evening).standingOrders,
		"dead-drop":       (*evening).deadDrop,
		"call-and-answer": (*evening).callAndAnswer,
	} {
		t.Run(scenario, func(t *testing.T) {
			var games []*evening
			var records []string
			for seed := range uint64(200) {
				e := &evening{dice: rand.New(rand.NewPCG(seed, 9)), crews: []string{"a", "b"}, facts: entries{},
					ground: map[string]int{}, mission: map[string]int{}, leaderLost: map[string]bool{}}
				e.record = entries{"scenario": "relay-nine/" + scenario, "facts": e.facts}
				play(e)
				record, err := json.Marshal(e.record)
				if err != nil {
					t.Fatal(err)
				}
				games, records = append(games, e), append(records, string(record))
			}
			out, complaint, status := run(strings.Join(records, "\n"), "score", "--json", "--content", "../../../content", "-")
			answers := strings.Split(strings.TrimSpace(out), "\n")
			if len(answers) != len(games) {
				t.Fatalf("%d answers to %d games, with status %d: %s", len(answers), len(games), status, complaint)
			}
			for i, e := range games {
				var got struct {
					Outcome, State string
					Leaders        []string
					Sides          map[string]points
					Refusal        any
				}
				if err := json.Unmarshal([]byte(answers[i]), &got); err != nil {
					t.Fatal(err)
				}
				totals, best, outcome := map[string]points{}, e.best(), "draw"
				for _, crew := range e.crews {
					totals[crew] = points{e.ground[crew], e.mission[crew], e.vp(crew)}
				}
				if len(best) == 1 || len(best) == 2 && e.partner != nil {
					outcome = "win"
				}
				if got.State != "final" || got.Outcome != outcome || !slices.Equal(got.Leaders, best) || !maps.Equal(got.Sides, totals) {
					t.Fatalf("%s\nThe page gives a %s for %v with %+v.\nThe calculator gives %+v.", records[i], outcome, best, totals, got)
				}
			}
		})
	}
}
