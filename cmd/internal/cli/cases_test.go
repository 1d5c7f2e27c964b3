package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// covers reports whether got has all that want has.
func covers(got, want any) bool {
	wanted, isObject := want.(map[string]any)
	if !isObject {
		return got == want
	}
	have, _ := got.(map[string]any)
	for key, value := range wanted {
		if member, there := have[key]; !there || !covers(member, value) {
			return false
		}
	}
	return true
}

// The cases are model-labelled from the sources, apart from the sheets.
func TestEveryCaseGivesItsResult(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*.jsonl")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	// Frozen: a referee's override of each bundled line that a case scores, with the totals that version 1 gave.
	for _, file := range append(files, "testdata/overrides-v1.jsonl") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			type known struct {
				Game, Input json.RawMessage
				Expect      any
				Refused     bool
			}
			var cases []known
			command, input := "score", ""
			for line := range strings.Lines(string(data)) {
				var c known
				if err := json.Unmarshal([]byte(line), &c); err != nil {
					t.Fatal(err)
				}
				if c.Input != nil {
					command = "control"
				}
				cases, input = append(cases, c), input+string(c.Game)+string(c.Input)+"\n"
			}
			out, _, _ := run(input, command, "--json", "-")
			answers := strings.Split(strings.TrimSpace(out), "\n")
			if len(answers) != len(cases) {
				t.Fatalf("%d answers to %d cases", len(answers), len(cases))
			}
			for i, c := range cases {
				var got map[string]any
				if err := json.Unmarshal([]byte(answers[i]), &got); err != nil {
					t.Fatal(err)
				}
				if refused := got["refusal"] != nil; refused != c.Refused || !refused && !covers(got, c.Expect) {
					t.Errorf("line %d: want %v (refused: %v), got %s", i+1, c.Expect, c.Refused, answers[i])
				}
			}
		})
	}
}
