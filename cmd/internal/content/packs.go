package content

import (
	"cmp"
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
		if IsTool(pack.ID) {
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
