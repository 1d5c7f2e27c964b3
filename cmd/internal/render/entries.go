package render

import (
	"github.com/scenarium-site/scenarium/cmd/internal/search"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// ToolEntries gives the tools as the search index sees them. The glossary has each term under both its names.
func (r *Renderer) ToolEntries(lang i18n.Lang) (entries []*search.Page) {
	for _, tool := range r.Site.Useful {
		title := tool.Title
		entry := &search.Page{Path: tool.Path, Title: title.In(lang), OtherTitle: title.In(lang.Other()), Pack: r.Site.Title.In(lang), Sections: []search.Section{}}
		if tool.Path != "glossary" {
			entry.Sections = append(entry.Sections, search.Section{Text: tool.About.In(lang)})
		}
		for _, term := range r.Site.Terms {
			if tool.Path == "glossary" {
				text := term.Name.In(lang) + " (" + term.Name.In(lang.Other()) + "). " + term.Text.In(lang)
				entry.Sections = append(entry.Sections, search.Section{Anchor: term.ID, Text: text})
			}
		}
		entries = append(entries, entry)
	}
	return entries
}
