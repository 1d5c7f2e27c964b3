package public

import (
	"encoding/json"
	"io/fs"
	"path"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var isTemplate = i18n.Text{FR: "C’est un modèle d’Obsidian, d’après « {0} ». Déplacez-le pour le publier.", EN: "It is one of Obsidian’s templates, by “{0}”. Move it to publish it."}

// templates is a folder or a note that Obsidian makes new notes from.
type templates struct{ path, settings string }

func (t templates) holds(name string) bool {
	name = source.FoldName(name)
	return name == t.path || name == t.path+".md"
}

// readTemplates reads the settings of the Templates, Daily notes and Templater plug-ins.
func (f *Folder) readTemplates(vault string) (all []templates) {
	for _, file := range []string{"templates.json", "daily-notes.json", "plugins/templater-obsidian/data.json"} {
		name := path.Join(vault, ".obsidian", file)
		if _, err := fs.Stat(f.files, name); err != nil {
			continue
		}
		var settings struct {
			Folder, Template string
			TemplatesFolder  string                      `json:"templates_folder"`
			FolderTemplates  []struct{ Template string } `json:"folder_templates"`
			FileTemplates    []struct{ Template string } `json:"file_templates"`
		}
		text, isRead := source.Text(f.files, name, f.problems)
		if isRead && strings.TrimSpace(text) != "" && json.Unmarshal([]byte(text), &settings) != nil {
			f.problems.Error(problem.In(name), unreadSettings, i18n.Text{})
		}
		paths := []string{settings.Template, settings.TemplatesFolder}
		if file == "templates.json" { // in the settings of daily notes, that is the folder of the notes
			paths = append(paths, settings.Folder)
		}
		for _, own := range append(settings.FolderTemplates, settings.FileTemplates...) {
			paths = append(paths, own.Template)
		}
		for _, own := range paths {
			if strings.Trim(own, "/ ") != "" {
				all = append(all, templates{source.FoldName(path.Join(vault, own)), name})
			}
		}
	}
	return all
}
