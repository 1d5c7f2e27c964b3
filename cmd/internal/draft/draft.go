// Package draft is a scenario as the playground holds it: the files of one page and of its pack, in memory.
package draft

import (
	"cmp"
	"path"
	"strings"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

// Draft is one scenario. Its files go by their name alone.
type Draft struct {
	Pack   string            `json:"pack"`
	Page   string            `json:"page"`
	Texts  map[string]string `json:"texts"`
	Images map[string][]byte `json:"images"`
}

const (
	usualPack = "club"
	sheetFile = "scenario.yaml"
)

// Path gives the page's folder, which is also its address. With no name of its own, it follows the title.
func (d *Draft) Path() string {
	return cmp.Or(typeset.Slug(d.Pack), usualPack) + "/" + cmp.Or(typeset.Slug(d.Page), typeset.Slug(d.title()), "scenario")
}

func (d *Draft) title() string {
	return cmp.Or(pageOf(d.Texts["fr.md"]).Name, pageOf(d.Texts["en.md"]).Name)
}

// Folder gives the draft as a content folder. An empty text is a file that is not there.
func (d *Draft) Folder() fstest.MapFS {
	files := fstest.MapFS{}
	add := func(name string, data []byte) {
		folder := d.Path()
		if name == "pack.yaml" || name == "glossary.yaml" {
			folder = path.Dir(folder)
		}
		files[path.Join(folder, path.Base(name))] = &fstest.MapFile{Data: data, Mode: 0o644}
	}
	for name, text := range d.Texts {
		if strings.TrimSpace(text) != "" {
			add(name, []byte(text))
		}
	}
	for name, data := range d.Images {
		add(name, data)
	}
	return files
}
