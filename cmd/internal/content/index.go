package content

import (
	"path"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// index finds what a link names, however its author's own tool would have found it.
type index struct {
	files  map[string]string   // the real path of each attachment, by its folded path
	texts  map[string]PageLink // by the folded path of a Markdown file, of a page's folder, or by its permalink
	byName map[string][]string // keys of the two above, by their last name
}

// nameOf is the same for "The ford.md", "The-ford" and "the ford.en.md".
func nameOf(file string) string {
	stem, _, _ := source.SplitName(path.Base(file))
	return typeset.Slug(stem)
}

// newIndex takes every page, drafts too, and every file.
func newIndex(pages []*Page, files []string) index {
	ix := index{map[string]string{}, map[string]PageLink{}, map[string][]string{}}
	name := func(name, key string) {
		if name != "" {
			ix.byName[name] = append(ix.byName[name], key)
		}
	}
	for _, file := range files {
		if !source.IsMarkdown(file) {
			ix.files[foldPath(file)] = file
			name(nameOf(file), foldPath(file))
		}
	}
	for _, page := range pages {
		if page.docs == nil && !page.hidden {
			continue
		}
		for _, t := range page.texts {
			ix.texts[foldPath(t.file)] = PageLink{Page: page, Lang: t.lang}
			if t.lang == "" {
				name(nameOf(t.file), foldPath(t.file))
			}
			if date := datedName.FindString(path.Base(t.file)); date != "" { // Jekyll's address for a post
				ix.texts[strings.ReplaceAll(date, "-", "/")+nameOf(path.Base(t.file)[len(date):])] = PageLink{Page: page}
			}
		}
		own := page.Path()
		if page.folder != nil {
			own = addressOf(page.folder.path)
		} else if len(page.texts) > 0 {
			own = path.Join(addressOf(path.Dir(page.texts[0].file)), nameOf(page.texts[0].file))
		}
		if _, isTaken := ix.texts[own]; !isTaken || page.Path() == own { // "Save 4" and "Save 4+" fold alike
			ix.texts[own] = PageLink{Page: page}
		}
		name(path.Base(own), own)
		for _, former := range page.Permalinks {
			key := addressOf(strings.TrimSuffix(former.Path, ".html"))
			if _, isTaken := ix.texts[key]; !isTaken {
				ix.texts[key] = PageLink{Page: page}
			}
		}
	}
	return ix
}

// at gives the page or the attachment at a clean path, or nil.
func (ix index) at(target string) any {
	if link, found := ix.texts[foldPath(target)]; found {
		return link
	}
	if real, found := ix.files[foldPath(target)]; found {
		return real
	}
	stem := strings.TrimSuffix(target, ".html")
	if link, found := ix.texts[foldPath(stem+".md")]; found && link.Lang == "" {
		return link
	}
	if name, lang, isText := source.SplitName(path.Base(target)); isText {
		stem = path.Join(path.Dir(target), name)
		if link, known := ix.texts[addressOf(stem)]; known && lang != "" {
			return PageLink{Page: link.Page, Lang: lang}
		}
	}
	if base := strings.ToLower(path.Base(stem)); base == "index" || base == "readme" {
		if link, found := ix.texts[addressOf(path.Dir(stem))]; found {
			return link
		}
	}
	if link, found := ix.texts[addressOf(stem)]; found && addressOf(stem) != "" {
		return link
	}
	return nil
}

// named looks anywhere for a path that ends with target, as wikis and vaults do. The nearest to dir wins.
func (ix index) named(target, dir string) any {
	best, nearest := "", -1
	for _, key := range ix.byName[nameOf(target)] {
		if !strings.HasSuffix("/"+path.Dir(key), "/"+addressOf(path.Dir(target))) && path.Dir(target) != "." {
			continue
		}
		shared := 0
		for shared < min(len(key), len(dir)) && key[shared] == dir[shared] {
			shared++
		}
		if typed := source.FoldName(path.Base(target)); path.Base(key) == typed+".md" || path.Base(key) == typed && path.Ext(typed) != "" {
			shared += len(dir) + 1 // the very name comes before one that only folds alike
		}
		if shared > nearest {
			best, nearest = key, shared
		}
	}
	if best == "" {
		return nil
	}
	return ix.at(best)
}

type anchorKey struct {
	lang i18n.Lang
	name string
}

// looseAnchor is the same for our ids and GitHub's, which differ in their accents and hyphens.
func looseAnchor(id string) string { return "~" + strings.ReplaceAll(id, "-", "") }

func (p *Page) indexAnchors() map[anchorKey]string {
	anchors := map[anchorKey]string{}
	for _, doc := range p.docs {
		for i := len(doc.Parts) - 1; i >= 0; i-- { // so that the first of two wins
			if part := &doc.Parts[i]; part.Kind == prose.Heading || part.Kind == prose.Anchor {
				anchors[anchorKey{doc.Lang, part.Name}] = part.Name
				anchors[anchorKey{doc.Lang, looseAnchor(part.Name)}] = part.Name
			}
		}
	}
	return anchors
}

// anchor gives the id of the heading that a fragment names in a language, or "".
func (p *Page) anchor(fragment string, lang i18n.Lang) string {
	lang, id := p.Doc(lang).Lang, typeset.Slug(strings.TrimPrefix(fragment, "user-content-"))
	if exact := p.anchors()[anchorKey{lang, id}]; exact != "" {
		return exact
	}
	return p.anchors()[anchorKey{lang, looseAnchor(id)}]
}
