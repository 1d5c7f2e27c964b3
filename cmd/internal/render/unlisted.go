package render

import (
	"bytes"
	"html/template"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var notFound = i18n.Text{FR: "Page introuvable", EN: "Page not found"}

// Root writes the page that leads to the reader's language.
func (r *Renderer) Root(out *bytes.Buffer) error {
	return r.unlisted(out, "root", "root.js", i18n.Text{})
}

// NotFound writes the error page, which is in every language of the site.
func (r *Renderer) NotFound(out *bytes.Buffer) error {
	return r.unlisted(out, "not-found", "lost.js", notFound)
}

// Moved writes the page at a former address, which leads to the present one.
func (r *Renderer) Moved(out *bytes.Buffer, page *content.Page, lang i18n.Lang) error {
	f := &frame{Renderer: r, Lang: lang, Path: page.Path(), Title: page.Title(lang), Script: "moved.js"}
	return f.execute(out, "moved", f)
}

type translation struct {
	Title string
	Body  template.HTML
}

// Translation gives the error page in the site's other language, or nil.
func (f *frame) Translation() (*translation, error) {
	if !f.Bilingual() {
		return nil, nil
	}
	other := &frame{Renderer: f.Renderer, Lang: f.Lang.Other(), Title: notFound.In(f.Lang.Other()), Unlisted: true}
	var out bytes.Buffer
	err := other.execute(&out, "lost", other)
	return &translation{other.Title + " · " + other.Name(), template.HTML(out.String())}, err
}

func (r *Renderer) unlisted(out *bytes.Buffer, name, script string, title i18n.Text) error {
	lang := r.Site.Languages[0]
	f := &frame{Renderer: r, Lang: lang, Title: title.In(lang), Script: script, Tools: true, Unlisted: true}
	return f.execute(out, name, f)
}
