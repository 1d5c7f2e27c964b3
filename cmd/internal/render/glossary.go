package render

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
)

// glossary is the terms in alphabetical order.
type glossary struct {
	Defined   []definition
	Undefined []definition // those that the sources only name
}

// Glossary gives every term.
func (v toolView) Glossary() (glossary, error) {
	var all []definition
	for _, term := range v.Site.Terms {
		d, err := v.define(term, nil)
		if err != nil {
			return glossary{}, err
		}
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
	return g, nil
}

// definition is a glossary term, with its rule.
type definition struct {
	*content.Term
	Other    string // the name in the other language
	Letter   string // in the glossary, on the first term of each initial
	Section  template.HTML
	RuleLang rules.Lang
	RuleURL  string
	RulePage string
	Users    []link
}

// define gives a term's entry. On a page of the content it has the rule's whole section; on is nil in the glossary.
func (f *frame) define(term *content.Term, on *content.Page) (d definition, err error) {
	d = definition{Term: term, Other: term.Name.In(f.Lang.Other())}
	if on == nil {
		d.Users = f.List(term.Users)
	}
	if rule, defined := term.Rule[f.Lang]; defined {
		d.RuleURL, d.RulePage = f.Link(rule.Page.Path()), rule.Page.Title(f.Lang)
		doc := rule.Page.Doc(f.Lang)
		if rule.Anchor != "" {
			d.RuleURL += "#" + rule.Anchor
		}
		if section := doc.Section(rule.Anchor); section != nil && on != nil && on != rule.Page {
			d.RuleLang = doc.Lang
			d.Section, err = f.excerptOf(rule.Page, section)
		}
	}
	return d, err
}
