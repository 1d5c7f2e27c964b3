package draft

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/project"
	"github.com/scenarium-site/scenarium/cmd/internal/public"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Zip gives the draft's pack folder as an archive, whose files and folders an ordinary user can change.
func (d *Draft) Zip(made time.Time) ([]byte, error) { return zipOf(d.Folder(), made) }

// Site gives the archive of a repository that holds the draft, and publishes itself.
func (d *Draft) Site(made time.Time) ([]byte, error) {
	files := fstest.MapFS{
		project.WorkflowFile:              {Data: []byte(project.Workflow("content")), Mode: 0o644},
		"content/" + project.SettingsFile: {Data: []byte(project.Settings), Mode: 0o644},
	}
	for name, file := range d.Folder() {
		files["content/"+name] = file
	}
	return zipOf(files, made)
}

func zipOf(files fstest.MapFS, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Collect(maps.Keys(files)) {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			files[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o755}
		}
	}
	for _, file := range files {
		file.ModTime = made
	}
	if err := archive.AddFS(files); err != nil {
		return nil, err
	}
	err := archive.Close()
	return out.Bytes(), err
}

// Unzipped is the draft in an archive, and the archive's files that a draft cannot hold.
type Unzipped struct {
	Draft   *Draft   `json:"draft"`
	LeftOut []string `json:"left_out"`
}

const (
	maxArchived = 200      // files
	maxUnpacked = 40 << 20 // bytes
)

var (
	notArchive   = i18n.Fault{Code: "not_archive", FR: "Ce fichier n’est pas une archive zip lisible.", EN: "This file is not a readable zip archive."}
	largeArchive = i18n.Fault{Code: "large_archive", FR: "Une archive a au plus {0} fichiers et {1} Mo.", EN: "An archive has at most {0} files and {1} MB."}
	notOnePage   = i18n.Fault{Code: "not_one_page", FR: "L’archive doit contenir un seul scénario, et elle en a {0}.", EN: "The archive must hold one scenario, and it has {0}."}
	unreadable   = i18n.Fault{Code: "unreadable", FR: "{0} : {1}", EN: "{0}: {1}"}
)

var pageTexts, packTexts = []string{"fr.md", "en.md", "scenario.yaml"}, []string{"pack.yaml", "glossary.yaml"}

// Unzip opens what Zip made, also after it was unpacked, edited and packed again inside more folders.
func Unzip(data []byte) (*Unzipped, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, problem.Err(notArchive)
	}
	var names, folders []string
	var size uint64
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, maxUnpacked+1)
		name := strings.ReplaceAll(file.Name, `\`, "/")
		names = append(names, name)
		if slices.Contains(pageTexts, strings.ToLower(path.Base(name))) && !slices.Contains(folders, path.Dir(name)) {
			folders = append(folders, path.Dir(name))
		}
		if len(names) > maxArchived || size > maxUnpacked {
			return nil, problem.Err(largeArchive, maxArchived, maxUnpacked>>20)
		}
	}
	// A pack has a page of its own, above its scenario's.
	folders = slices.DeleteFunc(slices.Clone(folders), func(outer string) bool {
		return slices.ContainsFunc(folders, func(inner string) bool { return inner != outer && path.Dir(inner) == outer })
	})
	if len(folders) != 1 {
		return nil, problem.Err(notOnePage, len(folders))
	}
	return unpack(archive, names, folders[0])
}

func unpack(files fs.FS, names []string, folder string) (*Unzipped, error) {
	d := &Draft{Pack: path.Base(path.Dir(folder)), Page: path.Base(folder), Texts: map[string]string{}, Images: map[string][]byte{}}
	problems, leftOut := &problem.List{}, []string{}
	for _, name := range names {
		switch base, in := strings.ToLower(path.Base(name)), path.Dir(name); {
		case in == folder && slices.Contains(pageTexts, base), in == path.Dir(folder) && slices.Contains(packTexts, base):
			d.Texts[base], _ = source.Text(files, name, problems)
		case strings.HasSuffix(name, "/") || strings.HasPrefix(base, "."):
		case in == folder && content.IsAttachment(base):
			d.Images[path.Base(name)], _ = source.Bytes(files, name, public.MaxAttachment, problems)
		default:
			leftOut = append(leftOut, name)
		}
	}
	if found := problems.Sorted(); len(found) > 0 {
		return nil, problem.Err(unreadable, found[0].File, found[0].Message)
	}
	return &Unzipped{d, leftOut}, nil
}
