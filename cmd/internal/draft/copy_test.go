package draft

import (
	"html"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

func TestACopyScoresAndReadsAsItsPage(t *testing.T) {
	for _, files := range []fs.FS{packs, os.DirFS("../cli/testdata/club-v1")} {
		site := load(t, files)
		for _, page := range site.Pages() {
			if !page.Scored() {
				continue
			}
			copied := lastPage(load(t, draftOf(site, page).Folder()))
			ours, theirs := *copied.Scenario.Sheet, *page.Scenario.Sheet
			if !reflect.DeepEqual(ours.Lines, theirs.Lines) || !reflect.DeepEqual(ours.Steps, theirs.Steps) || !reflect.DeepEqual(ours.Values, theirs.Values) ||
				!reflect.DeepEqual(ours.Tracks, theirs.Tracks) || !reflect.DeepEqual(ours.Ranking, theirs.Ranking) || len(ours.Facts) != len(theirs.Facts) {
				t.Errorf("%s: the copy's sheet differs", page.Path())
			}
			for _, lang := range site.Languages {
				if got, want := shownWords(copied.Doc(lang)), shownWords(page.Doc(lang)); got != want {
					t.Errorf("%s in %s:\n got %s\nwant %s", page.Path(), lang, got, want)
				}
			}
		}
	}
}

func shownWords(doc *prose.Doc) string {
	text := doc.Title + " " + doc.Summary
	for _, part := range doc.Parts {
		if part.Kind == prose.HTML || part.Kind == prose.Term {
			text += part.Text
		}
	}
	return typeset.Slug(html.UnescapeString(text))
}

func TestACopyHoldsWhatItsPageUsesAndNoMore(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"club/pack.yaml": "# a note\nfacts:\n  hill: {kind: control, label: Hill}\n  trap: {kind: flag, label: Trap}\nvalues: {worth: base + 1, base: 2, spare: 9}\n",
		"club/ford.md": "---\ntitle: Ford\ntags: [later]\n---\n![a](../art/My%20map.svg) ![[My map.svg|50]] [![a](map.svg)](mill.md) [b][used] [[Mill|the mill]] " +
			"<b data-note=x>c</b> `[d](mill.md)` [e](#end)\n\n## End\n\n[used]: cards.pdf\n[spare]: https://club.example\n\n[^1]: Spare,\n\n    twice.\n",
		"club/ford.scenario.yaml": "facts: {hill: from_pack} # a note\nscore: [{per: held(hill), points: worth, text: 'Hold %%and more%% it'}]\n" +
			"examples: [{facts: {hill: a}, expect: {winner: a}}]\n",
		"club/mill.md": "", "club/cards.pdf": "cards", "club/members.csv": "", "club/map.svg": "<svg id='a'/>", "art/My map.svg": "<svg/>",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	site, _ := content.Load(files)
	page := site.Page("club/ford")
	made := NewCopier(page.Pack).Copy(page)
	want := map[string]string{
		"pack.yaml":     "facts:\n  hill: {kind: control, label: Hill}\nvalues: {worth: base + 1, base: 2}\n",
		"scenario.yaml": "facts: {hill: from_pack}\nscore: [{per: held(hill), points: worth, text: \"Hold it\"}]\n",
		"en.md": "---\ntitle: Ford\n---\n![a](my-map.svg) ![[my-map.svg\\|50]] ![a](map.svg) [b][used] the mill " +
			"<b>c</b> `[d](mill.md)` [e](#end)\n\n## End\n\n[used]: cards.pdf\n\n\n",
	}
	for name, text := range made.Texts {
		if text != want[name] {
			t.Errorf("%s:\n got %q\nwant %q", name, text, want[name])
		}
	}
	if got := slices.Sorted(maps.Keys(made.Files)); len(made.Texts) != len(want) || !slices.Equal(got, []string{"cards.pdf", "map.svg", "my-map.svg"}) {
		t.Errorf("the copy has %v", got)
	}
	if made.Files["map.svg"] != site.Files["club/map.svg"].Name {
		t.Errorf("the copy does not share the page's image: %v", made.Files)
	}
}
