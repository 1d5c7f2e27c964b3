package draft

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/scenarium-site/scenarium"
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/render"
	"github.com/scenarium-site/scenarium/rules"
)

var (
	packs, _     = fs.Sub(scenarium.Files, "content")
	templates, _ = fs.Sub(scenarium.Files, "templates")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func starter(name string) *Draft {
	d := &Draft{Pack: "club", Page: "page", Texts: map[string]string{}, Images: map[string][]byte{}}
	for _, file := range pageTexts {
		d.Texts[file] = string(must(fs.ReadFile(templates, "starters/"+name+"/"+file)))
	}
	return d
}

func copies() (drafts []*Draft) {
	site, _ := content.Load(packs)
	for _, page := range site.Pages() {
		if page.Scored() {
			drafts = append(drafts, must(CopyOf(page, packs)))
		}
	}
	return drafts
}

func load(t *testing.T, files fs.FS) *content.Site {
	t.Helper()
	site, problems := content.Load(files)
	for _, p := range problems {
		t.Error(p.Format(rules.English))
	}
	if site == nil {
		t.FailNow()
	}
	return site
}

func TestEveryStarterStandsAloneAndSurvivesItsArchive(t *testing.T) {
	for _, d := range append(copies(), starter("example"), starter("blank")) {
		load(t, d.Folder())
		if back := must(Unzip(must(d.Zip()))); !reflect.DeepEqual(back, d) {
			t.Errorf("%s changed in its archive", d.Page)
		}
	}
}

func TestUnzip(t *testing.T) {
	archive := func(names ...string) []byte {
		var out bytes.Buffer
		writer := zip.NewWriter(&out)
		for _, name := range names {
			must(must(writer.Create(name)).Write([]byte("\ufeff# Title\r\n")))
		}
		writer.Close()
		return out.Bytes()
	}
	d := must(Unzip(archive("content/club/fr.md", "content/club/ford/FR.md", "__MACOSX/content/club/ford/._fr.md")))
	if d.Path() != "club/ford" || !maps.Equal(d.Texts, map[string]string{"fr.md": "# Title\n"}) {
		t.Errorf("got %+v", d)
	}
	for want, data := range map[string][]byte{
		"not a readable zip": []byte("PK"), "it has 2": archive("club/a/fr.md", "club/b/fr.md"), "at most 200": archive(slices.Repeat([]string{"x"}, 300)...),
	} {
		if _, err := Unzip(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// insert applies a snippet with its default answers, but for the names and values given.
func insert(t *testing.T, d *Draft, id string, given ...string) {
	snippets, problems := Snippets(templates)
	if problems != nil {
		t.Fatal(problems)
	}
	snippet := snippets[slices.IndexFunc(snippets, func(s Snippet) bool { return s.ID == id })]
	answers := map[string]rules.Text{"track": {EN: "pv"}}
	for _, q := range snippet.Questions {
		if q.Default.EN != "" {
			answers[q.ID] = q.Default
		}
	}
	for pair := range slices.Chunk(given, 2) {
		answers[pair[0]] = rules.Text{EN: pair[1]}
	}
	d.Texts["scenario.yaml"] = must(snippet.Apply(d.Texts["scenario.yaml"], answers))
}

func TestEverySnippetCanBeInsertedTwice(t *testing.T) {
	snippets, _ := Snippets(templates)
	for _, d := range []*Draft{starter("blank"), starter("example")} {
		d.Texts["scenario.yaml"], _, _ = strings.Cut(d.Texts["scenario.yaml"], "examples:") // new clauses change their results
		for _, snippet := range slices.Repeat(snippets, 2) {
			insert(t, d, snippet.ID, "text", `"quoted": {a, b} $id # not a comment`)
		}
		if site, problems := content.Load(d.Folder()); site == nil {
			t.Error(problems)
		}
	}
}

func TestSnippetsRebuildPriseDePosition(t *testing.T) {
	d := starter("blank")
	d.Texts["scenario.yaml"] = strings.Replace(d.Texts["scenario.yaml"], "control: none", "control: confrontation", 1)
	insert(t, d, "objectives")
	insert(t, d, "commander_killed")
	insert(t, d, "short_edges")
	for i, x := range []string{"40", "60", "80"} {
		insert(t, d, "zone", "x", x, "height", "60", "holder", "objectives."+string(rune('0'+i)))
	}
	rebuilt, compared := load(t, d.Folder()).Pages()[1].Scenario.Sheet, 0
	for line := range strings.Lines(string(must(os.ReadFile("../cli/testdata/cases/confrontation-2007.jsonl")))) {
		var c struct {
			Game   map[string]any
			Expect rules.Result
		}
		if json.Unmarshal([]byte(strings.ReplaceAll(line, `"zones"`, `"objectives"`)), &c) != nil || c.Game["scenario"] != "confrontation-2007/prise-de-position" {
			continue
		}
		if got, _ := rebuilt.Score(c.Game, rules.English); !reflect.DeepEqual(got.Sides, c.Expect.Sides) || got.Outcome != c.Expect.Outcome {
			t.Errorf("%s gives %v", line, got.Sides)
		}
		compared++
	}
	if compared == 0 {
		t.Error("no case")
	}
}

// A yaml block of the guide is a whole file, named on its first line. A markdown block goes with the example sheet.
func TestGuideExamples(t *testing.T) {
	block, named, tried := regexp.MustCompile("(?ms)^```(yaml|markdown)\n(.*?)^```"), regexp.MustCompile(`^#.*?(\w+\.yaml)`), 0
	for _, name := range must(fs.Glob(packs, "guide/*/*.md")) {
		for _, found := range block.FindAllStringSubmatch(string(must(fs.ReadFile(packs, name))), -1) {
			tried++
			t.Run(name, func(t *testing.T) {
				d := starter("example")
				d.Texts["fr.md"], d.Texts["en.md"] = "# Page", "# Page"
				switch file := named.FindStringSubmatch(found[2]); {
				case found[1] == "markdown" && strings.HasPrefix(found[2], "---"):
					d.Texts["fr.md"] = found[2]
				case found[1] == "markdown":
					d.Texts["fr.md"] += "\n\n" + found[2]
				case file == nil:
					t.Fatalf("this block names no file:\n%s", found[2])
				default:
					d.Texts[file[1]] = found[2]
				}
				files := d.Folder()
				if settings := files["club/page/site.yaml"]; settings != nil {
					files["site.yaml"] = settings
					delete(files, "club/page/site.yaml")
				}
				load(t, files)
			})
		}
	}
	if tried == 0 {
		t.Error("the guide has no example")
	}
}

func TestSchemaAgreesWithCheck(t *testing.T) {
	schema := jsonschema.NewCompiler().MustCompile("../../../templates/scenario.schema.json")
	validate := func(text []byte) error {
		return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(must(yaml.YAMLToJSON(text))))))
	}
	for _, files := range []fs.FS{packs, templates, os.DirFS("../cli/testdata/club-v1")} {
		for _, name := range must(fs.Glob(files, "*/*/scenario.yaml")) {
			if err := validate(must(fs.ReadFile(files, name))); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	for _, wrong := range []string{"rouds: 6", "facts: {a: {kind: colour, label: x}}", "score: [{track: pv}]"} {
		if validate([]byte(wrong)) == nil {
			t.Errorf("the schema accepts %s", wrong)
		}
	}
}

// FuzzPage takes a sheet, with its formulas and maps, and a page of Markdown through check and rendering.
func FuzzPage(f *testing.F) {
	for _, d := range append(copies(), starter("example")) {
		f.Add(d.Texts["scenario.yaml"], d.Texts["pack.yaml"], d.Texts["fr.md"])
	}
	parsed := must(render.Parse(templates))
	f.Fuzz(func(t *testing.T, sheet, pack, page string) {
		d := &Draft{Texts: map[string]string{"scenario.yaml": sheet, "pack.yaml": pack, "fr.md": page}}
		preview, err := d.Preview(parsed, "/", rules.French)
		if err != nil || preview.HTML == "" && len(preview.Problems) == 0 {
			t.Errorf("neither a page nor a problem: %v", err)
		}
	})
}

func FuzzUnzip(f *testing.F) {
	f.Add(must(starter("blank").Zip()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if d, err := Unzip(data); err == nil && fstest.TestFS(d.Folder(), slices.Collect(maps.Keys(d.Folder()))...) != nil && len(d.Folder()) > 0 {
			t.Errorf("%+v is no sound folder", d)
		}
	})
}
