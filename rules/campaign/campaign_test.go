package campaign

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

type object = map[string]any

// decode reads YAML as a JSON decoder would give it.
func decode(t testing.TB, text string) (value any) {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		t.Fatal(text, err)
	}
	return value
}

// newRecord starts a campaign on the island that the site ships.
func newRecord(t testing.TB, factions string) object {
	data, err := os.ReadFile("../../content/la-porte-de-l-enfer/campagne/campaign.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return object{"version": 1.0, "island": decode(t, string(data)).(object)["island"], "factions": decode(t, "["+factions+"]"), "log": []any{}}
}

// position draws the forces as "cliffs 0:600*", with a star for each leader and a ? for those in hiding.
func position(c *Campaign) string {
	var all []string
	for _, f := range c.Forces {
		s := fmt.Sprintf("%s %d:%d%s", f.Territory, f.Faction, f.PA, strings.Repeat("*", len(f.Leaders)))
		if f.Hidden {
			s += "?"
		}
		all = append(all, s)
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

// play runs a script. A line is an action, which "! code" expects to be refused, or "= position".
func play(t *testing.T, factions, script string) *Campaign {
	t.Helper()
	record := newRecord(t, factions)
	c, refusal := Replay(record, i18n.English)
	if refusal != nil {
		t.Fatal(refusal)
	}
	for line := range strings.Lines(strings.TrimSpace(script)) {
		line, code, _ := strings.Cut(strings.TrimSpace(line), " ! ")
		if want, isPosition := strings.CutPrefix(line, "= "); isPosition {
			if got := position(c); got != want {
				t.Fatalf("want %s\n got %s", want, got)
			}
			continue
		}
		log := record["log"].([]any)
		record["log"] = append(log, decode(t, "{do: "+line+"}"))
		c, refusal = Replay(record, i18n.English)
		if refusal != nil && refusal.Code != code || refusal == nil && code != "" {
			t.Fatalf("%s: want refusal %q, got %v", line, code, refusal)
		}
		if refusal != nil {
			record["log"] = log
		}
	}
	return c
}

const rivals = "{people: yakusa}, {people: invaders, territory: southern}"

// The source's example of deployment.
const cliffsAttacked = `
	order, faction: 0, from: cliffs, to: haunted, pa: 200
	march
	reinforce, faction: 0, territory: cliffs, dice: [3]
	reinforce, faction: 0, territory: haunted, dice: [6]
	reinforce, faction: 1, territory: southern
	end_day
	= cliffs 0:430*, haunted 0:250, southern 1:600*
	order, faction: 0, from: haunted, to: cliffs, pa: 250
	order, faction: 1, from: southern, to: cliffs, pa: 600, leaders: [leader]
	march`

func TestTheCliffsAreDefendedFromTwoZones(t *testing.T) {
	c := play(t, rivals, cliffsAttacked)
	got := fmt.Sprintf("%s %+v", c.Battles[0].Territory, c.Battles[0].Sides)
	want := "cliffs [{Faction:0 PA:680 Leaders:[yakusa] Garrison:true Spare:false From:[haunted]} {Faction:1 PA:600 Leaders:[leader] Garrison:false Spare:false From:[southern]}]"
	if got != want || c.Holder("cliffs") != Nobody {
		t.Errorf("got %s", got)
	}
}

// The source's examples of summoning: 65 and 60 apart, 120 together.
func TestSorcerersSummonApartOrTogether(t *testing.T) {
	const factions = "{people: pandemonium, territory: pits}, {people: yakusa}"
	play(t, factions, `
		order, faction: 0, from: pits, to: mount, pa: 300, leaders: [janos]
		order, faction: 0, from: pits, to: valley, pa: 100, leaders: [lonua]
		march
		reinforce, faction: 0, territory: mount, dice: [3, 5] ! dice
		reinforce, faction: 0, territory: mount, dice: [3], spent: 66 ! overspent
		reinforce, faction: 0, territory: mount, dice: [3]
		reinforce, faction: 0, territory: mount, dice: [3] ! not_due
		reinforce, faction: 0, territory: valley, dice: [5]
		end_day ! levies_due
		= cliffs 1:600*, mount 0:365*, valley 0:160*`)
	play(t, factions, `
		march
		revive, faction: 0, territory: pits, die: 6, pa: 50 ! none_dead
		reinforce, faction: 0, territory: pits, dice: [3, 4]
		reinforce, faction: 1, territory: cliffs, dice: [4], spent: 35
		= cliffs 1:635*, pits 0:520**`)
}

func TestIllegalOrdersAreRefused(t *testing.T) {
	play(t, rivals, `
		order, faction: 0, from: cliffs, to: mount, pa: 100 ! no_border
		order, faction: 0, from: cliffs, to: cliffs, pa: 100 ! no_border
		order, faction: 0, from: mount, to: pits, pa: 100 ! no_force
		order, faction: 2, from: cliffs, to: haunted, pa: 100 ! too_large
		order, faction: 0, from: cliffs, to: haunted, pa: 600 ! leader_alone
		order, faction: 0, from: cliffs, to: haunted, pa: 400, leaders: [yakusa]
		order, faction: 0, from: cliffs, to: southern, pa: 201 ! too_few_left
		order, faction: 0, from: cliffs, to: southern, pa: 100, leaders: [yakusa] ! leader_away
		order, faction: 0, from: haunted, to: pits, pa: 400 ! no_force
		end_day ! wrong_step
		cancel, order: 1 ! no_order
		cancel, order: 0
		march
		= cliffs 0:600*, southern 1:500*`)
}

func TestForcesCrossWithoutFighting(t *testing.T) {
	c := play(t, rivals, `
		order, faction: 0, from: cliffs, to: southern, pa: 600, leaders: [yakusa]
		order, faction: 1, from: southern, to: cliffs, pa: 500, leaders: [leader]
		march
		reinforce, faction: 1, territory: cliffs ! not_due
		= cliffs 1:500*, southern 0:600*`)
	if len(c.Battles) > 0 || c.Step != Reinforcements || c.Holder("cliffs") != 1 {
		t.Errorf("%+v", c)
	}
}

func TestControlTakesFiftyPA(t *testing.T) {
	for survivors, holder := range map[int]int{49: Nobody, 50: 1} {
		c := play(t, rivals, cliffsAttacked+fmt.Sprintf(`
			battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 681}, {faction: 1, pa: 9}] ! more_survivors
			battle, territory: cliffs, first: [1], survivors: [{faction: 1, pa: 9}] ! each_side
			battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 9}, {faction: 1, pa: 0}] ! dead_winner
			battle, territory: cliffs, survivors: [{faction: 0, pa: 9}, {faction: 1, pa: 9}] ! no_winner
			battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 100}, {faction: 1, pa: %d}]`, survivors))
		if c.Holder("cliffs") != holder {
			t.Errorf("%d PA: held by %d", survivors, c.Holder("cliffs"))
		}
	}
}

func TestGuerrillasWaitForAFriend(t *testing.T) {
	c := play(t, rivals, `
		order, faction: 0, from: cliffs, to: haunted, pa: 100
		order, faction: 1, from: southern, to: cliffs, pa: 500, leaders: [leader]
		march
		battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 200}, {faction: 1, pa: 400}]
		hide, faction: 0, from: cliffs
		reinforce, faction: 0, territory: cliffs, dice: [1] ! not_due
		reinforce, faction: 0, territory: haunted, dice: [1]
		end_day
		= cliffs 0:200*?, cliffs 1:400*, haunted 0:130
		order, faction: 0, from: cliffs, to: haunted, pa: 50 ! hidden
		order, faction: 0, from: haunted, to: cliffs, pa: 130
		march`)
	if side := c.Battles[0].Sides[0]; side.PA != 330 || side.Garrison || len(side.Leaders) != 1 {
		t.Errorf("%+v", side)
	}
}

func TestRetreatsWaitForEveryBattle(t *testing.T) {
	c := play(t, "{people: pandemonium}, {people: yakusa, territory: pits}, {people: invaders, territory: cove}", `
		order, faction: 1, from: pits, to: mount, pa: 300
		order, faction: 1, from: pits, to: valley, pa: 100
		order, faction: 2, from: cove, to: valley, pa: 300
		march
		battle, territory: mount, first: [1], survivors: [{faction: 0, pa: 150}, {faction: 1, pa: 200}]
		disband, faction: 0, from: mount ! wrong_step
		battle, territory: valley, first: [1], survivors: [{faction: 1, pa: 60}, {faction: 2, pa: 90}]
		retreat, faction: 0, from: mount, to: pits ! no_refuge
		hide, faction: 0, from: mount ! no_guerrillas
		disband, faction: 2, from: valley ! can_retreat
		retreat, faction: 2, from: valley, to: pits ! no_refuge
		retreat, faction: 2, from: valley, to: cove
		disband, faction: 0, from: mount
		= cove 2:290*, mount 1:200, pits 1:200*, valley 1:60`)
	if f := c.Factions[0]; !f.Eliminated || f.Lost != 400 || c.Step != Reinforcements {
		t.Errorf("%+v", f)
	}
}

func TestAfterADrawOnlyTheGarrisonStays(t *testing.T) {
	play(t, rivals, cliffsAttacked+`
		battle, territory: cliffs, first: [0, 1], survivors: [{faction: 0, pa: 100}, {faction: 1, pa: 100}]
		hide, faction: 0, from: cliffs ! not_beaten
		retreat, faction: 1, from: cliffs, to: haunted
		= cliffs 0:100*, haunted 1:100*`)
}

func TestResurrectionReplacesSummoning(t *testing.T) {
	play(t, "{people: pandemonium}, {people: yakusa, territory: pits}", `
		order, faction: 1, from: pits, to: mount, pa: 100
		march
		battle, territory: mount, first: [0], survivors: [{faction: 0, pa: 400, killed: [janos]}, {faction: 1, pa: 0}] ! free_death
		battle, territory: mount, first: [0], survivors: [{faction: 0, pa: 200, killed: [janos]}, {faction: 1, pa: 0}]
		revive, faction: 0, territory: mount, die: 3
		reinforce, faction: 0, territory: mount, dice: [6] ! not_due
		reinforce, faction: 1, territory: pits, dice: [1]
		end_day
		march
		revive, faction: 0, territory: mount, die: 4 ! no_value
		revive, faction: 0, territory: mount, die: 4, pa: 150
		= mount 0:350**, pits 1:530*`)
}

func TestToboMahtaStaysDead(t *testing.T) {
	const fight = `
		order, faction: 1, from: southern, to: haunted, pa: 100
		march
		battle, territory: haunted, first: [0], survivors: [{faction: 0, pa: 500}, {faction: 1, pa: 0}], slain: [tobo_mahta]`
	c := play(t, "{people: yakusa, territory: haunted}, {people: invaders, territory: southern}", fight+`
		reinforce, faction: 0, territory: haunted, dice: [1]
		reinforce, faction: 1, territory: southern
		end_day`+fight+" ! unknown_value")
	if len(c.Monsters("haunted")) > 0 {
		t.Error("he is back")
	}
}

func TestALeaderlessFactionLastsWhileItHoldsLand(t *testing.T) {
	for pa, want := range map[int]Step{50: Reinforcements, 49: Over} {
		c := play(t, rivals, cliffsAttacked+fmt.Sprintf(`
			battle, territory: cliffs, first: [0], survivors: [{faction: 0, pa: 300}, {faction: 1, pa: %d, killed: [leader]}]
			retreat, faction: 1, from: cliffs, to: southern`, pa))
		if c.Step != want || (c.Winner == 0) != (want == Over) {
			t.Errorf("%d PA: %s, won by %d", pa, c.Step, c.Winner)
		}
	}
}

func TestTheWholeIslandWinsDespiteGuerrillas(t *testing.T) {
	day := "\nreinforce, faction: 1, territory: southern\nend_day\n"
	c := play(t, "{people: yakusa}, {people: invaders, territory: southern, pa: 900}", `
		order, faction: 1, from: southern, to: cliffs, pa: 300
		order, faction: 1, from: southern, to: cove, pa: 50
		order, faction: 1, from: southern, to: haunted, pa: 50
		order, faction: 1, from: southern, to: valley, pa: 150
		march
		battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 200}, {faction: 1, pa: 200}]
		hide, faction: 0, from: cliffs`+day+
		"order, faction: 1, from: valley, to: pits, pa: 100\nmarch"+day+
		"order, faction: 1, from: pits, to: mount, pa: 50\nmarch"+day+"march ! wrong_step")
	if c.Winner != 1 || c.Day != 3 || c.Factions[0].Eliminated {
		t.Errorf("%+v", c)
	}
}

func TestStarts(t *testing.T) {
	const cove, southern = "{people: invaders, territory: cove}, ", "{people: invaders, territory: southern}, "
	for factions, want := range map[string]string{
		"{people: yakusa}": "few_factions",
		"{people: yakusa}, {people: yakusa, territory: mount}":        "too_many_factions",
		cove + southern + cove + cove:                                 "too_many_factions",
		cove + "{people: invaders, territory: mount}":                 "no_beach",
		cove + "{people: invaders}":                                   "missing",
		cove + cove + southern:                                        "taken",
		cove + cove:                                                   "taken",
		cove + "{people: yakusa, territory: cove}":                    "taken",
		"{people: yakusa, name: Al}, {people: pandemonium, name: Al}": "same_name",
	} {
		if c, refusal := Replay(newRecord(t, factions), i18n.French); c != nil || refusal.Code != want {
			t.Errorf("%s: want %s, got %v", factions, want, refusal)
		}
	}
	c := play(t, cove+southern+cove, "march")
	if sides := c.Battles[0].Sides; !sides[0].Garrison || !sides[1].Spare {
		t.Errorf("a shared beach: %+v", sides)
	}
	c = play(t, southern+cove+"{people: yakusa, territory: cove}", "march")
	if sides := c.Battles[0].Sides; !sides[0].Spare || !sides[1].Garrison {
		t.Errorf("a landing among islanders: %+v", sides)
	}
}

func TestTheRefereeChangesTheIsland(t *testing.T) {
	island := newRecord(t, "")["island"].(object)
	island["borders"] = decode(t, "[[cliffs, mount]]")
	island["peoples"].([]any)[0].(object)["recruits"] = decode(t, "[1, 2, 3, 4, 5, 6]")
	changed, _ := json.Marshal(island)
	play(t, rivals, "amend, island: "+strings.ReplaceAll(string(changed), "tobo_mahta", "kraken")+" ! other_island\namend, island: "+string(changed)+`
		order, faction: 0, from: cliffs, to: haunted, pa: 100 ! no_border
		order, faction: 0, from: cliffs, to: mount, pa: 100
		amend, island: `+string(changed)+` ! orders_written
		march
		reinforce, faction: 0, territory: mount, dice: [5]
		= cliffs 0:500*, mount 0:105, southern 1:500*`)
}

func TestOnlyABattleThatIsDueTakesAResult(t *testing.T) {
	play(t, rivals+", {people: pandemonium}", `
		order, faction: 1, from: southern, to: cliffs, pa: 300
		march
		battle, territory: southern, first: [1], survivors: [{faction: 0, pa: 100}, {faction: 1, pa: 200}] ! no_battle
		battle, territory: cliffs, first: [2], survivors: [{faction: 0, pa: 100}, {faction: 1, pa: 200}] ! not_fighting
		battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 100}, {faction: 1, pa: 200}]`)
}

func TestAWrongIslandIsRefused(t *testing.T) {
	for code, spoil := range map[string]func(island object){
		"not_border": func(island object) { island["borders"] = decode(t, "[[cliffs, cliffs]]") },
		"not_table":  func(island object) { island["peoples"].([]any)[0].(object)["recruits"] = decode(t, "[1, 2, 3]") },
	} {
		record := newRecord(t, rivals)
		spoil(record["island"].(object))
		if _, refusal := Replay(record, i18n.English); refusal == nil || refusal.Code != code {
			t.Errorf("want %s, got %v", code, refusal)
		}
	}
}
