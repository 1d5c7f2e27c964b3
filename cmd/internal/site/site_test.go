package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"html"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium"
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/keep"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const address = "https://club.example/games/"

var sharedKit = sync.OnceValues(func() (*Kit, error) { return NewKit(scenarium.Files, func(i18n.Text) {}) })

func build(t *testing.T, sources fs.FS) map[string]string {
	t.Helper()
	model, problems := content.Load(sources)
	if model == nil {
		t.Fatal(problems)
	}
	kit, err := sharedKit()
	if err != nil {
		t.Fatal(err)
	}
	site, err := kit.New(model, address)
	if err != nil {
		t.Fatal(err)
	}
	var mutex sync.Mutex
	files := map[string]string{}
	write := func(name string, data []byte) error {
		mutex.Lock()
		defer mutex.Unlock()
		files[name] = string(data)
		return nil
	}
	copyModule := func(name string, module keep.File) error {
		data, err := module.Bytes()
		return errors.Join(err, write(name, data))
	}
	err = site.Write(write, copyModule, func() {})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var packs, _ = fs.Sub(scenarium.Files, "content")

var builtPacks map[string]string

func bundled(t *testing.T) map[string]string {
	if builtPacks == nil {
		builtPacks = build(t, packs)
	}
	return builtPacks
}

var (
	reference = regexp.MustCompile(`<(\w+)[^<>]* (?:href|src)="([^"]*)"|<loc>([^<]*)`)
	anchor    = regexp.MustCompile(`<[^<>]* id="([^"]*)"`)
)

func TestNoLinkOrAnchorIsBrokenUnderASubPath(t *testing.T) {
	files := bundled(t)
	anchors := map[string]bool{}
	for name, page := range files {
		for _, found := range anchor.FindAllStringSubmatch(page, -1) {
			if id := name + "#" + found[1]; path.Ext(name) == ".html" && anchors[id] {
				t.Errorf("%s is there twice", id)
			}
			anchors[name+"#"+found[1]] = true
		}
	}
	followed := 0
	for name, page := range files {
		if path.Ext(name) != ".html" && name != sitemap {
			continue
		}
		here, _ := url.Parse(address + name)
		for _, found := range reference.FindAllStringSubmatch(page, -1) {
			to, err := here.Parse(html.UnescapeString(found[2] + found[3]))
			if err != nil || to.Host != here.Host && found[1] != "a" {
				t.Fatalf("%s loads %s", name, found[0])
			}
			target, inside := strings.CutPrefix(to.Path, "/games/")
			if strings.HasSuffix(to.Path, "/") {
				target += "index.html"
			}
			followed++
			if to.Host == here.Host && (!inside || files[target] == "" || to.Fragment != "" && !anchors[target+"#"+to.Fragment]) {
				t.Errorf("%s: broken link to %s", name, to)
			}
		}
		if name != sitemap && !strings.Contains(page, "Content-Security-Policy") {
			t.Errorf("%s has no policy", name)
		}
	}
	if followed < len(files) || !anchors["fr/confrontation-2007/prise-de-position/index.html#deploiement"] {
		t.Errorf("followed %d links, or #deploiement is missing", followed)
	}
}

func TestEveryReleasedAddressStillAnswers(t *testing.T) {
	released, err := os.ReadFile("testdata/addresses.txt")
	if err != nil {
		t.Fatal(err)
	}
	files := bundled(t)
	for name := range strings.FieldsSeq(string(released)) {
		if files[name] == "" {
			t.Errorf("%s is gone: give its page an alias", name)
		}
	}
}

func TestSameInputGivesSameBytes(t *testing.T) {
	if !maps.Equal(bundled(t), build(t, packs)) {
		t.Error("two builds differ")
	}
}

func gzipped(data string) int {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write([]byte(data)) // to memory
	writer.Close()
	return out.Len()
}

// The stored site is over its budget, as docs/measurements.md explains, so its ceiling only keeps it from growing
// unseen. The page and search budgets depend on what a browser fetches, so the browser tests hold them.
func TestSizeCeilings(t *testing.T) {
	sizes := map[string]int{}
	for name, data := range bundled(t) {
		size := gzipped(data)
		module, _, _ := strings.Cut(path.Base(name), "-")
		if path.Ext(name) == ".wasm" {
			sizes[module] = size
		}
		if module != "editor" && !strings.HasPrefix(name, starters) { // only the editor fetches those
			sizes["offline"] += size
		}
	}
	for name, ceiling := range map[string]int{"calculator": 760_000, "editor": 3_800_000, "offline": 6_880_000} {
		t.Logf("%s: %d bytes", name, sizes[name])
		if sizes[name] == 0 || sizes[name] > ceiling {
			t.Errorf("%s is %d bytes gzipped; its ceiling is %d", name, sizes[name], ceiling)
		}
	}
}

func folder(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestFilesAsPeopleSaveThemBuildTheSameSite(t *testing.T) {
	saved := func(change func(string) string, strays ...string) map[string]string {
		texts := map[string]string{}
		for _, name := range []string{"fr.md", "en.md", "scenario.yaml"} {
			data, _ := fs.ReadFile(scenarium.Files, "templates/starters/example/"+name)
			texts["club/ford/"+name] = change(string(data))
		}
		for _, name := range strays {
			texts[name] = "\x00\x05"
		}
		files := build(t, folder(texts))
		maps.DeleteFunc(files, func(name, _ string) bool { // the copies keep the case of keys
			return name == workerFile || strings.HasPrefix(name, starters) || strings.HasPrefix(name, "offline/")
		})
		return files
	}
	clean := saved(strings.Clone)
	for name, change := range map[string]func(string) string{
		"byte-order mark":    func(s string) string { return "\ufeff" + s },
		"CRLF":               strings.NewReplacer("\n", "\r\n").Replace,
		"decomposed accents": strings.NewReplacer("é", "e\u0301", "ô", "o\u0302").Replace,
		"blank first line":   func(s string) string { return "\n" + s },
		"no-break spaces":    strings.NewReplacer(": ", ":\u00a0", "  ", "\u00a0 ").Replace,
		"letter case":        strings.NewReplacer("title:", "Title:", "kind: control", "Kind: Control").Replace,
	} {
		if !maps.Equal(saved(change, ".DS_Store", "club/ford/._fr.md", "club/Thumbs.db", "club/ford/desktop.ini", "__MACOSX/club/fr.md"), clean) {
			t.Errorf("%s: the site differs", name)
		}
	}
}

func TestAuthorsTextStaysText(t *testing.T) {
	const attack = `</script><img src=x onerror=alert(1)>`
	files := build(t, folder(map[string]string{
		"club/ford/en.md": "---\ntitle: '" + attack + "'\n---\n" + attack + "\n\n[a](javascript:alert(1)) ![b](b.svg)\n\n## " + attack,
		"club/ford/b.svg": `<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><script>alert(1)</script></svg>`,
		"club/ford/scenario.yaml": strings.ReplaceAll(`
table: [60, 60]
sides: {a: X, b: X}
tracks: {pv: {label: X}}
facts: {hill: {kind: control, label: X}}
score: [{track: pv, per: held(hill), text: X}]
map: {description: X, objects: [{kind: zone, at: [30, 30], radius: 5, label: X, tag: X}, {kind: note, at: [9, 9], text: X}]}`, "X", "'"+attack+"'"),
	}))
	quoted := regexp.MustCompile(`="[^"]*"`)
	for name, data := range files {
		if extension := path.Ext(name); extension == ".html" && (strings.Contains(quoted.ReplaceAllString(data, ""), "<img src=x") || strings.Contains(data, `="javascript:`)) ||
			extension == ".svg" && strings.Contains(data, "alert") {
			t.Errorf("%s can run an author's script", name)
		}
	}
}

func TestOrdinaryMarkdownAndAMissingTranslation(t *testing.T) {
	page := build(t, folder(map[string]string{
		"club/a/fr.md": "---\ntitle: Le gué\ndate: 2020-01-01\n---\n| a | b |\n|---|---|\n| 1 | 2 |\n\nPrêt ?[^1] [Voir](../b/fr.md#la-fin)\n\n[^1]: Oui.\n",
		"club/b/fr.md": "# Le moulin\n\n## La fin\n", "club/b/en.md": "# The Mill\n\n## La fin\n",
	}))["en/club/a/index.html"]
	for _, want := range []string{"<td>1</td>", "footnote", `href="/games/en/club/b/#la-fin"`, "not translated yet", `<div class="prose" lang="fr">`, `hreflang="fr"`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}
