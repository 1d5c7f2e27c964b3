package scenario

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/problem/problemtest"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const opening = `tracks: {pv: {label: VP}}
facts:
  hills: {kind: control, count: 3, label: Hill}
  kills: {kind: count, each: true, label: Kills}
`

func read(files fstest.MapFS) (*Scenario, []problem.Problem) {
	problems := &problem.List{}
	var pack *source.Node
	if files["pack.yaml"] != nil {
		pack = source.YAML(files, "pack.yaml", problems)
	}
	own := source.YAML(files, "scenario.yaml", problems)
	if own == nil {
		return nil, problems.Sorted()
	}
	s := Read("club/ford", own, pack, problems)
	return s, problems.Sorted()
}

func TestMistakesAreReportedOnTheirLine(t *testing.T) {
	problemtest.Run(t, "testdata/mistakes.txt", "-- scenario.yaml --\n"+opening, func(files fstest.MapFS) []problem.Problem {
		_, problems := read(files)
		return problems
	})
}

func sheetOf(text string) fstest.MapFS { return fstest.MapFS{"scenario.yaml": {Data: []byte(text)}} }

func wells(t testing.TB) string {
	data, err := os.ReadFile("testdata/wells.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRoundsSumsAndHiddenFactsScoreAsTheirExampleSays(t *testing.T) {
	if _, problems := read(sheetOf(wells(t))); problems != nil {
		t.Error(problems)
	}
	if _, problems := read(sheetOf(strings.Replace(wells(t), "total: 9", "total: 8", 1))); len(problems) != 1 {
		t.Errorf("a wrong total gives %v", problems)
	}
}

func TestGamesAreRefusedWithTheirCause(t *testing.T) {
	s, problems := read(sheetOf(`
sides: {a: A, b: B, c: C}
min_players: 2
tracks: {pv: {label: VP}}
facts:
  hills: {kind: control, count: 2, label: x}
  gems: {kind: count, each: true, total: 5, label: x}
  gap: {kind: number, label: x}
  dusk: {kind: flag, label: x}
score: [{track: pv, per: held(hills) + gems, when: dusk or gap > 1, text: x}]
`))
	if problems != nil {
		t.Fatal(problems)
	}
	for record, want := range map[string]string{
		`{"facts": {"gap": "far"}}`:                                             "not_number",
		`{"facts": {"gap": "1,000"}}`:                                           "ambiguous_number",
		`{"facts": {"dusk": 2}}`:                                                "not_flag",
		`{"names": {"a": []}}`:                                                  "not_text",
		`{"facts": {"hills": "a"}}`:                                             "not_list",
		`{"facts": {"gems": 3}}`:                                                "not_object",
		`{"facts": {"hills": ["a", "a", "a"]}}`:                                 "too_many_entries",
		`{"facts": {"gems": {"a": 3, "b": 3}}}`:                                 "over_total",
		`{"absent": {"c": true}, "facts": {"hills": ["c"]}}`:                    "absent_side",
		`{"absent": {"b": true, "c": true}}`:                                    "too_few_sides",
		`{"overrides": {"pv-1": {"a": 1}}, "override_lines": {"pv-1": "gone"}}`: "override_lost",
	} {
		var game any
		if err := json.Unmarshal([]byte(record), &game); err != nil {
			t.Fatal(err)
		}
		if _, refusal := s.Sheet.Score(game, i18n.English); refusal == nil || refusal.Code != want {
			t.Errorf("%s: got %#v, want %s", record, refusal, want)
		}
	}
}

// A sheet that passes the checks never stops the calculator.
func FuzzSheet(f *testing.F) {
	f.Add(wells(f))
	f.Add(opening + "control: {label: x, figures: {n: {sum: 1}}, decide: [{holds: most(n), text: x}]}\nscore: [{track: pv, per: kills + held(hills), text: x}]")
	f.Fuzz(func(t *testing.T, text string) {
		s, problems := read(sheetOf(text))
		if problems != nil || s == nil {
			return
		}
		if result, refusal := s.Sheet.Score(map[string]any{}, i18n.French); refusal == nil && len(result.Sides) < 2 {
			t.Errorf("a result for %d sides", len(result.Sides))
		}
	})
}

func TestTheFactPastTheLimitIsNamed(t *testing.T) {
	text := "facts:\n"
	for i := range maxFacts + 5 {
		text += fmt.Sprintf("  hill%d: {kind: flag, label: x}\n", i)
	}
	_, problems := read(fstest.MapFS{"scenario.yaml": {Data: []byte(text)}})
	isExpected := func(p problem.Problem) bool { return p.Code == "many_facts" && p.Line == maxFacts+2 }
	if !slices.ContainsFunc(problems, isExpected) {
		t.Errorf("got %v", problems)
	}
}
