package content

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/internal/i18n"
)

var (
	sameAddress = i18n.Fault{Code: "same_address", FR: "Ceci porte le même nom que « {0} », aux accents et majuscules près.", EN: "This has the same name as “{0}”, but for accents and letter case."}
	underscored = i18n.Fault{Code: "underscored", FR: "Ceci n’est pas publié, car son nom commence par « _ ». Retirez ce signe pour le publier.", EN: "This is not published, because its name starts with “_”. Remove that sign to publish it."}
)

// folder is a listing. Names are matched as Windows and macOS do, whatever their case or the form of their accents.
type folder struct {
	path    string
	files   map[string]string // real name by folded name
	folders []subfolder
}

type subfolder struct {
	id, path string
}

func foldName(name string) string {
	name = strings.ToLower(norm.NFC.String(name))
	if stem, found := strings.CutSuffix(name, ".yml"); found {
		return stem + ".yaml"
	}
	return name
}

// isSystemFile knows what systems, editors and tools leave about.
func isSystemFile(name string) bool {
	leftover := name[0] == '.' || name[0] == '~' || strings.HasSuffix(name, "~") || name[0] == '#' && strings.HasSuffix(name, "#")
	return leftover || slices.Contains([]string{"__MACOSX", "$RECYCLE.BIN", "node_modules"}, name)
}

var jekyllsOwn = []string{"_site", "_layouts", "_includes", "_sass", "_data", "_drafts", "_plugins"}

// isSetAside reports whether a name asks not to be published. In a Jekyll site, a folder such as _posts holds pages.
func (l *loader) isSetAside(full string, isDir bool) bool {
	name := path.Base(full)
	if name[0] != '_' || strings.HasPrefix(name, "_index.") {
		return false
	}
	if l.jekyll && isDir {
		return slices.Contains(jekyllsOwn, name)
	}
	holdsPages := isMarkdown(foldName(name))
	if isDir {
		_ = fs.WalkDir(l.files, full, func(inner string, _ fs.DirEntry, _ error) error {
			holdsPages = holdsPages || isMarkdown(strings.ToLower(inner))
			return nil
		})
	}
	if holdsPages {
		l.problems.Warn(problem.In(full), underscored)
	}
	return holdsPages || !isDir && strings.HasSuffix(foldName(name), ".yaml")
}

func (l *loader) list(dir string) *folder {
	f := &folder{path: dir, files: map[string]string{}}
	entries, err := fs.ReadDir(l.files, dir)
	if err != nil {
		source.Unreadable(dir, err, l.problems)
	}
	taken := map[string]string{}
	for _, entry := range entries {
		name, isDir := entry.Name(), entry.IsDir()
		full := path.Join(dir, name)
		if isSystemFile(name) || l.excluded.hold(full) {
			continue
		}
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := fs.Stat(l.files, full)
			if err != nil {
				source.Unreadable(full, err, l.problems)
				continue
			}
			isDir = info.IsDir()
		}
		if l.isSetAside(full, isDir) {
			continue
		}
		key, seen := foldName(name), f.files
		if isDir {
			key, seen = cmp.Or(typeset.Slug(name), "folder"), taken
		}
		if other := seen[key]; other != "" {
			l.problems.Error(problem.In(full), sameAddress, other)
			continue
		}
		seen[key] = name
		if isDir {
			f.folders = append(f.folders, subfolder{id: key, path: full})
		}
	}
	return f
}

// find gives the path of a file of the folder, or "".
func (f *folder) find(name string) string {
	if f == nil {
		return ""
	}
	if real := f.files[foldName(name)]; real != "" {
		return path.Join(f.path, real)
	}
	return ""
}

// foldPath gives the same text for every spelling of a path.
func foldPath(name string) string {
	dir, file := path.Split(name)
	return path.Join(addressOf(dir), foldName(file))
}
