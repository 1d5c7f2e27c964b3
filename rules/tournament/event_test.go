package tournament

import (
	"encoding/json"
	"testing"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

func TestEventFilesAreRefusedWithTheirCause(t *testing.T) {
	sheets := map[string]*rules.Sheet{"duel": duel, "melee": {Sides: []rules.Side{{ID: "a"}, {ID: "b"}, {ID: "c"}}}}
	round := func(games string) string { return `"rounds": [{"scenario": "duel", "games": [` + games + `]}]` }
	const first = `{"table": 1, "players": {"a": "p", "b": "q"}}`
	for change, want := range map[string]string{
		`"players": [{"id": "p"}, {"id": "p"}]`:                           "same_player",
		`"ranking": [{"figure": "difference"}, {"figure": "difference"}]`: "same_figure",
		`"date": "14/03/2026"`:                                            "not_a_date",
		`"rounds": [{"scenario": "lost"}]`:                                "unknown_scenario",
		`"rounds": [{"scenario": "melee"}]`:                               "not_for_two",
		round(`{"table": 1, "players": {"a": "p", "b": "z"}}`):            "unknown_player",
		round(first + `, {"table": 2, "players": {"a": "p", "b": "r"}}`):  "plays_twice",
		round(first + `, {"table": 1, "players": {"a": "r", "b": "s"}}`):  "same_table",
	} {
		var file any
		text := `{"version": 1, "players": [{"id": "p"}, {"id": "q"}, {"id": "r"}, {"id": "s"}], ` + round(first) + `, ` + change + `}`
		if err := json.Unmarshal([]byte(text), &file); err != nil {
			t.Fatal(err)
		}
		_, refusal := Read(file, func(path string) *rules.Sheet { return sheets[path] }, i18n.English)
		if refusal == nil || refusal.Code != want {
			t.Errorf("%s: got %#v, want %s", change, refusal, want)
		}
	}
}

func TestTwoResultsAndALastRoundAreRefused(t *testing.T) {
	file := newEvent(1, 2, 1)
	item(file, "rounds", 0)["games"] = []any{object{"table": 1.0, "players": object{"a": "p0", "b": "p1"}, "forfeit": "a", "totals": object{}}}
	if refusal := read(t, file).Standings().Refusal(); refusal == nil || refusal.Code != "two_results" {
		t.Errorf("got %v", refusal)
	}
	if _, refusal := read(t, file).Pair(); refusal == nil || refusal.Code != "all_paired" {
		t.Errorf("got %v", refusal)
	}
}
