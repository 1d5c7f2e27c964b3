package source

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

func problemsOf(text string) (found []string) {
	problems := &problem.List{}
	Parse("a.yaml", text, 0, problems)
	for _, p := range problems.Sorted() {
		found = append(found, fmt.Sprint(p.Line, " ", p.Code))
	}
	return found
}

var slips = [][2]string{
	{"a: 1\nlabel: Round 2: dusk\nb: 2", "2 yaml_colon"},
	{"a: 1\nb: {c: 1\nd: 2", "2 yaml_open"},
	{"a: 1\nb: {c: [1, 2}\nd: 2", "2 yaml_open"},
	{"a: 1\nb: \"open\nd: 2", "2 yaml_open"},
	{"a: 1\nb: {c: 1}}\nd: 2", "2 yaml_closed"},
	{"a: 1\nb:2\nc: 3", "2 yaml_space"},
	{"a: 1\nscore\n  - b: 3", "2 yaml_no_colon"},
	{"a: 1\nb: @home\nc: 3", "2 yaml_sign"},
	{"a:\n  b: 1\n c: 2\n  d: 3", "3 yaml_outdent"},
	{"text: Hold objective #1 at the end", "1 hash"},
	{"a: 1 # a comment\nb: \"x #1\"\nc: x # 2 of them", ""},
	{"a: Hold\n  objective #1 at the end", "2 hash"},
	{"a: Kill unit # 2 first", "1 hash"},
	{"a: Hold it\n#1 is a comment\nb: 2", ""},
	{"a: 1\nb: {fr: Tenir #1, en: Hold #1}\nc: 2", "2 hash"},
	{"a: 1\nb: 'L'île'\nc: 2", "2 yaml_apostrophe"},
	{"a: 1\nb: \"a\\d\"\nc: 2", "2 yaml_backslash"},
	{"a: 1\nb: {{title}}\nc: 2", "2 yaml_sign"},
	{"a: !Hold it\nb: 1\nc: 2", "1 needs_quotes"},
	{"a:\n  b: 1\n c:\n    d: 3", "3 yaml_outdent"},
	{"a: 1\n\tb: 2", "2 tab"},
	{"a: 1\na: 2", "2 repeated_key"},
	{"a: *b", "1 unknown_alias"},
	{"a: 1\n---\nb: 2", "2 second_document"},
}

func TestASlipIsNamedOnItsLine(t *testing.T) {
	for _, c := range slips {
		if got := strings.Join(problemsOf(c[0]), ", "); got != c[1] {
			t.Errorf("%q: got %q, want %q", c[0], got, c[1])
		}
	}
}

// slipOnEachLine spoils a real sheet one line at a time. What is refused must be named on that line.
func slipOnEachLine(t *testing.T, slip func(line string) string, code string, fewestRefused int) {
	t.Helper()
	data, err := os.ReadFile("../../../templates/starters/example/scenario.yaml")
	if err != nil {
		t.Fatal(err)
	}
	lines, refused := strings.Split(string(data), "\n"), 0
	for i, line := range lines {
		lines[i] = slip(line)
		got := problemsOf(strings.Join(lines, "\n"))
		lines[i] = line
		if got != nil && got[0] != fmt.Sprint(i+1, " ", code) {
			t.Errorf("line %d, %q: got %v", i+1, line, got)
		}
		refused += len(got)
	}
	if refused < fewestRefused {
		t.Errorf("only %d lines were refused", refused)
	}
}

func TestOneSpaceTooManyIsFoundOnAnyLine(t *testing.T) {
	slipOnEachLine(t, func(line string) string { return " " + line }, "yaml_indent", 20)
}

func TestOneSpaceTooFewIsFoundOnItsLine(t *testing.T) {
	slipOnEachLine(t, func(line string) string { return strings.TrimPrefix(line, " ") }, "yaml_outdent", 15)
}

func TestSeveralMappingsMerge(t *testing.T) {
	root := Parse("a.yaml", "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  <<: [*a, *b]\n  x: 3", 0, &problem.List{})
	if got := fmt.Sprint(root.Get("c").Data()); got != "map[x:3 y:1 z:2]" {
		t.Error(got)
	}
}

func FuzzSlips(f *testing.F) {
	for _, c := range slips {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = Clean(strings.ToValidUTF8(text, ""))
		problems := &problem.List{}
		Parse("a.yaml", text, 0, problems)
		for _, p := range problems.Sorted() {
			if p.Line < 1 || p.Message.FR == p.Message.EN {
				t.Error(p)
			}
		}
	})
}
