package campaign

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// propose gives an action that suits the step. It is not always legal.
func propose(c *Campaign, r *rand.Rand) object {
	one := func(ids []string) string { return ids[r.IntN(len(ids))] }
	some := func(ids []string) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(string) bool { return r.IntN(3) > 0 })
	}
	f := c.Forces[r.IntN(len(c.Forces))]
	switch c.Step {
	case Orders:
		if r.IntN(5) == 0 {
			return object{"do": "march"}
		}
		return object{"do": "order", "faction": f.Faction, "from": f.Territory, "to": one(c.Neighbours(f.Territory)), "pa": min(f.PA, 1+r.IntN(2*f.PA)), "leaders": some(f.Leaders)}
	case Battles:
		b := c.Battles[r.IntN(len(c.Battles))]
		var first, survivors []any
		for _, s := range b.Sides {
			if r.IntN(2) == 0 {
				first = append(first, s.Faction)
			}
			survivors = append(survivors, object{"faction": s.Faction, "pa": max(0, r.IntN(s.PA+20)-19), "killed": some(s.Leaders)})
		}
		return object{"do": "battle", "territory": b.Territory, "first": first, "survivors": survivors, "slain": some(c.Monsters(b.Territory))}
	case Retreats:
		if r.IntN(3) == 0 {
			return object{"do": one([]string{"hide", "disband"}), "faction": f.Faction, "from": f.Territory}
		}
		return object{"do": "retreat", "faction": f.Faction, "from": f.Territory, "to": one(c.Neighbours(f.Territory))}
	}
	if len(c.Levies) == 0 {
		return object{"do": "end_day"}
	}
	levy := c.Levies[r.IntN(len(c.Levies))]
	if levy.Revives != "" && r.IntN(2) == 0 {
		return object{"do": "revive", "faction": levy.Faction, "territory": levy.Territories[0], "die": 1 + r.IntN(6), "pa": 90}
	}
	var dice []int
	for range levy.Dice {
		dice = append(dice, 1+r.IntN(6))
	}
	return object{"do": "reinforce", "faction": levy.Faction, "territory": one(levy.Territories), "dice": dice}
}

func checkBooks(t *testing.T, c *Campaign) {
	t.Helper()
	for i, faction := range c.Factions {
		pa, leaders := 0, slices.Clone(faction.Dead)
		for _, f := range c.Forces {
			if f.Faction == i {
				pa, leaders = pa+f.PA, append(leaders, f.Leaders...)
			}
		}
		slices.Sort(leaders)
		if pa != faction.Start+faction.Received-faction.Lost || !slices.Equal(leaders, slices.Sorted(slices.Values(ids(c.people(i).leaders)))) {
			t.Fatalf("%+v has %d PA and leaders %v: %s", faction, pa, leaders, position(c))
		}
	}
	// Invaders may share a beach until the first march.
	if c.Step == Battles || c.Step == Retreats || c.Step == Orders && c.Day == 1 {
		return
	}
	for i, f := range c.Forces {
		for _, other := range c.Forces[:i] {
			if f.Territory == other.Territory && (f.Faction == other.Faction || !f.Hidden && !other.Hidden) {
				t.Fatalf("%s is shared: %s", f.Territory, position(c))
			}
		}
	}
}

// randomCampaign plays step by step, checking the books as it goes, and gives its record and its last state.
func randomCampaign(t *testing.T, seed uint64, seen map[string]int) (object, *Campaign) {
	r := rand.New(rand.NewPCG(seed, 7))
	record := newRecord(t, "{people: yakusa}, {people: pandemonium}, {people: invaders, territory: cove}, {people: invaders, territory: southern}, {people: invaders, territory: cove}")
	record["factions"] = record["factions"].([]any)[:2+r.IntN(4)]
	c, _ := Replay(record, i18n.English)
	for c.Step != Over && c.Day < 15 {
		data, _ := json.Marshal(propose(c, r))
		var action object
		if err := json.Unmarshal(data, &action); err != nil {
			t.Fatal(err)
		}
		in := rules.NewInput(action, i18n.English)
		c.play(in)
		if in.Refusal() == nil {
			record["log"] = append(record["log"].([]any), action)
			seen[action["do"].(string)]++
			c.Played++
		}
		checkBooks(t, c)
	}
	seen[string(c.Step)]++
	return record, c
}

// The replay never meets the refused actions, so it also shows that a refusal changes nothing.
func TestRandomCampaignsKeepTheirBooks(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(200) {
		record, played := randomCampaign(t, seed, seen)
		if replayed, refusal := Replay(record, i18n.English); refusal != nil || !reflect.DeepEqual(replayed, played) {
			t.Fatalf("seed %d: the replay differs (%v)", seed, refusal)
		}
	}
	for _, kind := range []string{"battle", "retreat", "hide", "disband", "reinforce", "revive", "over"} {
		if seen[kind] == 0 {
			t.Errorf("no campaign met %q", kind)
		}
	}
}

func FuzzReplay(f *testing.F) {
	record := newRecord(f, rivals)
	record["log"] = decode(f, `[{do: order, faction: 1, from: southern, to: cliffs, pa: 400}, {do: march},
		{do: battle, territory: cliffs, first: [1], survivors: [{faction: 0, pa: 90, killed: [yakusa]}, {faction: 1, pa: 300}]},
		{do: retreat, faction: 0, from: cliffs, to: haunted}, {do: reinforce, faction: 0, territory: haunted, dice: [2]},
		{do: reinforce, faction: 1, territory: southern, spent: 50}, {do: end_day}]`)
	seed, _ := json.Marshal(record)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		var record any
		if json.Unmarshal(data, &record) != nil {
			return
		}
		if c, refusal := Replay(record, i18n.French); c != nil {
			checkBooks(t, c)
		} else if refusal.Message == "" {
			t.Error("a refusal without a reason")
		}
	})
}
