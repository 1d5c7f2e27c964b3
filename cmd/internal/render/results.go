package render

import (
	"strings"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/results"
	"github.com/scenarium-site/scenarium/cmd/internal/search"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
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

var frenchMonths = strings.Fields("janvier février mars avril mai juin juillet août septembre octobre novembre décembre")

// dateIn writes an event's day, which was checked, as people do.
func dateIn(day string, lang i18n.Lang) string {
	date, _ := time.Parse(time.DateOnly, day)
	if lang == i18n.English {
		return date.Format("2 January 2006")
	}
	if date.Day() == 1 {
		return "1er " + frenchMonths[date.Month()-1] + date.Format(" 2006")
	}
	return date.Format("2 ") + frenchMonths[date.Month()-1] + date.Format(" 2006")
}

// LinkTo gives the link to a sheet's page.
func (f *frame) LinkTo(sheet *rules.Sheet) link {
	return link{f.Link(sheet.ID), f.Site.Page(sheet.ID).Title(f.Lang)}
}
