package site

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/picture/picturetest"
)

// garden is a content folder with a different word planted in each place.
type garden struct {
	*rand.Rand
	files         map[string]string
	hidden, shown []string
}

func (g *garden) word() string {
	letters := []byte("zq")
	for range 8 {
		letters = append(letters, byte('a'+g.IntN(26)))
	}
	return string(letters)
}

func (g *garden) hide() string {
	g.hidden = append(g.hidden, g.word())
	return g.hidden[len(g.hidden)-1]
}

func (g *garden) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

var slot = regexp.MustCompile(`HIDE|SHOW|PHONE`)

// sow replaces each HIDE, SHOW and PHONE by a word of its own, and ´ by a backquote.
func (g *garden) sow(text string) string {
	return slot.ReplaceAllStringFunc(strings.ReplaceAll(text, "´", "`"), func(kind string) string {
		switch kind {
		case "HIDE":
			return g.hide()
		case "PHONE":
			g.hidden = append(g.hidden, fmt.Sprintf("06%08d", g.IntN(1e8)))
			return g.hidden[len(g.hidden)-1]
		}
		g.shown = append(g.shown, g.word())
		return g.shown[len(g.shown)-1]
	})
}

// plant saves a file as Unix or Windows does.
func (g *garden) plant(name, text string) {
	g.files[g.sow(name)] = strings.ReplaceAll(g.sow(text), "\n", g.pick("\n", "\r\n"))
}

func (g *garden) mark() string {
	on, off := g.pick("true", "Yes", `"on"`, "1", "oui", "VRAI", "someday"), g.pick("false", "no", `"False"`, "0", "non", "off", "faux")
	return "---\ntitle: HIDE\n" + g.pick(g.pick("draft", "Brouillon")+": "+on, g.pick("publish", "Published")+": "+off) + "\n---\nHIDE\n"
}

// text puts every kind of note in every kind of block, in a random order.
func (g *garden) text() string {
	notes := []string{
		"%%HIDE%%", "%% HIDE\n\nHIDE %%", "<!-- HIDE -->", "<!-- HIDE\n\nHIDE -->", "{% comment %}HIDE\n\nHIDE{% endcomment %}", "{% # HIDE %}",
		"{::comment}\nHIDE\n{:/comment}", "<span hidden>HIDE</span>", `<b style="display:none">HIDE</b>`, "%% ´ HIDE %%", "<!--\n´´´\nHIDE -->",
		"<script>HIDE</script>", `<i data-note="HIDE">a</i>`, "{% if false %}HIDE{% endif %}",
	}
	var blocks []string
	for _, block := range []string{
		"SHOW @ SHOW", "@", "l´ennemi @ SHOW", "l´ennemi @ d´abord", "- ´´´\n  SHOW\n  ´´´\n\nSHOW @", "## SHOW @", "> [!RULING]\n> SHOW @", "- SHOW\n  - @",
		"| SHOW | b |\n|---|---|\n| c | @ |", "<div>\n@\n</div>", "´SHOW´ @", "![SHOW @](photo.jpg)", "[SHOW @](https://club.example)",
	} {
		for range 3 {
			blocks = append(blocks, strings.Replace(block, "@", g.pick(notes...), 1))
		}
	}
	blocks = append(blocks, "[//]: # (HIDE)", "[HIDE]: https://club.example/HIDE", "[^spare]: HIDE", "´%%SHOW%%´",
		"![](sideways.jpg) ![](map.png) ![](map.gif) ![](map.svg) [a](film.mp4) [a](photo.jfif) [a](photo.heic) [a](list.yaml) [a](../cup.event.json) [a](../plans/list.pdf)")
	g.Shuffle(len(blocks), func(i, j int) { blocks[i], blocks[j] = blocks[j], blocks[i] })
	front := "---\ntitle: SHOW %%HIDE%% # HIDE\nsummary: SHOW <!-- HIDE -->\naliases: ['old %%HIDE%%']\ntags: [HIDE]\nreferee: HIDE\n# HIDE\n---\n"
	return front + strings.Join(blocks, "\n\n***\n\n")
}

