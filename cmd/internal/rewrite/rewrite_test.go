package rewrite

import (
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium"
)

func parse(t *testing.T, text string) *File {
	t.Helper()
	file, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func apply(t *testing.T, file *File, op, path, value string) *File {
	t.Helper()
	changed, err := file.Apply(Edit{op, path, json.RawMessage(value)})
	if err != nil {
		t.Fatalf("%s %s: %v", op, path, err)
	}
	return changed
}

func TestEdits(t *testing.T) {
	for _, c := range []struct{ before, op, path, value, after string }{
		{"rounds:  6 # six\n", "set", "rounds", "5", "rounds:  5 # six\n"},
		{"Rounds: 6", "set", "rounds", "5", "Rounds: 5"},
		{"# empty\n", "set", "table", "[48,36]", "# empty\ntable: [48, 36]\n"},
		{"a: \"\\u00e9\\\"\"\nb: 1\n", "set", "b", "2", "a: \"\\u00e9\\\"\"\nb: 2\n"},
		{"a: {x: é, y: 2}\n", "set", "a", `{"x":"é","z":"a, b #1"}`, "a: {x: é, z: \"a, b #1\"}\n"},
		{"a: Hill\n", "set", "a", `{"fr":"true","en":"3"}`, "a: {fr: \"true\", en: \"3\"}\n"},
		{"a: >-\n  long\n  text\nb: 1\n", "set", "a", `"short"`, "a: short\nb: 1\n"},
		{"facts: # none\n\nb: 1\n", "set", "facts.x", `{"kind":"flag"}`, "facts: # none\n  x: {kind: flag}\n\nb: 1\n"},
		{"b: 1\n", "insert", "map.objects.0", `{"at":[1,2]}`, "b: 1\nmap:\n  objects:\n    - {at: [1, 2]}\n"},
		{"s: []\n", "insert", "s.0", `{"a":1}`, "s:\n  - {a: 1}\n"},
		{"s:\n- a # one\n- b\n", "insert", "s.1", `"c"`, "s:\n- a # one\n- c\n- b\n"},
		{"s: [a, b]\n", "insert", "s.0", `"c"`, "s: [c, a, b]\n"},
		{"s:\n  - a: 1\n    b: 2\n", "remove", "s.0.a", "", "s:\n  - b: 2\n"},
		{"s: [a, b]\n", "remove", "s.1", "", "s: [a]\n"},
		{"s:\n  # first\n  - a\n  - b # second\n", "swap", "s.0", "", "s:\n  - b # second\n  # first\n  - a\n"},
		{"a: &x {n: 1}\nb: *x\n", "set", "b.n", "2", "a: &x {n: 1}\nb: {n: 2}\n"},
		{"a: &x {n: 1}\nb: *x\n", "remove", "a", "", "b: {n: 1}\n"},
		{"a: &x {n: {p: 1, q: 2}}\nb: {<<: *x}\n", "set", "b.n.p", "3", "a: &x {n: {p: 1, q: 2}}\nb: {<<: *x, n: {p: 3, q: 2}}\n"},
		{"s:\n  - a: 1\n", "type", "s.0", `"- a: 2\n  b: 3"`, "s:\n  - a: 2\n    b: 3\n"},
	} {
		if got := apply(t, parse(t, c.before), c.op, c.path, c.value).Text; got != c.after {
			t.Errorf("%s %s in %q gives %q, want %q", c.op, c.path, c.before, got, c.after)
		}
	}
}

func TestBrokenTextIsRefused(t *testing.T) {
	if _, err := parse(t, "a: 1\n").Apply(Edit{"type", "a", json.RawMessage(`"a: [1"`)}); err == nil {
		t.Error("an open bracket is taken")
	}
}

func TestTheLastEntryHasNoneToSwapWith(t *testing.T) {
	if _, err := parse(t, "a: [1, 2]\n").Apply(Edit{"swap", "a.1", nil}); err == nil || !strings.Contains(err.Error(), "“a.1”") {
		t.Errorf("got %v", err)
	}
}

func eachSheet(t *testing.T, try func(t *testing.T, file *File, entries []*entry, random *rand.Rand)) {
	names, _ := fs.Glob(scenarium.Files, "content/*/*/scenario.yaml")
	if len(names) == 0 {
		t.Fatal("no sheet")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			text, _ := fs.ReadFile(scenarium.Files, name)
			file := parse(t, string(text))
			var entries []*entry
			file.root.each(func(e *entry) {
				if e.parent != nil && !slices.Contains(e.path(), "<<") {
					entries = append(entries, e)
				}
			})
			random := rand.New(rand.NewPCG(1, 1))
			random.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
			try(t, file, entries, random)
		})
	}
}

func TestChangingOneNumberChangesOneLine(t *testing.T) {
	eachSheet(t, func(t *testing.T, file *File, entries []*entry, _ *rand.Rand) {
		numbers := slices.DeleteFunc(entries, func(e *entry) bool {
			_, isNumber := valueAt(file.value, e.path()).(float64)
			return !isNumber
		})
		for _, e := range numbers[:min(len(numbers), 8)] {
			path := strings.Join(e.path(), ".")
			before, after := strings.Split(file.Text, "\n"), strings.Split(apply(t, file, "set", path, "987").Text, "\n")
			changed := 0
			for i := range min(len(before), len(after)) {
				if before[i] != after[i] {
					changed++
				}
			}
			if changed != 1 || len(before) != len(after) {
				t.Errorf("%s changes %d lines", path, changed)
			}
		}
	})
}

func TestAnyEntryCanBeRetypedMovedOrRemoved(t *testing.T) {
	eachSheet(t, func(t *testing.T, file *File, entries []*entry, _ *rand.Rand) {
		texts := file.Entries(32)
		for _, e := range entries[:min(len(entries), 3)] {
			path, siblings := strings.Join(e.path(), "."), members(valueAt(file.value, e.parent.path()))
			typed, _ := json.Marshal(texts[path])
			if !same(apply(t, file, "type", path, string(typed)).value, file.value) {
				t.Errorf("%s changes when it is typed again", path)
			}
			if left := members(valueAt(apply(t, file, "remove", path, "").value, e.parent.path())); len(left) != len(siblings)-1 && e.parent.member("<<") == nil {
				t.Errorf("removing %s leaves %d of %d", path, len(left), len(siblings))
			}
			if place, _ := strconv.Atoi(e.key); e.parent.isList && place+1 < len(siblings) {
				if !same(apply(t, apply(t, file, "swap", path, ""), "swap", path, "").value, file.value) {
					t.Errorf("%s does not swap back", path)
				}
			}
		}
	})
}

func FuzzSet(f *testing.F) {
	f.Add("a: {b: [1, 2]} # c\nd:\n  - e: |\n      f\n", "a.b.1", "it's: #1")
	f.Fuzz(func(t *testing.T, text, path, words string) {
		file, err := Parse(text)
		if err != nil {
			return
		}
		file.Entries(4)
		value, _ := json.Marshal(words)
		for _, op := range []string{"set", "insert", "remove", "swap", "type"} {
			if changed, err := file.Apply(Edit{op, path, value}); (changed == nil) == (err == nil) {
				t.Errorf("%s gives %v and %v", op, changed, err)
			}
		}
	})
}
