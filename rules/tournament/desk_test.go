package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules/record"
)

// withoutScenario gives an event of version 2 whose rounds have no scenario.
func withoutScenario(seed, players, rounds int) object {
	file := newEvent(seed, players, rounds)
	file["version"] = 2.0
	for i := range rounds {
		delete(item(file, "rounds", i), "scenario")
	}
	return file
}

// act checks that the action can be undone.
func act(t *testing.T, file any, action Action) Applied {
	t.Helper()
	applied, refusal := read(t, file).Apply(action)
	if refusal != nil {
		t.Fatalf("%+v: %v", action, refusal)
	}
	if undone := record.Changed(applied.Event, applied.Back); !record.Equal(undone, file) {
		t.Fatalf("undoing %+v gives %v", action, undone)
	}
	return applied
}

func typed(first, second float64) object {
	return object{"totals": object{"a": object{"headline": first}, "b": object{"headline": second}}}
}

func result(t *testing.T, file any, round, table int, value any) Action {
	return Action{Do: "result", Round: round, Table: table, Value: value, Seen: read(t, file).Grounds(round, table).Seen, Reason: "Asked"}
}

// meetings counts the games of each pair, and the byes of each player.
func meetings(t *testing.T, file any) map[string]int {
	counts, desk := map[string]int{}, read(t, file).Desk()
	for _, game := range desk.Games {
		counts[fmt.Sprint(slices.Sorted(slices.Values(game.Players[:])))]++
	}
	for _, round := range desk.Rounds {
		for _, player := range round.Byes {
			counts[player]++
		}
	}
	return counts
}

func TestASmallSwissLooksAheadToAvoidARematchOrASecondBye(t *testing.T) {
	for seed := range 80 {
		file, random := withoutScenario(seed, 5+seed%2, 4+seed%4/2), rand.New(rand.NewPCG(uint64(seed), 1))
		for range file["rounds"].([]any) {
			file, _ = play(t, file, random)
		}
		for who, times := range meetings(t, file) {
			if times > 1 {
				t.Errorf("seed %d: %s %d times", seed, who, times)
			}
		}
	}
}

func TestTheRotaGoesOnAfterADrop(t *testing.T) {
	file, random := withoutScenario(3, 6, 5), rand.New(rand.NewPCG(1, 1))
	file["system"] = "all_play_all"
	file, _ = play(t, file, random)
	file = act(t, file, Action{Do: "drop", Player: "p0"}).Event.(object)
	for range 4 {
		file, _ = play(t, file, random)
	}
	counts := meetings(t, file)
	for a := 1; a < 6; a++ {
		for b := a + 1; b < 6; b++ {
			if times := counts[fmt.Sprintf("[p%d p%d]", a, b)]; times != 1 {
				t.Errorf("p%d and p%d meet %d times", a, b, times)
			}
		}
	}
	if at := slices.IndexFunc(read(t, file).Standings().Rows, func(row Row) bool { return row.Dropped }); at < 0 {
		t.Error("nobody is marked as dropped")
	}
}

func TestAWinByForfeitCountsAsABye(t *testing.T) {
	for seed := range 20 {
		paired := act(t, withoutScenario(seed, 3, 2), Action{Do: "pair", Round: 1})
		file := act(t, paired.Event, result(t, paired.Event, 1, 1, object{"forfeit": "a"})).Event
		if bye, absent := act(t, file, Action{Do: "pair", Round: 2}).Desk.Rounds[1].Byes, paired.Desk.Games[0].Players[0]; bye[0] != absent {
			t.Errorf("seed %d: the bye goes to %s, and only %s has had none", seed, bye, absent)
		}
	}
}

