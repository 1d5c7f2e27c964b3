package record

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
)

func anyValue(random *rand.Rand, depth int) any {
	switch kind := random.IntN(4 + 3*min(depth, 1)); {
	case kind < 4:
		return []any{nil, true, "a", 2.0}[kind]
	case kind == 4:
		list := []any{}
		for range random.IntN(4) {
			list = append(list, anyValue(random, depth-1))
		}
		return list
	}
	object := Object{}
	for range random.IntN(4) {
		object[[]string{"a", "b", "c", "1", "x.y", ""}[random.IntN(6)]] = anyValue(random, depth-1)
	}
	return object
}

func TestChangesLeadExactlyFromOneRecordToAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		from, to := anyValue(random, 3), anyValue(random, 3)
		before, _ := json.Marshal(from)
		got, _ := json.Marshal(Changed(from, Between(from, to)))
		after, _ := json.Marshal(from)
		if want, _ := json.Marshal(to); string(got) != string(want) || string(before) != string(after) {
			t.Fatalf("%s to %s gives %s, and leaves %s", before, want, got, after)
		}
	}
}

func TestUndoingAnAdditionNamesOneEntry(t *testing.T) {
	var event any = Object{"name": "Cup"}
	for range 300 {
		event = Added(event, "players", Object{"name": "North"})
	}
	if back := Between(Added(event, "players", Object{"name": "South"}), event); len(back) != 1 || back[0] != (Change{"players.300", nil}) {
		t.Errorf("got %v", back)
	}
}
