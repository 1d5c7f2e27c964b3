package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/carried"
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type newCommand struct {
	Path    string `arg:"" name:"pack/scenario" help:"The folders to make, which become the page's address."`
	Content string `help:"The content folder. It is made if need be." default:"content" placeholder:"DIR"`
}

func (newCommand) Help() string { return "Example:\n\n\tscenarium new my-club/river-crossing" }

var (
	badName = i18n.Fault{Code: "bad_name", FR: "« {0} » doit avoir la forme PACK/SCENARIO, par exemple mon-club/le-gue.", EN: "“{0}” must have the form PACK/SCENARIO, such as my-club/river-crossing."}
	ownPage = i18n.Fault{Code: "own_page", FR: "« {0} » est l’adresse d’une page du site. Choisissez un autre nom de pack.", EN: "“{0}” is the address of one of the site’s own pages. Choose another name for the pack."}
	taken   = i18n.Fault{Code: "taken", FR: "{0} existe déjà. Rien n’a été écrit.", EN: "{0} already exists. Nothing was written."}
	written = i18n.Text{FR: "Scénario écrit dans {0}. Pour le voir : scenarium serve{1}", EN: "Scenario written to {0}. To see it: scenarium serve{1}"}
)

func (cmd *newCommand) Run(c *console) error {
	names := strings.Split(strings.Trim(strings.ReplaceAll(cmd.Path, `\`, "/"), "/"), "/")
	if len(names) != 2 || typeset.Slug(names[0]) == "" || typeset.Slug(names[1]) == "" {
		return problem.Err(badName, cmd.Path)
	}
	if content.IsTool(typeset.Slug(names[0])) {
		return problem.Err(ownPage, names[0])
	}
	folder := subfolder(subfolder(cmd.Content, names[0]), names[1])
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return problem.Err(taken, folder)
	}
	example, err := fs.Sub(carried.Files, "templates/starters/example")
	if err != nil {
		return err
	}
	if err := os.CopyFS(folder, example); err != nil {
		return err
	}
	flag := ""
	if cmd.Content != usualContent {
		flag = " --content " + cmd.Content
	}
	fmt.Fprintln(c.out, problem.Fill(written, folder, flag).In(c.lang))
	return nil
}

// subfolder gives the folder that has the same address as name, whether or not it is there yet.
func subfolder(parent, name string) string {
	entries, _ := os.ReadDir(parent)
	existing := ""
	for _, entry := range entries {
		if entry.IsDir() && typeset.Slug(entry.Name()) == typeset.Slug(name) {
			existing = entry.Name()
		}
	}
	return filepath.Join(parent, cmp.Or(existing, typeset.Slug(name)))
}
