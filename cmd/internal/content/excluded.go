package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
)

// exclusions are the paths, or patterns, that their owner told Jekyll not to publish or Obsidian to take as templates.
type exclusions []string

func readExclusions(files fs.FS) (all exclusions) {
	unheard := &problem.List{} // these files are another program's, and usually missing
	excluded := source.YAML(files, "_config.yml", unheard).Get("exclude").Several()
	templates := source.YAML(files, ".obsidian/templates.json", unheard).Get("folder")
	for _, n := range append(excluded, templates) {
		if pattern := strings.Trim(n.String(), "/"); pattern != "" {
			all = append(all, path.Clean(pattern))
		}
	}
	return all
}

func (e exclusions) hold(file string) bool {
	return slices.ContainsFunc(e, func(pattern string) bool {
		matches, _ := path.Match(pattern, file)
		return matches
	})
}
