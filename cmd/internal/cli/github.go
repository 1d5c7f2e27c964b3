package cli

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// What a run of GitHub Actions shows of a build.

var (
	messageEscaper  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	propertyEscaper = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func (f contentFolder) annotate(out io.Writer, problems []problem.Problem, lang i18n.Lang) {
	for _, p := range problems {
		level := "error"
		if p.Warning {
			level = "warning"
		}
		file := propertyEscaper.Replace(filepath.ToSlash(f.pathOf(p.File)))
		fmt.Fprintf(out, "::%s file=%s,line=%d,col=%d::%s\n", level, file, p.Line, p.Column, messageEscaper.Replace(p.Message.In(lang)))
	}
}

var (
	notBuilt    = i18n.Text{FR: "Le site n’est pas construit. Celui qui est en ligne reste tel quel.", EN: "The site was not built. The one that is online stays as it is."}
	siteAddress = i18n.Text{FR: "Adresse du site : {0}", EN: "The site’s address: {0}"}
	onlyChecked = i18n.Text{FR: "Le site est vérifié, et n’est pas publié : seule la branche principale l’est.", EN: "The site is checked, and not published: only the default branch is."}
	pagesBuilt  = i18n.Text{FR: "Pages construites : {0}.", EN: "Pages built: {0}."}
	moreLines   = i18n.Text{FR: "… et {0} de plus, que « scenarium check » donne.", EN: "… and {0} more, which “scenarium check” lists."}
)

// summarise adds to the run's summary. model is nil when the content has an error.
func (f contentFolder) summarise(model *content.Site, address string, problems []problem.Problem, lang i18n.Lang) error {
	var out strings.Builder
	list := func(title i18n.Text, lines []string) {
		const most = 500 // GitHub drops a summary of more than 1 MiB
		if len(lines) > most {
			lines = append(lines[:most], problem.Fill(moreLines, len(lines)-most).In(lang))
		}
		if len(lines) > 0 {
			fmt.Fprintf(&out, "### %s\n\n<pre>%s</pre>\n\n", title.In(lang), html.EscapeString(strings.Join(lines, "\n")))
		}
	}
	switch {
	case model == nil:
		fmt.Fprintf(&out, "## %s\n\n", notBuilt.In(lang))
	case address == "":
		fmt.Fprintf(&out, "## %s\n\n", onlyChecked.In(lang))
	default:
		fmt.Fprintf(&out, "## %s\n\n", problem.Fill(siteAddress, strings.TrimSuffix(address, "/")+"/").In(lang))
	}
	if model != nil {
		fmt.Fprintf(&out, "%s\n\n", problem.Fill(pagesBuilt, pageCount(model)).In(lang))
		list(countKept(model.KeptOff), f.keptLines(model.KeptOff, lang))
	}
	list(countProblems(problems), f.problemLines(problems, lang))
	file, err := os.OpenFile(cmp.Or(os.Getenv("GITHUB_STEP_SUMMARY"), os.DevNull), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(out.String())
	return errors.Join(err, file.Close())
}
