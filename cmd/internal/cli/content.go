package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/carried"
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/keep"
	"github.com/scenarium-site/scenarium/cmd/internal/picture"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const usualContent = "content"

type contentFlag struct {
	Content        string `help:"The content folder. The default is ./content, or the bundled packs when there is none." placeholder:"DIR"`
	AllowDeadLinks bool   `help:"Make links to missing pages, sections and files warnings instead of errors."`
}

var (
	noFolder     = i18n.Fault{Code: "no_folder", FR: "Le dossier de contenu « {0} » ne peut pas être ouvert : {1}.", EN: "The content folder “{0}” cannot be opened: {1}."}
	noContent    = i18n.Text{FR: "Il n’y a pas de dossier « content » ici : ce sont les packs livrés avec Scenarium qui sont lus. --content désigne un autre dossier.", EN: "There is no “content” folder here, so the packs that come with Scenarium are used. --content names another folder."}
	despiteLinks = i18n.Text{FR: "Pour publier malgré les liens morts, ajoutez --allow-dead-links, ou « dead_links: warning » dans site.yaml.", EN: "To publish despite dead links, add --allow-dead-links, or “dead_links: warning” in site.yaml."}
	tally        = i18n.Text{FR: "Erreurs : {0}. Avertissements : {1}.", EN: "Errors: {0}. Warnings: {1}."}
)

// folder gives the content folder, or "" for the bundled packs.
func (f contentFlag) folder() string {
	if _, err := os.Lstat(usualContent); f.Content == "" && errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return cmp.Or(f.Content, usualContent)
}

func (f contentFlag) sayIfBundled(c *console) {
	if f.folder() == "" {
		c.tell(noContent)
	}
}

func (f contentFlag) options() content.Options {
	folder, _ := filepath.Abs(f.folder())
	return content.Options{Name: filepath.Base(folder), DeadLinks: f.AllowDeadLinks, Pictures: picture.Cache(keep.Folder("pictures"))}
}

// open gives files that no path or symbolic link can lead out of.
func (f contentFlag) open() (fs.FS, error) {
	if f.folder() == "" {
		return fs.Sub(carried.Files, usualContent)
	}
	root, err := os.OpenRoot(f.folder())
	if err != nil {
		return nil, problem.Err(noFolder, f.folder(), cmp.Or(errors.Unwrap(err), err))
	}
	return root.FS(), nil
}

// describe words problems, with paths that an editor opened here can follow.
func (f contentFlag) describe(problems []problem.Problem, lang i18n.Lang) (lines []string) {
	warnings := 0
	for _, p := range problems {
		p.File = filepath.Join(cmp.Or(f.folder(), usualContent), p.File)
		lines = append(lines, p.Format(lang))
		if p.Warning {
			warnings++
		}
	}
	if slices.ContainsFunc(problems, content.IsDeadLink) {
		lines = append(lines, despiteLinks.In(lang))
	}
	if lines != nil {
		lines = append(lines, problem.Fill(tally, len(problems)-warnings, warnings).In(lang))
	}
	return lines
}

// load reads the content and writes its problems to report.
func (f contentFlag) load(report io.Writer, lang i18n.Lang) (*content.Site, error) {
	files, err := f.open()
	if err != nil {
		return nil, err
	}
	model, problems := content.LoadWith(files, f.options())
	for _, line := range f.describe(problems, lang) {
		fmt.Fprintln(report, line)
	}
	if model == nil {
		return nil, errReported
	}
	return model, nil
}

// loadQuietly is for the commands that only use the content, to which its warnings mean nothing.
func (f contentFlag) loadQuietly(c *console) (*content.Site, error) {
	var report strings.Builder
	f.AllowDeadLinks = true
	model, err := f.load(&report, c.lang)
	if err != nil {
		fmt.Fprint(c.err, report.String())
	}
	return model, err
}

type checkCommand struct{ contentFlag }

func (checkCommand) Help() string {
	return "Each problem is printed as file:line:column: message, then each file that is kept off the site, with the reason. The exit status is 1 when there is an error.\n\nExamples:\n\n\tscenarium check\n\tscenarium check --content my-content --lang fr"
}

var checked = i18n.Text{FR: "Pages vérifiées : {0}.", EN: "Pages checked: {0}."}

func (cmd *checkCommand) Run(c *console) error {
	cmd.sayIfBundled(c)
	model, err := cmd.load(c.out, c.lang)
	if err == nil {
		cmd.listKept(c.out, model.KeptOff, c.lang)
		fmt.Fprintln(c.out, problem.Fill(checked, len(model.Pages())).In(c.lang))
	}
	return err
}