func TestACutIsSeededSendsTheBetterSeedOnAndComesFirst(t *testing.T) {
	file, random := withoutScenario(5, 10, 2), rand.New(rand.NewPCG(2, 1))
	file = act(t, file, Action{Do: "settings", Value: object{"cut": object{"after": 2.0, "size": 4.0}}}).Event.(object)
	for range 2 {
		file, _ = play(t, file, random)
	}
	semis := act(t, file, Action{Do: "pair", Round: 3})
	var seeds []string
	for _, seed := range record.List(semis.Event, "rounds.2.seeds") {
		seeds = append(seeds, seed.(string))
	}
	now := semis.Event
	// decide makes a player win their game of a round or, with a margin of 0, draw it.
	decide := func(round int, player, opponent string, margin float64) {
		for _, game := range read(t, now).Standings().Games {
			if side := slices.Index(game.Players[:], player); game.Round == round && side >= 0 {
				if game.Players[1-side] != opponent {
					t.Fatalf("round %d: %s meets %s, not %s", round, player, game.Players[1-side], opponent)
				}
				now = act(t, now, result(t, now, round, game.Table, typed(margin*float64(1-side), margin*float64(side)))).Event
			}
		}
	}
	decide(3, seeds[3], seeds[0], 1)
	decide(3, seeds[2], seeds[1], 0)
	now = act(t, now, Action{Do: "pair", Round: 4}).Event
	decide(4, seeds[3], seeds[1], 1)
	rows := read(t, now).Standings().Rows
	if rows[0].Player != seeds[3] || rows[1].Player != seeds[1] || !slices.Contains(seeds, rows[2].Player) || !slices.Contains(seeds, rows[3].Player) {
		t.Errorf("seeds %v end as %v", seeds, rows[:4])
	}
}

func TestAResultThatAnotherTabChangedIsNotOverwritten(t *testing.T) {
	file := act(t, withoutScenario(1, 4, 1), Action{Do: "pair", Round: 1}).Event
	late, elsewhere := result(t, file, 1, 1, typed(0, 1)), result(t, file, 1, 2, typed(0, 1))
	file = act(t, file, result(t, file, 1, 1, typed(2, 1))).Event
	if _, refusal := read(t, file).Apply(late); refusal == nil || refusal.Code != "changed" {
		t.Errorf("got %v", refusal)
	}
	if games := act(t, file, elsewhere).Desk.Games; games[0].Winner != games[0].Players[0] || games[1].Winner != games[1].Players[1] {
		t.Errorf("got %+v", games)
	}
}

func TestABlankTotalIsNoZeroAndAnAwardAdds(t *testing.T) {
	file := act(t, withoutScenario(1, 2, 1), Action{Do: "pair", Round: 1}).Event
	if _, refusal := read(t, file).Apply(result(t, file, 1, 1, object{"totals": object{"a": object{"headline": 1.0}}})); refusal == nil {
		t.Error("a blank is accepted")
	}
	file = act(t, file, result(t, file, 1, 1, typed(1, 1))).Event
	rows := act(t, file, Action{Do: "add", List: "awards", Value: object{"player": "p1", "points": 2.0, "reason": "Painted"}}).Desk.Rows
	if got := fmt.Sprint(rows[0].Player, rows[0].Figures, rows[1].Figures); got != "p1[3 0] [1 0]" {
		t.Errorf("got %s", got)
	}
}

func TestASwapRemarksOnASecondByeAndUndoDoesNotGrowWithTheEvent(t *testing.T) {
	file, _ := play(t, withoutScenario(1, 5, 2), rand.New(rand.NewPCG(1, 1)))
	paired := act(t, file, Action{Do: "pair", Round: 2})
	swap := Action{Do: "swap", Round: 2, Player: paired.Desk.Rounds[0].Byes[0], Other: paired.Desk.Rounds[1].Byes[0]}
	if remarks := strings.Join(act(t, paired.Event, swap).Remarks, " "); !strings.Contains(remarks, "already had a bye") {
		t.Errorf("got %q", remarks)
	}
	back := act(t, withoutScenario(1, 300, 1), Action{Do: "sign_in", Entries: []SignIn{{Name: "Late"}}}).Back
	if size := len(fmt.Sprint(back)); size > 100 {
		t.Errorf("undoing one sign-in takes %d bytes", size)
	}
}

func TestANullKeyIsAMissingKey(t *testing.T) {
	file := withoutScenario(1, 2, 1)
	item(file, "players", 0)["until"], item(file, "players", 1)["away"] = nil, nil
	if desk := act(t, file, Action{Do: "pair", Round: 1}).Desk; len(desk.Games) != 1 || !desk.Players[0].IsPresent {
		t.Errorf("got %+v", desk)
	}
}
