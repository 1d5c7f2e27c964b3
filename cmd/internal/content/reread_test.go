package content

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

func TestOnlyARewordingIsTakenInWithoutLoading(t *testing.T) {
	const first = "# Ford\n\n## Dusk\n\nHold it."
	for text, isTaken := range map[string]bool{
		first + " Then the [mill](mill.md).": true,
		first + " Then the [mill](mil.md).":  false,
		first + "\n\n## Dawn":                false,
		"# Bridge\n\n## Dusk":                false,
		"---\ndraft: true\n---\n" + first:    false,
	} {
		files := fstest.MapFS{"club/ford.md": {Data: []byte(first)}, "club/mill.md": {Data: []byte("[At dusk](ford.md#dusk)")}}
		memory := &Memory{}
		if _, problems := LoadWith(files, Options{Memory: memory}); problems != nil {
			t.Fatal(problems)
		}
		files["club/ford.md"].Data = []byte(text)
		if memory.Reread([]string{"club/ford.md", "club/mill.md"}) != nil {
			t.Error("two changes are taken for one")
		}
		site := memory.Reread([]string{"club/ford.md", "club/ford.md~"})
		if (site != nil) != isTaken || isTaken && !strings.Contains(fmt.Sprint(site.Page("club/ford").Doc(i18n.French).Parts), "Then the") {
			t.Errorf("%q: got %v", text, site)
		}
	}
}

func TestARewordedPageKeepsTheTitleThatItsFileGivesIt(t *testing.T) {
	files := fstest.MapFS{"club/The ford.md": {Data: []byte("Hold it.")}}
	memory := &Memory{}
	LoadWith(files, Options{Memory: memory})
	files["club/The ford.md"].Data = []byte("Hold it until dusk.")
	site := memory.Reread([]string{"club/The ford.md"})
	if site == nil || site.Page("club/the-ford").Title(i18n.French) != "The ford" {
		t.Errorf("got %v", site)
	}
}
