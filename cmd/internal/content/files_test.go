package content

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/picture/picturetest"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

// FuzzFolder changes one file of a folder that has each kind that draft's FuzzPage lacks.
func FuzzFolder(f *testing.F) {
	folder := fstest.MapFS{
		"site.yaml":               {Data: []byte("title: Club\nlanguages: [fr, en]\naddress: /club/")},
		"club/pack.yaml":          {Data: []byte("league: {best: 2, points: [3, 1]}")},
		"club/glossary.yaml":      {Data: []byte("ford: {name: Gué, text: Un passage.}")},
		"club/ford.md":            {Data: []byte("[[Gué]] ![a](a.svg) ![b](b.jpg)")},
		"club/ford.scenario.yaml": {Data: []byte(battleSheet)},
		"club/war/index.md":       {},
		"club/war/campaign.yaml":  {Data: []byte(smallIsland)},
		"club/cup.event.json": {Data: []byte(`{"version": 1, "players": [{"id": "n"}, {"id": "s"}],
			"rounds": [{"scenario": "club/ford", "games": [{"players": {"a": "n", "b": "s"}, "facts": {"left": {"a": 1}}}]}]}`)},
		"club/a.svg": {Data: []byte("<?xml version='1.0' encoding='ISO-8859-1'?><svg viewBox='0 0 3 1'><text>Gu\xe9</text></svg>")},
		"club/b.jpg": {Data: picturetest.Photo(40, 20, 6, "here")},
	}
	for name, file := range folder {
		f.Add(name, file.Data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if folder[name] == nil {
			return
		}
		changed := maps.Clone(folder)
		changed[name] = &fstest.MapFile{Data: data}
		site, problems := Load(changed)
		hasError := slices.ContainsFunc(problems, func(p problem.Problem) bool { return !p.Warning })
		if (site == nil) != hasError {
			t.Errorf("a site: %v, with %v", site != nil, problems)
		}
	})
}
