package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/project"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type initCommand struct {
	Content string `help:"The folder of the pages, from the top of the repository. The default is content, or else docs or the top when the pages are there." placeholder:"DIR"`
}

func (initCommand) Help() string {
	return "Run it at the top of the repository. It never replaces a file.\n\nExamples:\n\n\tscenarium init\n\tscenarium init --content ."
}

var (
	outsideRepository = i18n.Fault{Code: "outside_repository", FR: "« {0} » doit être un dossier de ce dépôt, comme content, docs ou « . ».", EN: "“{0}” must be a folder of this repository, such as content, docs or “.”."}
	fileWritten       = i18n.Text{FR: "{0} est écrit.", EN: "{0} is written."}
	fileKept          = i18n.Text{FR: "{0} existe déjà : il n’est pas modifié.", EN: "{0} already exists, and is left as it is."}
	packAlone         = i18n.Text{FR: "{0} est un pack : il sera publié seul, sans site.yaml. Pour régler le site, mettez-le dans un dossier content.", EN: "{0} is a pack, so it will be published alone, with no site.yaml. To set up the site, move it into a content folder."}
	nextSteps         = i18n.Text{
		FR: "Sur GitHub, dans Settings › Pages, choisissez la source « GitHub Actions ». Envoyez ensuite ces fichiers : chaque envoi publie le site.",
		EN: "On GitHub, under Settings › Pages, choose the source “GitHub Actions”. Then push these files: every push publishes the site.",
	}
)

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// likelyFolder gives where a repository seems to keep its pages.
func likelyFolder() string {
	entries, _ := os.ReadDir(".")
	isPage := func(e fs.DirEntry) bool {
		return source.IsMarkdown(e.Name()) && !strings.EqualFold(e.Name(), "readme.md")
	}
	switch {
	case exists(usualContent):
	case exists("docs"):
		return "docs"
	case slices.ContainsFunc(entries, isPage):
		return "."
	}
	return usualContent
}

func (cmd *initCommand) Run(c *console) error {
	folder := filepath.Clean(strings.ReplaceAll(cmd.Content, `\`, "/"))
	if cmd.Content == "" {
		folder = likelyFolder()
	}
	if here, err := os.Getwd(); err == nil && filepath.IsAbs(folder) {
		folder, _ = filepath.Rel(here, folder)
	}
	if !filepath.IsLocal(folder) || strings.Contains(folder, "${{") {
		return problem.Err(outsideRepository, cmd.Content)
	}
	settings := filepath.Join(folder, project.SettingsFile)
	if exists(filepath.Join(folder, "site.yml")) {
		settings = filepath.Join(folder, "site.yml")
	}
	if exists(filepath.Join(folder, "pack.yaml")) || exists(filepath.Join(folder, "scenario.yaml")) {
		fmt.Fprintln(c.out, problem.Fill(packAlone, folder).In(c.lang))
	} else if err := writeNew(settings, project.Settings, c); err != nil {
		return err
	}
	if err := writeNew(filepath.FromSlash(project.WorkflowFile), project.Workflow(filepath.ToSlash(folder)), c); err != nil {
		return err
	}
	fmt.Fprintln(c.out, nextSteps.In(c.lang))
	return nil
}

func writeNew(name, text string, c *console) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		fmt.Fprintln(c.out, problem.Fill(fileKept, name).In(c.lang))
		return nil
	}
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err == nil {
		fmt.Fprintln(c.out, problem.Fill(fileWritten, name).In(c.lang))
	}
	return err
}
