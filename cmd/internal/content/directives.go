package content

import (
	"maps"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	unknownInSheet = i18n.Fault{Code: "unknown_in_sheet", FR: "scenario.yaml ne définit pas « {0} ». {1}", EN: "scenario.yaml does not define “{0}”. {1}"}
	noSheet        = i18n.Fault{Code: "no_sheet", FR: "{0} s’affiche tel quel, car cette page n’a pas de feuille de score qui le définisse. Remplacez-le par son texte.", EN: "{0} shows as typed, because this page has no score sheet to define it. Replace it with its text."}
	notATable      = i18n.Fault{Code: "not_a_table", FR: "L’aide « {0} » ne peut pas s’imprimer : chaque résultat doit avoir « roll », sans « when » ni formule.", EN: "The aid “{0}” cannot be printed: each result must have “roll”, with no “when” or formula."}
)

func (l *loader) checkDirective(page *Page, doc *prose.Doc, part *prose.Part) {
	s, name := page.Scenario, part.Text
	if file := page.sheet; l.problems.Failed(file, page.Pack.folder.find("pack.yaml")) {
		return // what the sheet defines is not known
	}
	if s == nil {
		s = &scenario.Scenario{Sheet: &rules.Sheet{}}
	}
	var known []string
	switch {
	case part.Kind == prose.Quantity:
		name, known = part.Name, slices.AppendSeq(slices.Collect(maps.Keys(s.Start.Setup)), maps.Keys(s.Figures))
		if page.Scenario == nil { // probably another generator's template
			l.problems.Warn(doc.Place(part), noSheet, part.Text)
			return
		}
	case part.Name == "score" || part.Name == "result":
		for _, line := range s.Sheet.Lines {
			known = append(known, line.Track)
		}
		for _, track := range s.Sheet.Tracks {
			if track.Sum != nil {
				known = append(known, track.ID)
			}
		}
		if name == "" && s.Sheet.Scored {
			return
		}
	case part.Name == "deck":
		for _, deck := range s.Decks {
			known = append(known, deck.ID)
		}
	case part.Name == "profile":
		for _, profile := range s.Profiles {
			known = append(known, profile.ID)
		}
	case part.Name == "map":
		if name == "" {
			name, part.Text = scenario.MainMap, scenario.MainMap
		}
		for _, m := range s.Maps {
			known = append(known, m.Name)
		}
	default:
		for _, aid := range s.Aids {
			known = append(known, aid.ID)
		}
		if aid := s.Aid(name); aid != nil && aid.Rolls == nil {
			l.problems.Error(doc.Place(part), notATable, name)
		}
	}
	if !slices.Contains(known, name) {
		asWritten := strings.TrimSpace(strings.TrimSuffix(part.Name, name) + " " + name)
		hint := l.problems.Suggest(doc.File, name, func() []string { return known })
		l.problems.Error(doc.Place(part), unknownInSheet, asWritten, hint)
	}
}
