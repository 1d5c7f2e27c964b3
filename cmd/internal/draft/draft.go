// Package draft is a scenario as the playground holds it: the files of one page and of its pack, in memory.
package draft

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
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

var (
	term     = regexp.MustCompile(`\[\[(?:[^\[\]|]+\|)?([^\[\]|]+)\]\]`)
	linkAway = regexp.MustCompile(`!?\[([^\[\]]*)\]\((?:\.\.)?/[^()]*\)`)
)

// CopyOf starts a draft from a published page. What leads to other pages (terms and links) becomes plain text.
// It has a pack folder of its own, as pack.yaml applies to all in a folder. [Draft.Detach] does the rest.
func CopyOf(page *content.Page, sources fs.FS) (*Draft, error) {
	d := &Draft{Pack: usualPack + "-" + page.Pack.ID, Texts: map[string]string{}, Images: map[string][]byte{}}
	folder := path.Dir(page.SourceFile("scenario.yaml"))
	for name, file := range map[string]string{
		"fr.md": page.SourceFile("fr.md"), "en.md": page.SourceFile("en.md"),
		"scenario.yaml": page.SourceFile("scenario.yaml"), "pack.yaml": page.Pack.SourceFile("pack.yaml"),
	} {
		if file == "" {
			continue
		}
		data, err := fs.ReadFile(sources, file)
		if err != nil {
			return nil, err
		}
		if text := source.Clean(string(data)); path.Ext(name) == ".md" {
			d.Texts[name] = linkAway.ReplaceAllString(term.ReplaceAllString(text, "$1"), "$1")
		} else {
			d.Texts[name] = text
		}
	}
	entries, err := fs.ReadDir(sources, folder)
	for _, entry := range entries {
		if info, _ := entry.Info(); content.IsAttachment(entry.Name()) && entry.Type().IsRegular() && info.Size() <= content.MaxFile {
			d.Images[entry.Name()], err = fs.ReadFile(sources, path.Join(folder, entry.Name()))
			if err != nil {
				break
			}
		}
	}
	return d, err
}
