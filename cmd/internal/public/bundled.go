package public

import (
	"io/fs"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	unknownBundled = i18n.Fault{Code: "unknown_bundled", FR: "Scenarium n’est livré avec aucun pack « {0} ». {1}", EN: "No pack “{0}” comes with Scenarium. {1}"}
	ownHasName     = i18n.Fault{Code: "own_has_name", FR: "« {0} » est déjà le nom d’un dossier ou d’une page ici : c’est le vôtre qui est publié.", EN: "“{0}” is already the name of a folder or a page here, so yours is published."}
)

// addBundled sets the packs that site.yaml takes from Scenarium beside the folder's own.
func (f *Folder) addBundled() {
	var known []string
	if f.options.Bundled != nil {
		packs, _ := fs.ReadDir(f.options.Bundled, ".") // the command carries them
		for _, pack := range packs {
			known = append(known, pack.Name())
		}
	}
	asked := f.settings.Get("bundled").Several()
	for i, item := range slices.Concat(asked, f.settings.Get("packs").List()) {
		name := typeset.Slug(item.String())
		isThere := slices.ContainsFunc(f.root.children, func(e *entry) bool { return e.pageName() == name })
		switch {
		case !isThere && slices.Contains(known, name):
			f.files = source.Joined(f.files, f.options.Bundled, name)
			pack := &entry{path: name, isDir: true}
			f.list(pack)
			pack.each(func(e *entry) { f.entries[e.path], e.isBundled = e, true })
			f.root.children = append(f.root.children, pack)
		case i >= len(asked) || f.IsBundled(name):
		case isThere:
			item.Warn(ownHasName, name)
		default:
			item.Error(unknownBundled, item.String(), problem.Suggest(name, known))
		}
	}
}

// IsBundled reports whether a file comes with Scenarium, and so is not in the club's repository.
func (f *Folder) IsBundled(name string) bool {
	return f.entries[name] != nil && f.entries[name].isBundled
}
