package content

import (
	"cmp"
	"path"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var sameAddress = i18n.Fault{Code: "same_address", FR: "Ceci porte le même nom que « {0} », aux accents et majuscules près.", EN: "This has the same name as “{0}”, but for accents and letter case."}

// folder is a listing. Names are matched as Windows and macOS do, whatever their case or the form of their accents.
type folder struct {
	path    string
	files   map[string]string // real name by folded name
	folders []subfolder
}

type subfolder struct {
	id, path string
}

func (l *loader) list(dir string) *folder {
	f := &folder{path: dir, files: map[string]string{}}
	taken := map[string]string{}
	for _, entry := range l.public.List(dir) {
		full := path.Join(dir, entry.Name)
		key, seen := source.FoldName(entry.Name), f.files
		if entry.IsDir {
			key, seen = cmp.Or(typeset.Slug(entry.Name), "folder"), taken
		}
		if other := seen[key]; other != "" {
			l.problems.Error(problem.In(full), sameAddress, other)
			continue
		}
		seen[key] = entry.Name
		if entry.IsDir {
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
	if real := f.files[source.FoldName(name)]; real != "" {
		return path.Join(f.path, real)
	}
	return ""
}

// foldPath gives the same text for every spelling of a path.
func foldPath(name string) string {
	dir, file := path.Split(name)
	return path.Join(addressOf(dir), source.FoldName(file))
}
