package draft

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/public"
	"github.com/scenarium-site/scenarium/cmd/internal/rewrite"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Outline is a draft as its forms show it.
type Outline struct {
	Path    string            `json:"path"`
	Sheet   json.RawMessage   `json:"sheet"`
	Pack    json.RawMessage   `json:"pack"`
	Entries map[string]string `json:"entries"` // the text of the sheet's entries, by path; nil when it does not parse
	FR      Page              `json:"fr"`
	EN      Page              `json:"en"`
}

// Page is the text in one language.
type Page struct {
	Name    string `json:"name"` // the title as it is published, or else the first heading
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Body    string `json:"body"`
}

// Outline reads the draft's texts, however many errors they have.
func (d *Draft) Outline() Outline {
	const deepestForm = 5
	outline := Outline{Path: d.Path(), FR: pageOf(d.Texts["fr.md"]), EN: pageOf(d.Texts["en.md"])}
	if sheet, err := rewrite.Parse(d.Texts[sheetFile]); err == nil {
		outline.Sheet, outline.Entries = sheet.JSON(), sheet.Entries(deepestForm)
	}
	if pack, err := rewrite.Parse(d.Texts["pack.yaml"]); err == nil {
		outline.Pack = pack.JSON()
	}
	return outline
}

const frontMark = "---\n"

// split gives a page's front matter and the rest. Front matter that is not sound YAML stays in the rest.
func split(text string) (*rewrite.File, string) {
	if inside, opens := strings.CutPrefix(text, frontMark); opens {
		above, body, closes := strings.Cut("\n"+inside, "\n"+frontMark)
		if front, err := rewrite.Parse(strings.TrimPrefix(above+"\n", "\n")); closes && err == nil {
			return front, body
		}
	}
	empty, _ := rewrite.Parse("")
	return empty, text
}

func pageOf(text string) Page {
	front, body := split(text)
	var keys struct{ Title, Summary json.RawMessage }
	json.Unmarshal(front.JSON(), &keys) // check reports front matter of another shape
	page := Page{Title: words(keys.Title), Summary: words(keys.Summary), Body: strings.TrimPrefix(body, "\n")}
	shown := public.TextOf(text)
	page.Name, _ = shown.Front.Get("title").Data().(string)
	if page.Name == "" {
		page.Name = prose.Read(shown, i18n.English, &problem.List{}).Title
	}
	return page
}

// words gives a text, or a number such as the title 1914 as it was typed.
func words(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

// Edit gives the text of one file after some changes. In a page, the path "body" is all that follows the front matter.
func (d *Draft) Edit(name string, edits []rewrite.Edit) (string, error) {
	if path.Ext(name) == ".md" {
		return editPage(d.Texts[name], edits)
	}
	file, err := rewrite.Parse(d.Texts[name])
	for i := 0; err == nil && i < len(edits); i++ {
		file, err = file.Apply(edits[i])
	}
	if err != nil {
		return "", err
	}
	return file.Text, nil
}

func editPage(text string, edits []rewrite.Edit) (_ string, err error) {
	front, body := split(text)
	for _, edit := range edits {
		if edit.Path == "body" {
			body = "\n" + words(edit.Value)
			continue
		}
		front, err = front.Apply(edit)
		if err != nil {
			return "", err
		}
	}
	if strings.TrimSpace(front.Text) == "" {
		return strings.TrimPrefix(body, "\n"), nil
	}
	return frontMark + front.Text + frontMark + body, nil
}

// without leaves some sections out of a YAML file.
func without(text string, keys ...string) string {
	file, err := rewrite.Parse(text)
	if err != nil {
		return text
	}
	for _, key := range keys {
		if shorter, err := file.Apply(rewrite.Edit{Op: "remove", Path: key}); err == nil {
			file = shorter
		}
	}
	return file.Text
}
