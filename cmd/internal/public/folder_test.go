package public

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/contacts"
)

func sift(texts map[string]string) (*Folder, []problem.Problem) {
	files, problems := fstest.MapFS{}, &problem.List{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	folder := Sift(files, Options{Now: time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)}, problems)
	return folder, problems.Sorted()
}

// In each folder of testdata, a file that must pass has "+" before its name. No other may be reached in any way.
func TestOnlyWhatIsPublicCanBeRead(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts := map[string]string{}
		for _, file := range archive.Files {
			texts[strings.TrimPrefix(file.Name, "+")] = string(file.Data)
		}
		folder, problems := sift(texts)
		reasons := map[string]string{}
		for _, kept := range folder.Withheld() {
			reasons[kept.File] = kept.Reason.EN
		}
		for _, file := range archive.Files {
			path, isPublic := strings.CutPrefix(file.Name, "+")
			isReached := folder.Text(path) != nil || folder.Attachment(path) != nil || folder.Event(path) != nil
			if isReached != isPublic || (reasons[path] == "") != isPublic && !strings.Contains(path, ".obsidian") {
				t.Errorf("%s: %s is reached: %v. %s", name, path, isReached, reasons[path])
			}
		}
		for _, p := range problems {
			if !p.Warning {
				t.Errorf("%s: %v", name, p)
			}
		}
	}
	if len(names) == 0 {
		t.Error("there is no folder to sift")
	}
}

func TestMarksHoweverTheyAreWritten(t *testing.T) {
	const public, off, doubted = "public", "off", "off, with a warning"
	cases := map[string]string{
		"published: 2026-04-11": public, "published: 2026-04-11T10:00:00Z": public, "published: 11/04/2026": public, "published: 1er août 2026": public,
		"published: April 11, 2026": public, "publish: 2026-04-11": doubted, "published: maybe in 2027": doubted, "draft: soon": doubted, "draft:": doubted,
		"private: [ann]": doubted, "secret: -1": doubted, "draft: no\nprivate: yes": off, "Privé: oui": off,
	}
	for values, isYes := range map[string]bool{"true Yes ON 1 oui VRAI": true, "False no off 0 Non faux": false} {
		for value := range strings.FieldsSeq(values) {
			for key := range strings.FieldsSeq("draft Brouillon PRIVATE hidden secret publish Published") {
				want := map[bool]string{true: off, false: public}[isYes != strings.Contains(key, "ublish")]
				cases[key+": "+value], cases[key+`: "`+value+`"`], cases["+"+key+` = "`+value+`"`] = want, want, want
			}
		}
	}
	for front, want := range cases {
		text := "---\n" + front + "\n---\n"
		if toml, found := strings.CutPrefix(front, "+"); found {
			text = "+++\n" + toml + "\n+++\n"
		}
		folder, problems := sift(map[string]string{"ford.md": text})
		got := map[bool]string{true: off, false: public}[folder.Text("ford.md") == nil]
		if len(problems) > 0 {
			got += ", with a warning"
		}
		if got != want {
			t.Errorf("%s: %s, want %s", front, got, want)
		}
	}
}

func TestSettingsThatCannotBeReadAreAnError(t *testing.T) {
	for name, text := range map[string]string{
		"_config.yml": "title: Club: the site\nexclude: [staff]", "_config.yaml": "exclude: {staff: 1}", "_config.toml": "exclude = [", "club/_config.yml": "- a",
		".obsidian/templates.json": "{", ".obsidian/plugins/templater-obsidian/data.json": `{"templates_folder": 3}`,
	} {
		if _, problems := sift(map[string]string{name: text}); len(problems) == 0 || problems[0].Warning || problems[0].Code != "unread_settings" {
			t.Errorf("%s gives %v", name, problems)
		}
	}
}

func TestContactDetails(t *testing.T) {
	for text, want := range map[string]string{
		"ann@club.example": "", "Lyon <Ann.O'Neil+cup@mail.club.example>": "Lyon", "Ann (ann [at] club [dot] example)": "Ann", "Lyon, é@club.example, Griffins": "Lyon, Griffins",
		"06 12 34 56 78": "", "Lyon - tél. : 06.12.34.56.78": "Lyon", "Griffins +33 (0)6 12 34 56 78": "Griffins", "Ann 0612345678 / a@b.example": "Ann",
		"(555) 010-0123 Boston": "Boston", "Call 555-0123": "Call", "07700\u00a0900123": "", "Gand 0470/12.34.56": "Gand",
		"Warhammer 40 000": "=", "Season 2025-2026": "=", "Was 1850–1800": "=", "Late on 11/04/2026 10:30": "=", "2026-04-11": "=", "Club 1914, 400 AP": "=", "@ann": "=",
	} {
		if got := contacts.Without(text); got != strings.Replace(want, "=", text, 1) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestAnEventKeepsItsGamesWithoutItsContactDetails(t *testing.T) {
	folder, _ := sift(map[string]string{"cup.json": `{"version": 1, "id": "k12345678", "seed": 123456789, "date": "2026-04-11",
		"players": [{"id": "Ann@club.example", "name": "Ann", "club": 612345678, "street": "Rue Haute"}, {"id": "p2", "name": "b@club.example"}],
		"rounds": [{"games": [{"players": {"a": "ann@club.example", "b": "p2"}, "reason": "Call 06 12 34 56 78"}]}]}`})
	const want = `{"date":"2026-04-11","id":"k12345678","players":[{"club":"","id":"player-1","name":"Ann"},{"id":"p2","name":""}],` +
		`"rounds":[{"games":[{"players":{"a":"player-1","b":"p2"},"reason":"Call"}]}],"seed":123456789,"version":1}`
	if got, _ := json.Marshal(json.RawMessage(folder.Attachment("cup.json").Data)); string(got) != want {
		t.Errorf("got %s", got)
	}
}
