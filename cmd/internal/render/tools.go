package render

import (
	"bytes"
	"cmp"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var toolTitles = map[string]i18n.Text{
	"catalogue":  {FR: "Catalogue des scénarios", EN: "Scenario catalogue"},
	"control":    {FR: "Qui contrôle l’objectif\u00a0?", EN: "Who controls the objective?"},
	"games":      {FR: "Mes parties", EN: "My games"},
	"glossary":   {FR: "Glossaire", EN: "Glossary"},
	"rulings":    {FR: "Nos arbitrages", EN: "Our rulings"},
	"credits":    {FR: "Crédits", EN: "Credits"},
	"booklet":    {FR: "Livret à imprimer", EN: "Printable booklet"},
	"event":      {FR: "Organiser un tournoi", EN: "Run a tournament"},
	"playground": {FR: "Atelier", EN: "Playground"},
	"not-found":  {FR: "Page introuvable", EN: "Page not found"},
}

// toolView gives the pages that every site has what they list.
type toolView struct{ *frame }

// Tool writes one of content.Tools or, with "", the home page.
func (r *Renderer) Tool(out *bytes.Buffer, name string, lang i18n.Lang) error {
	f := &frame{Renderer: r, Lang: lang, Path: name, Title: toolTitles[name].In(lang), Summary: r.Site.Summary.In(lang), Script: "page.js", Tools: true, HasMaps: true}
	name = cmp.Or(name, "home")
	if r.Assets[name+".js"] != "" {
		f.Script = name + ".js"
	}
	return f.execute(out, name, toolView{f})
}

// Scenarios gives every page that has a calculator.
func (v toolView) Scenarios() []*content.Page { return scored(v.Site.Pages()) }

// Scored gives those of the pages that have a calculator.
func (v toolView) Scored(pages []*content.Page) []*content.Page { return scored(pages) }

// Deployments gives the kinds of deployment.
func (v toolView) Deployments() []string { return scenario.Deployments }
