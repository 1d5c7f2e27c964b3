package render

import (
	"bytes"
	"cmp"
	"html"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/results"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/search"
	"github.com/scenarium-site/scenarium/internal/i18n"
)

// pageView is a page of the content, as its template sees it.
type pageView struct {
	*frame
	Page       *content.Page
	TextLang   i18n.Lang // differs from Lang when the page is not translated
	Body       template.HTML
	Contents   template.HTML
	Map        *figure
	Calculator *calculator
	Terms      []definition // only in a preview: a published page fetches its site's
	Notes      []quoted     // on the sources
	Cards      []card       // a pack's pages
	Results    *results.Event
	Preview    bool
}

// Frame gives the layout its own fields, which a template is slow to find through an embedding.
func (v *pageView) Frame() *frame { return v.frame }

// IsPack reports whether this is a pack's own page.
func (v *pageView) IsPack() bool { return v.Page == v.Page.Pack.Page }

// RulePages gives the addresses of the pack's other pages that define this one's terms, for printing with it.
func (v *pageView) RulePages() string {
	var addresses []string
	for _, term := range v.terms {
		rule, defined := term.Rule[v.Lang]
		if defined && rule.Page != v.Page && rule.Page.Pack == v.Page.Pack {
			addresses = append(addresses, v.Link(rule.Page.Path()))
		}
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(addresses))), " ")
}

// EditURL gives GitHub's editor for the page's text, or "". The workflow publishes the folder content of main.
func (v *pageView) EditURL() string {
	file := v.Page.SourceFile(v.TextLang)
	if v.Site.Repository == "" || file == "" {
		return ""
	}
	return v.Site.Repository + "/edit/main/content/" + (&url.URL{Path: file}).EscapedPath()
}

// Page writes a page of the content, and gives what the search index needs of it.
func (r *Renderer) Page(out *bytes.Buffer, page *content.Page, lang i18n.Lang) (*search.Page, error) {
	view, entry, err := r.view(page, lang)
	if err != nil {
		return nil, err
	}
	return entry, view.execute(out, "page", view)
}

// Preview writes the inside of a page, for the playground.
func (r *Renderer) Preview(out *bytes.Buffer, page *content.Page, lang i18n.Lang) error {
	view, _, err := r.view(page, lang)
	if err != nil {
		return err
	}
	view.Preview = true
	view.Terms, err = view.dialogs(r.Site.Terms)
	if err != nil {
		return err
	}
	return view.execute(out, "spread", view)
}

func (r *Renderer) view(page *content.Page, lang i18n.Lang) (*pageView, *search.Page, error) {
	doc := page.Doc(lang)
	f := &frame{Renderer: r, Lang: lang, Path: page.Path(), Title: doc.Title, Summary: doc.Summary, Script: "page.js"}
	view := &pageView{frame: f, Page: page, TextLang: doc.Lang, Results: page.Results[lang]}
	parts := completed(page, doc)
	b := f.newBody(page)
	b.sections[0].Text = doc.Summary
	if s := page.Scenario; s != nil {
		b.sections[0].Text += " " + s.Goal.In(lang) + " " + s.Author.In(lang)
		if m := s.Map(scenario.MainMap); m != nil && !placed(doc, "map", scenario.MainMap) {
			view.Map = f.figure(page, m)
		}
		view.Calculator = newCalculator(s, lang)
		if view.Calculator != nil {
			f.Script = "scenario.js"
		}
	}
	b.write(withoutSourceNotes(parts))
	view.Body = b.html()
	if page.Campaign != nil {
		f.Script, f.Tools, f.HasMaps = "campaign.js", true, true
	} else {
		view.Contents = contents(parts)
	}
	f.Tools = f.Tools || view.Results != nil || view.IsPack()
	if view.Results != nil || view.IsPack() && page.Pack.League != nil {
		b.sections = append(b.sections, playersSection(view.Results))
	}
	if view.IsPack() {
		view.Cards = f.cards(page.Pack.Pages)
	}
	notes, err := f.quote(page, "source")
	view.Notes, b.err = notes, cmp.Or(b.err, err)
	for _, note := range notes {
		b.sections = append(b.sections, search.Section{Anchor: "source_notes", Text: search.Text(string(note.Text))})
	}
	entry := &search.Page{
		Path: page.Path(), Title: doc.Title, Pack: page.Pack.Title(lang), OtherTitle: page.Title(lang.Other()) + " " + page.ID, Scored: page.Scored(),
		Sections: slices.DeleteFunc(b.sections, func(s search.Section) bool { return s == search.Section{} }),
	}
	return view, entry, b.err
}

// contents lists the headings of the first two ranks, when there are enough to be worth it.
func contents(parts []prose.Part) template.HTML {
	const fewest = 3
	var list strings.Builder
	count := 0
	for i := range parts {
		if part := &parts[i]; part.Kind == prose.Heading && part.Level <= 3 {
			count++
			list.WriteString(`<li class="rank-` + strconv.Itoa(int(part.Level)) + `"><a href="#` + html.EscapeString(part.Name) + `">` + html.EscapeString(part.Text) + "</a></li>")
		}
	}
	if count < fewest {
		return ""
	}
	return template.HTML(list.String())
}

type link struct{ URL, Title string }

// List gives links to pages.
func (f *frame) List(pages []*content.Page) []link {
	links := make([]link, len(pages))
	for i, page := range pages {
		links[i] = link{f.Link(page.Path()), page.Title(f.Lang)}
	}
	return links
}
