package content

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

func TestCampaignMistakesAreReportedOnTheirLine(t *testing.T) {
	const name = "la-porte-de-l-enfer/campagne/campaign.yaml"
	_, packs := bundled(t)
	files := fstest.MapFS{"site.yaml": {Data: []byte("packs: [la-porte-de-l-enfer]")}}
	names, _ := fs.Glob(packs, "*/*.*")
	pages, _ := fs.Glob(packs, "la-porte-de-l-enfer/*/*.*")
	for _, name := range append(names, pages...) {
		data, _ := fs.ReadFile(packs, name)
		files[name] = &fstest.MapFile{Data: data}
	}
	sound := string(files[name].Data)
	for _, c := range []struct{ right, wrong, code string }{
		{"[pits, valley]", "[pits, valet]", "bad_island"},
		{"[30, 30, 30, 40, 40, 50]", "[30, 40, 50]", "bad_island"},
		{"map: territoires", "map: regles", "unknown_page"},
		{"survivors: surviving_pa", "survivors: zones", "unknown_value"},
		{"facts.monster", "facts.beast", "unknown_value"},
		{"to: spent", "to: spnt", "unknown_value"},
		{"  borders:", "    - {id: reef, label: {fr: Récif, en: Reef}}\n  borders:", "no_outline"},
	} {
		before, after, _ := strings.Cut(sound, c.right)
		files[name].Data = []byte(before + c.wrong + after)
		_, problems := Load(files)
		if len(problems) == 0 || problems[0].Code != c.code || problems[len(problems)-1].Line != strings.Count(before, "\n")+1 {
			t.Errorf("%s: got %v", c.wrong, problems)
		}
	}
}

const smallIsland = `
map: ford
battle: {page: ford, survivors: left}
island:
  hold: 50
  territories: [{id: hill, label: {en: Hill}}]
  peoples: [{id: folk, label: {en: Folk}, most: 3, pa: 100, leaders: [{id: chief, label: {en: Chief}}]}]
`

const battleSheet = `
tracks: {pv: {label: VP}}
facts: {left: {kind: count, each: true, label: Left}}
score: [{track: pv, per: left, text: x}]
`

func TestABattleSheetHasASideForEachFaction(t *testing.T) {
	_, problems := Load(fstest.MapFS{
		"club/war/index.md": {}, "club/war/campaign.yaml": {Data: []byte(smallIsland)},
		"club/ford/index.md": {}, "club/ford/scenario.yaml": {Data: []byte(battleSheet)},
	})
	if !slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.Code == "few_sides" && p.Line == 3 }) {
		t.Errorf("got %v", problems)
	}
}
