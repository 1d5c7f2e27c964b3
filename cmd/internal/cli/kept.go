package cli

import (
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/public"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	keptLine  = i18n.Text{FR: "{0} : non publié. {1}", EN: "{0}: kept off. {1}"}
	keptTally = i18n.Text{FR: "Pages non publiées : {0}. Autres fichiers non publiés : {1}.", EN: "Pages kept off the site: {0}. Other files kept off: {1}."}
	seeCheck  = i18n.Text{FR: "« scenarium check » dit lesquels, et pourquoi.", EN: "“scenarium check” says which, and why."}
)

func countKept(kept []public.Kept) i18n.Text {
	pages := 0
	for _, file := range kept {
		if file.IsPage {
			pages++
		}
	}
	return problem.Fill(keptTally, pages, len(kept)-pages)
}

// keptLines say why each file is not on the site.
func (f contentFolder) keptLines(kept []public.Kept, lang i18n.Lang) (lines []string) {
	for _, file := range kept {
		lines = append(lines, problem.Fill(keptLine, f.pathOf(file.File), file.Reason).In(lang))
	}
	return lines
}
