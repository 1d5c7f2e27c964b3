package render

import (
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/results"
	"github.com/scenarium-site/scenarium/cmd/internal/search"
	"github.com/scenarium-site/scenarium/rules"
)

// playersSection lets a search for a player or a club find their events.
func playersSection(event *results.Event) search.Section {
	if event == nil {
		return search.Section{}
	}
	var names []string
	for _, standing := range event.Standings {
		names = append(names, strings.TrimSpace(standing.Name+" "+standing.Club))
	}
	return search.Section{Anchor: "final_standings", Text: strings.Join(names, ", ")}
}

// ScenarioOf gives the link to a sheet's page.
func (f *frame) ScenarioOf(sheet *rules.Sheet) link {
	return link{f.Link(sheet.ID), f.Site.Page(sheet.ID).Title(f.Lang)}
}
