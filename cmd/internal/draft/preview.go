package draft

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/render"
	"github.com/scenarium-site/scenarium/cmd/internal/rewrite"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Preview is a draft as check and build see it.
type Preview struct {
	Problems []Problem `json:"problems"`
	HTML     string    `json:"html"` // "" when there is an error, other than in an example
}

// Problem points at a line of one of the draft's files.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Path    string `json:"path"` // of the sheet's entry, or ""
	Code    string `json:"code"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
}

var (
	untitled = i18n.Text{FR: "Sans titre", EN: "Untitled"}
	noTitle  = i18n.Text{FR: "Donnez un titre au scénario.", EN: "Give the scenario a title."}
	unsound  = i18n.Fault{Code: "unsound", FR: "Corrigez d’abord les erreurs : le scénario ne peut pas être joué.", EN: "Mend the errors first: the scenario cannot be played."}
)

func (d *Draft) withText(name, text string) *Draft {
	changed := *d
	changed.Texts = map[string]string{}
	maps.Copy(changed.Texts, d.Texts)
	changed.Texts[name] = text
	return &changed
}

// load gives the draft's page even when it has no text yet, or examples that are out of date.
func (d *Draft) load() (*content.Site, []problem.Problem) {
	if strings.TrimSpace(d.Texts["fr.md"]+d.Texts["en.md"]) == "" {
		d = d.withText("fr.md", "# "+untitled.FR).withText("en.md", "# "+untitled.EN)
	}
	model, problems := content.Load(d.Folder())
	if model == nil {
		model, _ = content.Load(d.withText(sheetFile, without(d.Texts[sheetFile], "examples")).Folder())
	}
	return model, problems
}

func lastPage(model *content.Site) *content.Page {
	pages := slices.DeleteFunc(model.Pages(), func(page *content.Page) bool { return page.Deck != nil })
	return pages[len(pages)-1]
}

// Preview checks the draft and renders its page. base is the path of the site that shows it.
func (d *Draft) Preview(templates *render.Templates, base string, lang i18n.Lang) (Preview, error) {
	model, problems := d.load()
	preview := Preview{Problems: []Problem{}}
	if d.title() == "" {
		preview.Problems = append(preview.Problems, Problem{File: string(lang) + ".md", Line: 1, Column: 1, Message: noTitle.In(lang)})
	}
	sheet, _ := rewrite.Parse(d.Texts[sheetFile])
	for _, p := range problems {
		if p.Code == "untranslated" {
			continue // the forms mark what is missing
		}
		found := Problem{File: path.Base(p.File), Line: p.Line, Column: p.Column, Code: p.Code, Message: p.Message.In(lang), Warning: p.Warning}
		if found.File == sheetFile && sheet != nil {
			found.Path = sheet.PathAt(p.Line)
		}
		preview.Problems = append(preview.Problems, found)
	}
	if model == nil {
		return preview, nil
	}
	var out bytes.Buffer
	err := (&render.Renderer{Site: model, Base: base, Templates: templates}).Preview(&out, lastPage(model), lang)
	preview.HTML = out.String()
	return preview, err
}

// Expect gives what an example of a game must expect, by the sheet as it is now.
func (d *Draft) Expect(game any, lang i18n.Lang) (map[string]any, error) {
	model, _ := d.load()
	if model == nil || !lastPage(model).Scored() {
		return nil, problem.Err(unsound)
	}
	result, refusal := lastPage(model).Scenario.Sheet.Score(game, lang)
	if refusal != nil {
		return nil, refusal
	}
	expect := map[string]any{"outcome": result.Outcome}
	if result.Winner != nil {
		expect["winner"] = *result.Winner
	} else if result.Outcome == "win" {
		expect["winner"] = result.Leaders
	}
	for side, totals := range result.Sides {
		if len(totals) > 0 {
			expect[side] = totals
		}
	}
	return expect, nil
}
