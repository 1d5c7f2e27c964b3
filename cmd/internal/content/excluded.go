package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/internal/i18n"
)

var unreadSettings = i18n.Fault{Code: "unread_settings", FR: "Ce fichier ne peut pas être lu à partir d’ici : ce qu’il écarte du site est donc publié. Corrigez cette ligne.", EN: "This file cannot be read from here on, so what it keeps off the site is published. Correct this line."}

// exclusions are the paths, or patterns, that their owner told Jekyll not to publish or Obsidian to take as templates.
type exclusions []string

func (l *loader) readExclusions() (all exclusions) {
	excluded := l.otherSettings("_config.yml").Get("exclude").Several()
	templates := l.otherSettings(".obsidian/templates.json").Get("folder")
	for _, n := range append(excluded, templates) {
		if pattern := strings.Trim(n.String(), "/"); pattern != "" {
			all = append(all, path.Clean(pattern))
		}
	}
	return all
}

// otherSettings reads another program's file, which is usually missing, and whose faults must not stop a build.
func (l *loader) otherSettings(name string) *source.Node {
	if _, err := fs.Stat(l.files, name); err != nil {
		return nil
	}
	faults := &problem.List{}
	root := source.YAML(l.files, name, faults)
	for _, fault := range faults.Sorted() {
		if root == nil && !fault.Warning {
			l.problems.Warn(fault.Place, unreadSettings)
			break
		}
	}
	return root
}

func (e exclusions) hold(file string) bool {
	return slices.ContainsFunc(e, func(pattern string) bool {
		matches, _ := path.Match(pattern, file)
		return matches
	})
}
