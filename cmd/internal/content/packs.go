package content

import (
	"cmp"
	"path"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/public"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	unknownPack = i18n.Fault{Code: "unknown_pack", FR: "Il n’y a pas de dossier « {0} ». {1}", EN: "There is no folder “{0}”. {1}"}
	toolName    = i18n.Fault{Code: "tool_name", FR: "« {0} » est l’adresse d’une page du site : ceci est publié à « {1} ».", EN: "“{0}” is the address of one of the site’s own pages, so this is published at “{1}”."}
	onePack     = i18n.Fault{Code: "one_pack", FR: "Ce dossier est un pack : il est publié seul, à l’adresse « {0} ». Pour publier plusieurs packs, donnez à --content le dossier qui les contient.", EN: "This folder is a pack, so it is published alone, at the address “{0}”. To publish several packs, give --content the folder that holds them."}
)

// isPack reports whether the content folder is itself a pack, or a page, given in place of its parent.
func (l *loader) isPack(root *folder) bool {
	if root.find("site.yaml") != "" {
		return false
	}
	if root.find("pack.yaml") != "" || root.find("scenario.yaml") != "" {
		return true
	}
	has := func(sub subfolder, name string) bool {
		return slices.Contains(l.public.List(sub.path), public.Entry{Name: name})
	}
	if slices.ContainsFunc(root.folders, func(sub subfolder) bool { return has(sub, "pack.yaml") }) {
		return false
	}
	return slices.ContainsFunc(root.folders, func(sub subfolder) bool { return has(sub, "scenario.yaml") && (has(sub, "fr.md") || has(sub, "en.md")) })
}

// findPacks lists the packs to publish, with their pages, and gives the files at the top of the content folder.
func (l *loader) findPacks(root *folder, chosen *source.Node) []string {
	folders := map[*Pack]string{}
	add := func(own sources, dir string) {
		pack := &Pack{Page: &Page{ID: own.address, sources: own}}
		pack.Pack, folders[pack] = pack, dir
		l.Packs = append(l.Packs, pack)
	}
	top := layout{loader: l}
	if l.isPack(root) {
		add(sources{address: cmp.Or(typeset.Slug(l.options.Name), "club")}, ".")
		l.problems.Warn(problem.In("."), onePack, l.Packs[0].ID)
	} else {
		beside := top.readNames(root, &sources{})
		for _, sub := range root.folders {
			add(*cmp.Or(beside[sub.id], &sources{address: sub.id}), sub.path)
		}
		for _, page := range top.pages {
			if !slices.ContainsFunc(root.folders, func(sub subfolder) bool { return sub.id == page.address }) {
				add(*page, "")
			}
		}
	}
	l.orderPacks(chosen)
	l.hasChosenPacks = chosen != nil
	for _, pack := range l.Packs {
		if slices.Contains(Tools, pack.ID) {
			pack.formerID, pack.ID = pack.ID, pack.ID+"-page"
			pack.address = pack.ID
		}
	}
	parallel.Each(l.Packs, func(pack *Pack) { l.readPack(pack, folders[pack]) })
	return top.files
}

// orderPacks follows the list of site.yaml. What that leaves out has not passed.
func (l *loader) orderPacks(chosen *source.Node) {
	var ids []string
	for _, pack := range l.Packs {
		ids = append(ids, pack.ID)
	}
	for i, item := range chosen.List() {
		id := typeset.Slug(item.String())
		if at := slices.Index(ids, id); at >= 0 {
			l.Packs[at].order = cmp.Or(l.Packs[at].order, i+1)
		} else if !l.withheld.paths[id] {
			item.Error(unknownPack, item.String(), problem.Suggest(id, append(l.withheld.topNames(), ids...)))
		}
	}
}

// byOrder keeps the pages of a folder together, and puts first one that its name marks as the way in.
func byOrder(a, b *Page) int {
	opens := func(page *Page) int {
		return min(slices.Index([]string{"index", "home", "readme"}, page.ID), 0) // 0, or -1 for any other
	}
	return cmp.Or(cmp.Compare(path.Dir(a.ID), path.Dir(b.ID)), opens(b)-opens(a), a.order-b.order, cmp.Compare(a.ID, b.ID))
}

// arrange drops the folders that turned out to hold no page, sorts the rest and gives every page.
func (l *loader) arrange() []*Page {
	for _, pack := range l.Packs {
		pack.Pages = slices.DeleteFunc(pack.Pages, func(page *Page) bool { return page.docs == nil })
		slices.SortFunc(pack.Pages, byOrder)
		for i := 1; i < len(pack.Pages); i++ {
			pack.Pages[i].Previous, pack.Pages[i-1].Following = pack.Pages[i-1], pack.Pages[i]
		}
	}
	l.Packs = slices.DeleteFunc(l.Packs, func(pack *Pack) bool { return pack.docs == nil && len(pack.Pages) == 0 })
	slices.SortFunc(l.Packs, func(a, b *Pack) int { return byOrder(a.Page, b.Page) })
	for _, pack := range l.Packs {
		if pack.docs == nil {
			name := path.Base(pack.folder.path)
			if name == "." {
				name = l.options.Name
			}
			pack.docs, pack.hidden = untitledPack(pack.folder.path, cmp.Or(name, pack.ID), l.Languages), false
		}
		if pack.formerID != "" {
			l.problems.Warn(problem.In(pack.docs[0].File), toolName, pack.formerID, pack.ID)
		}
	}
	all := l.Pages()
	for _, page := range all {
		l.pages[page.Path()] = page
	}
	return all
}
