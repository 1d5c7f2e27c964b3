package content

import (
	"path"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/public"
)

// keptOff is what a link finds when it names something that is not public. The link becomes plain text.
type keptOff struct{}

// withheld knows the names of what is not public, so that a link to it is not taken for a dead one.
type withheld struct {
	folders map[string]bool
	paths   map[string]bool // folded: of the files, of their pages and of their folders
	names   map[string]bool
}

func newWithheld(sifted *public.Folder) withheld {
	w := withheld{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, folder := range sifted.WithheldFolders() {
		w.folders[addressOf(folder)] = true
	}
	for _, kept := range sifted.Withheld() {
		w.paths[foldPath(kept.File)], w.names[nameOf(kept.File)] = true, true
		if !kept.IsPage {
			continue
		}
		dir := addressOf(path.Dir(kept.File))
		w.names[path.Base(dir)] = true
		for address := path.Join(dir, nameOf(kept.File)); address != "." && address != ""; address = path.Dir(address) {
			w.paths[address] = true
		}
	}
	return w
}

func (w withheld) holds(target string) bool {
	for dir := addressOf(target); len(dir) > 1; dir = path.Dir(dir) {
		if w.folders[dir] {
			return true
		}
	}
	return w.paths[foldPath(target)] || w.paths[addressOf(strings.TrimSuffix(target, ".html"))]
}

func (w withheld) topNames() (names []string) {
	for name := range w.paths {
		if !strings.ContainsAny(name, "/.") {
			names = append(names, name)
		}
	}
	return names
}
