package content

import (
	"path"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var aliasTaken = i18n.Fault{Code: "alias_taken", FR: "« {0} » est déjà l’adresse d’une autre page : cet alias est ignoré.", EN: "“{0}” is already the address of another page, so this alias is ignored."}

// readAliases gives pages their former addresses. A pack comes before its pages, which follow it when it is renamed.
func (l *loader) readAliases(all []*Page) {
	l.formerly = map[string]*Page{}
	for _, page := range all {
		for _, doc := range page.docs {
			if source.IsMarkdown(doc.File) && page.texts != nil && !page.IsFolder {
				page.addPermalink(l.public.Permalink(doc.File), doc.Lang)
			}
			for _, alias := range doc.Aliases {
				l.claim(page, alias)
			}
		}
		if l.options.Inside != "" && (page.Scenario != nil || page.Campaign != nil) { // games saved before docs_dir was read name it so
			l.addAlias(page, path.Join(addressOf(l.options.Inside), page.Path()))
		}
		if page.IsHome {
			l.addAlias(page, page.ID)
		}
		if page != page.Pack.Page {
			for _, own := range append([]string{page.Path()}, page.Aliases...) {
				l.followPack(page, own)
			}
		}
		if page.Scenario != nil {
			page.Scenario.Sheet.Aliases = page.Aliases
		}
	}
}

// claim takes a name alone as being beside the page, and one with a slash as a whole address.
func (l *loader) claim(page *Page, alias prose.Alias) {
	address := addressOf(alias.Name)
	if !strings.Contains(alias.Name, "/") {
		address = path.Join(path.Dir(page.Path()), address)
	}
	first, rest, _ := strings.Cut(address, "/")
	if (first == "fr" || first == "en") && l.pages[first] == nil {
		address = rest
	}
	if l.page(address) == page {
		return
	}
	added := l.addAlias(page, address)
	if !added {
		l.problems.Warn(alias.Place, aliasTaken, alias.Name)
	}
}

func (l *loader) followPack(page *Page, address string) {
	if inside, found := strings.CutPrefix(address, page.Pack.ID+"/"); found {
		for _, pack := range page.Pack.Aliases {
			l.addAlias(page, pack+"/"+inside)
		}
	}
}

func (l *loader) addAlias(page *Page, address string) bool {
	if address == "" || address == "." || IsTool(address) || l.page(address) != nil {
		return false
	}
	l.formerly[address] = page
	page.Aliases = append(page.Aliases, address)
	return true
}

// page gives the page that has, or had, an address.
func (l *loader) page(address string) *Page {
	if page := l.pages[address]; page != nil {
		return page
	}
	return l.formerly[address]
}

// addressOf folds each name of a path.
func addressOf(typed string) string {
	var names []string
	for name := range strings.SplitSeq(typed, "/") {
		names = append(names, typeset.Slug(name))
	}
	return path.Join(names...)
}

// Permalink is the address that a text had under another generator, from the root of the site.
type Permalink struct {
	Path string
	Lang i18n.Lang
}

func (p *Page) addPermalink(typed string, lang i18n.Lang) {
	if address := strings.Trim(path.Clean("/"+typed), "/"); address != "" && !strings.ContainsAny(address, `:\*?"<>|`) {
		p.Permalinks = append(p.Permalinks, Permalink{address, lang})
	}
}
