package render

import (
	"bytes"
	"cmp"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// toolView gives the pages that every site has what they list.
type toolView struct{ *frame }

// Tool writes a tool's page or, with nil, the home page of a site that has none of its own.
func (r *Renderer) Tool(out *bytes.Buffer, tool *content.Tool, lang i18n.Lang) error {
	tool = cmp.Or(tool, &content.Tool{})
	f := &frame{Renderer: r, Lang: lang, Path: tool.Path, Title: tool.Title.In(lang), Summary: r.Site.Summary.In(lang), Script: "page.js", Tools: true, HasMaps: true, IsWide: tool.IsWide}
	name := cmp.Or(tool.Path, "home")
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

// Menu gives links to the tools that the site has a use for: those of the header, or else those of the footer.
func (f *frame) Menu(inHeader bool) (links []link) {
	for _, tool := range f.Site.Useful {
		if label := tool.Label.In(f.Lang); label != "" && tool.InHeader == inHeader && (tool.Path != "playground" || f.HasEditor()) {
			links = append(links, link{f.Link(tool.Path), label})
		}
	}
	return links
}
