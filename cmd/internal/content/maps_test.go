package content

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

func eachBundledScenario(t *testing.T, visit func(path string, s *scenario.Scenario)) {
	site, problems := Load(os.DirFS("../../../content"))
	if site == nil {
		t.Fatal(problems)
	}
	for _, page := range site.Pages() {
		if page.Scenario != nil {
			visit(page.Path(), page.Scenario)
		}
	}
}

func TestEveryLabelOfTheBundledMapsHasAClearSpot(t *testing.T) {
	eachBundledScenario(t, func(path string, s *scenario.Scenario) {
		for _, m := range s.Maps {
			for _, lang := range []i18n.Lang{i18n.French, i18n.English} {
				if crowded := m.Crowded(lang, s.Start.Spreads); crowded != nil {
					t.Errorf("%s, %s, %s: %q", path, m.Name, lang, crowded)
				}
			}
		}
	})
}

func TestEveryObjectiveOfTheBundledMapsCanBeTapped(t *testing.T) {
	eachBundledScenario(t, func(path string, s *scenario.Scenario) {
		for _, fact := range s.Sheet.Facts {
			for item := range max(fact.Count, 1) {
				objective := fact.ID
				if fact.Count > 0 {
					objective += "." + strconv.Itoa(item)
				}
				if m := s.Map(scenario.MainMap); fact.Kind == rules.KindControl && (m == nil || !slices.Contains(m.Holders(), objective)) {
					t.Errorf("%s: %s is not on the map", path, objective)
				}
			}
		}
	})
}