func (g *garden) plantAll() {
	const sheet = "# HIDE\nfacts: {hill: from_pack} # HIDE\nscore: [{per: held(hill), text: 'SHOW %%HIDE%%'}]\nexamples: [{name: HIDE, facts: {hill: a}, expect: {winner: a}}]\n"
	g.plant("site.yaml", "title: SHOW %%HIDE%% # HIDE\n")
	g.plant("club/pack.yaml", "# HIDE\nfacts:\n  hill: {kind: control, label: SHOW}\n  HIDE: {kind: flag, label: HIDE}\nvalues: {HIDE: 3}\nleague: {best: 1}\n")
	g.plant("club/glossary.yaml", "terms: [{name: SHOW, text: SHOW <!-- HIDE -->}] # HIDE\n")
	g.plant("club/ford/fr.md", g.text())
	g.plant("club/ford/en.md", g.mark())
	g.plant("club/ford/scenario.yaml", sheet)
	g.plant("club/ford/members.csv", "HIDE")
	g.plant("club/ford/list.yaml", "troop: SHOW # HIDE")
	g.plant("club/ford/photo.heic", "\x00\x00\x00\x18ftypheicHIDE")
	g.plant("club/mill.md", "# SHOW\n\n[SHOW](HIDE.md) %%HIDE%%")
	g.plant("club/"+g.hidden[len(g.hidden)-2]+".md", g.mark())
	g.plant("club/mill.scenario.yaml", sheet)
	g.plant("club/gate.md", "SHOW\n\n"+g.pick("%%", "<!--", "{% comment %}", "{::comment}", "<div hidden>")+" HIDE\n\nHIDE %%HIDE%%")
	g.plant("club/gate.scenario.yaml", sheet)
	g.plant("club/HIDE.pdf", "HIDE")
	g.plant("club/tower.fr.md", "---\n"+g.pick("private", "hidden", "secret")+": true\n---\nHIDE")
	g.plant("club/tower.en.md", "HIDE")
	g.plant("club/tower.scenario.yaml", strings.ReplaceAll(sheet, "SHOW", "HIDE"))
	g.plant("club/plans/"+g.pick("index", "README", "fr")+".md", g.mark())
	g.plant("club/plans/HIDE/HIDE.md", "HIDE")
	g.plant("club/plans/list.pdf", "HIDE")
	g.plant("club/cup.event.json", `{"version": 1, "name": "SHOW", "players": [{"id": "HIDE@club.example", "name": "SHOW", "club": "SHOW, PHONE", "address": "HIDE"},
		{"id": "b", "name": "SHOW HIDE@club.example", "army": "SHOW <HIDE@club.example>"}], "penalties": [{"player": "b", "points": 1, "reason": "SHOW PHONE"}],
		"rounds": [{"scenario": "club/ford"}]}`)
	for name, data := range map[string][]byte{
		"photo.jpg": picturetest.Photo(16, 8, 1, g.hide()), "sideways.jpg": picturetest.Photo(1700, 16, 6, g.hide()), "photo.jfif": picturetest.Photo(8, 8, 1, g.hide()),
		"map.png": picturetest.PNG(8, 8, 1, g.hide()), "map.gif": picturetest.GIF(8, 8, g.hide()), "film.mp4": picturetest.Film(g.hide()), "spare.jpg": picturetest.Photo(8, 8, 1, g.hide()),
	} {
		g.files["club/ford/"+name] = string(data)
	}
	photo := base64.StdEncoding.EncodeToString(picturetest.Photo(8, 8, 1, g.hide()))
	g.plant("club/ford/map.svg", `<svg><!-- HIDE --><metadata>HIDE</metadata><text>SHOW</text><image href="data:image/jpeg;base64,`+photo+`"/></svg>`)

	g.plant(".obsidian/plugins/templater-obsidian/data.json", `{"templates_folder": "Templater"}`)
	g.plant(g.pick("_config.yml", "_config.yaml"), "exclude: [staff]\nexclude: ['*.secret.md']\ncollections: [members]\ndefaults: [{scope: {path: later}, values: {published: false}}]\nkey: HIDE")
	for name := range strings.FieldsSeq("Templater/HIDE staff/HIDE club/deep/HIDE.secret _members/HIDE _private/HIDE later/HIDE _posts/2999-01-01-HIDE vendor/HIDE club/_HIDE") {
		g.plant(name+".md", "# HIDE\n\nHIDE")
	}
	g.plant("_posts/2020-01-01-report.md", "# SHOW")
}

var encoded = regexp.MustCompile(`[\w+/-]{16,}`)

// readings gives data, and all that can be decoded or unpacked from it.
func readings(data []byte, depth int) string {
	all := string(data) + html.UnescapeString(string(data))
	if depth == 0 {
		return all
	}
	var inside [][]byte
	var value any
	if json.Unmarshal(data, &value) == nil {
		inside = append(inside, fmt.Append(nil, value))
	}
	if unescaped, err := url.PathUnescape(string(data)); err == nil {
		all += unescaped
	}
	for _, run := range encoded.FindAll(data, -1) {
		decoded, _ := base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/").Replace(string(run)))
		inside = append(inside, decoded)
	}
	if packed, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		unpacked, _ := io.ReadAll(packed)
		inside = append(inside, unpacked)
	}
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		for _, file := range archive.File {
			opened, _ := file.Open()
			unpacked, _ := io.ReadAll(opened)
			inside = append(inside, unpacked)
		}
	}
	for _, decoded := range inside {
		all += readings(decoded, depth-1)
	}
	return all
}

func TestAWordThatIsHiddenIsInNoByteOfTheSite(t *testing.T) {
	planted := regexp.MustCompile(`(?i)zq[a-z]{8}|06\d{8}`)
	for seed := range uint64(12) {
		g := &garden{Rand: rand.New(rand.NewPCG(seed, 21)), files: map[string]string{}}
		g.plantAll()
		found := map[string]string{}
		for name, data := range build(t, folder(g.files)) {
			if strings.HasPrefix(name, "assets/") { // they are made before any content is read
				continue
			}
			for _, word := range planted.FindAllString(name+" "+readings([]byte(data), 3), -1) {
				found[strings.ToLower(word)] = name
			}
		}
		for _, word := range g.hidden {
			if found[word] != "" {
				t.Errorf("seed %d: %s has the word of %s", seed, found[word], g.placeOf(word))
			}
		}
		for _, word := range g.shown {
			if found[word] == "" {
				t.Errorf("seed %d: the site lacks the word of %s", seed, g.placeOf(word))
			}
		}
	}
}

func (g *garden) placeOf(word string) string {
	for name, text := range g.files {
		if at := strings.Index(name+" "+text, word); at >= 0 {
			whole := name + " " + text
			return fmt.Sprintf("%s: %q", name, whole[max(at-80, 0):min(at+40, len(whole))])
		}
	}
	return word
}
