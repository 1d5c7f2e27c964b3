package content

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Term is an entry of the glossary.
type Term struct {
	ID         string
	Pack       *Pack
	Name, Text i18n.Text
	Ability    bool
	Rule       map[i18n.Lang]PageLink // the section that defines it, if any
	Users      []*Page                // the scenarios that use it

	keys []termKey
}

type termKey struct {
	lang i18n.Lang
	name string
}

var unknownTerm = i18n.Fault{Code: "unknown_term", FR: "« {0} » n’est ni une page, ni un terme d’un glossary.yaml. {1}", EN: "“{0}” is neither a page nor a term of a glossary.yaml. {1}"}

// foldTerm ignores case, accents, plurals and a value such as the 2 of Prise/2.
func foldTerm(name string) string {
	name, _, _ = strings.Cut(name, "/")
	return strings.TrimSuffix(strings.ReplaceAll(typeset.Slug(name)+"-", "s-", "-"), "-")
}

func (l *loader) readGlossaries() {
	parallel.Each(l.Packs, l.readGlossary)
	taken := map[string]int{"main": 1} // how many times each id has been asked for
	for _, pack := range l.Packs {
		for _, term := range pack.terms {
			stem := term.ID
			for taken[term.ID] > 0 {
				taken[stem]++
				term.ID = stem + "-" + strconv.Itoa(taken[stem])
			}
			taken[term.ID]++
			l.addTerm(term)
		}
	}
}

func (l *loader) addTerm(term *Term) {
	l.Terms = append(l.Terms, term)
	for _, key := range term.keys {
		l.terms[key] = append(l.terms[key], term)
	}
	for _, lang := range l.Languages {
		if page := term.Rule[lang].Page; page != nil && !slices.Contains(page.Defines, term) {
			page.Defines = append(page.Defines, term)
		}
	}
}

func (l *loader) readGlossary(pack *Pack) {
	glossary := l.yaml(pack.folder, "glossary.yaml").Keys("version", "terms")
	glossary.CheckVersion()
	l.checkTranslated(glossary, l.Languages)
	for _, n := range glossary.Get("terms").List() {
		n.Keys("name", "text", "rule", "ability")
		term := &Term{Pack: pack, Name: n.Need("name").Text(), Text: n.Get("text").Text(), Ability: n.Get("ability").Flag()}
		name, _, _ := strings.Cut(term.Name.In(i18n.French), "/")
		term.ID = cmp.Or(typeset.Slug(name), "term")
		l.readRule(term, n.Get("rule"))
		for _, lang := range []i18n.Lang{i18n.French, i18n.English} {
			term.keys = append(term.keys, termKey{lang, foldTerm(term.Name.In(lang))})
		}
		pack.terms = append(pack.terms, term)
	}
}

func (l *loader) readRule(term *Term, rule *source.Node) {
	if rule == nil {
		return
	}
	term.Rule = map[i18n.Lang]PageLink{}
	addresses := rule.RawText()
	for _, lang := range l.Languages {
		target, anchor, _ := strings.Cut(addresses.In(lang), "#")
		written := lang
		if rule.IsMapping() && rule.Get(string(lang)) == nil {
			written = lang.Other()
		}
		at := cmp.Or(rule.Get(string(lang)), rule).Place
		address := path.Join(term.Pack.ID, target)
		link, found := cmp.Or(l.index.at(address), l.atAddress(addressOf(address))).(PageLink)
		if found && link.Page.hidden || !found && l.withheld.holds(address) {
			term.Rule = nil
			return
		}
		if !found {
			l.dead(at, false, unknownPage, address, l.suggestPage(at.File, addressOf(address)))
			continue
		}
		link.Lang = cmp.Or(link.Lang, written)
		link = l.withAnchor(link, anchor, at, false)
		term.Rule[lang] = PageLink{Page: link.Page, Lang: lang, Anchor: link.Page.Anchors(written, lang)[link.Anchor]}
	}
}

// Term finds a name in the pack's own glossary, then in those of the other packs.
func (s *Site) Term(pack *Pack, name string, lang i18n.Lang) *Term {
	found := s.terms[termKey{lang, foldTerm(name)}]
	if found == nil {
		return nil
	}
	return found[max(0, slices.IndexFunc(found, func(term *Term) bool { return term.Pack == pack }))]
}

// resolveTerm takes [[name]] for a term of the glossary or, failing that, for a page or a file.
func (l *loader) resolveTerm(m mention) {
	if term := l.Term(m.page.Pack, m.Name, m.doc.Lang); term != nil {
		m.Target = term
		return
	}
	m.Lenient = true
	// Obsidian writes [[page|words]], and GitHub's wikis [[words|page]].
	orders := []struct{ page, words string }{{m.Name, m.Text}, {m.Text, m.Name}}
	if l.public.IsWiki() {
		slices.Reverse(orders)
	}
	for _, order := range orders {
		name, fragment, _ := strings.Cut(order.page, "#")
		found := l.find(m, name, path.Join(path.Dir(m.doc.File), name))
		if _, isTool := found.(ToolLink); found != nil && !isTool {
			m.Target, m.Text = l.follow(found, &url.URL{Fragment: fragment}, m), order.words
			if order.words == order.page && name != "" && (strings.HasPrefix(fragment, "^") || strings.HasPrefix(fragment, "page=")) {
				m.Text = name
			}
			return
		}
		if strings.HasPrefix(name, "https://") || strings.HasPrefix(name, "http://") {
			m.Name, m.Text = order.page, order.words
			m.Target = l.link(m)
			return
		}
	}
	if l.hasChosenPacks || m.page.isBundled {
		return // it may be defined in one of the others
	}
	l.problems.Warn(m.place(), unknownTerm, m.Name, l.problems.Suggest(m.doc.File, m.Name, func() (known []string) {
		for _, term := range l.Terms {
			known = append(known, term.Name.In(m.doc.Lang))
		}
		return append(known, l.pagesNear(m.page.Path())...)
	}))
}

// Abilities splits a profile's list of abilities.
func Abilities(list string) (names []string) {
	for name := range strings.SplitSeq(strings.TrimSuffix(list, "."), ",") {
		name = strings.TrimSpace(name)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (l *loader) findUsers(all []*Page) {
	for _, page := range all {
		if !page.Scored() {
			continue
		}
		use := func(term *Term) {
			if term != nil && (term.Users == nil || term.Users[len(term.Users)-1] != page) {
				term.Users = append(term.Users, page)
			}
		}
		for _, doc := range page.docs {
			for _, part := range doc.Parts {
				term, _ := part.Target.(*Term)
				use(term)
			}
			for _, profile := range page.Scenario.Profiles {
				for _, name := range Abilities(profile.Abilities.In(doc.Lang)) {
					use(l.Term(page.Pack, name, doc.Lang))
				}
			}
		}
	}
}
