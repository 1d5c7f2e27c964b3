package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestTypedTotalsAreDecidedByTheScenario(t *testing.T) {
	const lines, bombs, prisoners = "warhammer-v8/lignes-de-bataille", "confrontation-2007/les-bombes", "warhammer-v8/6-prisonniers"
	for _, c := range []struct{ scenario, a, b, want string }{
		{lines, `"headline": 850`, `"headline": 800`, "draw"},
		{lines, `"headline": 1850`, `"headline": 800`, "p"},
		{"warhammer-v8/bravoure-et-courage", `"headline": 6`, `"headline": 4`, "draw"},
		{bombs, `"pv": 1`, `"pv": 2`, "q"},
		{bombs, `"pv": -1`, `"pv": 2`, "refused"},
		{bombs, `"pv": 1.5`, `"pv": 1`, "refused"},
		{bombs, `"pv": 1, "pa_lost": 9999`, `"pv": 2`, "refused"},
		{prisoners, `"headline": 9`, `"headline": 5`, "refused"},
	} {
		event := `{"version": 2, "players": [{"id": "p"}, {"id": "q"}], "rounds": [{"scenario": "` + c.scenario + `",
			"games": [{"table": 1, "players": {"a": "p", "b": "q"}, "totals": {"a": {` + c.a + `}, "b": {` + c.b + `}}}]}]}`
		out, _, status := run(event, "tournament", "standings", "-", "--json")
		var standings struct {
			Standings []struct {
				Rank   int
				Player string
			}
		}
		got := "refused"
		if status == 0 && json.Unmarshal([]byte(out), &standings) == nil {
			got = standings.Standings[0].Player
			if standings.Standings[1].Rank == 1 {
				got = "draw"
			}
		}
		if got != c.want {
			t.Errorf("%s, %s against %s: got %s, want %s", c.scenario, c.a, c.b, got, c.want)
		}
	}
}

func TestAKeeperIsPlayedByTwoAtATournament(t *testing.T) {
	paired, complaint, status := run(`{"version": 2, "players": [{"id": "p"}, {"id": "q"}], "rounds": [{"scenario": "relay-nine/the-keeper"}]}`, "tournament", "pair", "-", "--json")
	if status != 0 || strings.Count(paired, `"p"`) != 2 || !strings.Contains(paired, `"keeper"`) {
		t.Errorf("got %s%s", paired, complaint)
	}
}
