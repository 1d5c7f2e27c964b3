package render

import (
	"bytes"
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// glossary is the terms in alphabetical order.
type glossary struct {
	Defined   []definition
	Undefined []definition // those that the sources only name
}

// Glossary gives every term.
func (v toolView) Glossary() glossary {
	var all []definition
	for _, term := range v.Site.Terms {
		d := v.define(term)
		d.Users = v.List(term.Users)
		all = append(all, d)
	}
	slices.SortStableFunc(all, func(a, b definition) int {
		return cmp.Compare(typeset.Slug(a.Name.In(v.Lang)), typeset.Slug(b.Name.In(v.Lang)))
	})
	var g glossary
	last := ""
	for _, d := range all {
		if d.RuleURL == "" && d.Text.In(v.Lang) == "" {
			g.Undefined = append(g.Undefined, d)
			continue
		}
		initial := strings.ToUpper(string([]rune(typeset.Slug(d.Name.In(v.Lang)) + "#")[0]))
		if initial != last {
			d.Letter, last = initial, initial
		}
		g.Defined = append(g.Defined, d)
	}
	return g
}

// definition is a glossary term, with its rule.
type definition struct {
	*content.Term
	Other    string // the name in the other language
	Letter   string // in the glossary, on the first term of each initial
	Section  template.HTML
	RuleLang i18n.Lang
	RuleURL  string
	RulePage string
	Users    []link
}

func (f *frame) define(term *content.Term) definition {
	d := definition{Term: term, Other: term.Name.In(f.Lang.Other())}
	if rule, defined := term.Rule[f.Lang]; defined {
		d.RuleURL, d.RulePage = f.Link(rule.Page.Path()), rule.Page.Title(f.Lang)
		if rule.Anchor != "" {
			d.RuleURL += "#" + rule.Anchor
		}
	}
	return d
}

// dialogs gives the terms as they open in place, each with its rule's whole section.
func (f *frame) dialogs(terms []*content.Term) (all []definition, err error) {
	for _, term := range terms {
		d := f.define(term)
		if rule, defined := term.Rule[f.Lang]; defined {
			doc := rule.Page.Doc(f.Lang)
			d.RuleLang = doc.Lang
			d.Section, err = f.excerptOf(rule.Page, doc.Section(rule.Anchor))
			if err != nil {
				return nil, err
			}
		}
		all = append(all, d)
	}
	return all, nil
}

// TermDialogs writes what a tap on any term of the site opens.
func (r *Renderer) TermDialogs(out *bytes.Buffer, lang i18n.Lang) error {
	f := &frame{Renderer: r, Lang: lang}
	all, err := f.dialogs(r.Site.Terms)
	if err != nil {
		return err
	}
	return f.execute(out, "term-dialogs", all)
}
