package content

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/problem/problemtest"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const opening = `tracks: {pv: {label: VP}}
facts:
  hills: {kind: control, count: 3, label: Hill}
  kills: {kind: count, each: true, label: Kills}
`

// pageWith gives a content folder of one page, with one of its files replaced.
func pageWith(name, text string) fstest.MapFS {
	files := fstest.MapFS{"club/ford/en.md": {Data: []byte("# Ford")}, "club/ford/fr.md": {Data: []byte("# Gué")}}
	files["club/ford/"+name] = &fstest.MapFile{Data: []byte(text)}
	return files
}

func TestMistakesAreReportedOnTheirLine(t *testing.T) {
	problemtest.Run(t, "testdata/mistakes.txt", "", func(files fstest.MapFS) []problem.Problem {
		_, problems := Load(files)
		return problems
	})
}

func TestInputPastALimitIsRefused(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	formula := func(text string) string { return opening + "score: [{track: pv, text: x, per: '" + text + "'}]" }
	for _, c := range []struct{ code, name, text string }{
		{"too_big", "en.md", strings.Repeat("word ", 110_000)},
		{"not_utf8", "fr.md", "# Gu\xe9"},
		{"not_utf8", "fr.md", "\xff\xfe#\x00 \x00G\x00"},
		{"too_nested", "en.md", strings.Repeat("> ", 5000)},
		{"too_marked", "en.md", strings.Repeat("*[", 50_000)},
		{"too_many_columns", "en.md", strings.Repeat("|a", 3000) + "\n" + strings.Repeat("|-", 3000)},
		{"too_expanded", "scenario.yaml", bomb},
		{"too_deep", "scenario.yaml", "a: " + strings.Repeat("[\n", 5000)},
		{"too_many", "scenario.yaml", strings.Repeat("- a\n", 5000)},
		{"too_long", "scenario.yaml", "a: " + strings.Repeat("b", 20_000)},
		{"formula_too_long", "scenario.yaml", formula(strings.Repeat("(", 4000))},
		{"big_number", "scenario.yaml", formula("1e300")},
		{"want_whole", "scenario.yaml", "rounds: 99999999999999999999"},
		{"map_too_large", "scenario.yaml", "table: [99, 99]\nmap: {objects: [{kind: hex_grid, at: [50, 50], size: [90, 90], cell: 0.1}]}"},
	} {
		site, problems := Load(pageWith(c.name, c.text))
		if site != nil || !strings.Contains(fmt.Sprint(problems), " "+c.code+" ") {
			t.Errorf("want %s, got %.300v", c.code, fmt.Sprint(problems))
		}
	}
}

func bundled(t testing.TB) (*Site, fs.FS) {
	files, _ := fs.Sub(scenarium.Files, "content")
	site, problems := Load(files)
	for _, p := range problems {
		t.Error(p.Format(i18n.English))
	}
	if site == nil {
		t.FailNow()
	}
	return site, files
}
