package content

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/results"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	badEvent = i18n.Fault{Code: "bad_event", FR: "{0}", EN: "{0}"}
	noEvents = i18n.Fault{Code: "no_events", FR: "Cette ligue n’a pas de tournoi. Placez leurs fichiers (.event.json) dans le dossier du pack.", EN: "This league has no event. Put their files (.event.json) in the pack’s folder."}
)

// addEvent gives event.json to its folder's page, and any other to the page of its name.
func (y *layout) addEvent(file string, own *sources, beside map[string]*sources) {
	stem := strings.TrimSuffix(strings.TrimSuffix(source.FoldName(path.Base(file)), ".json"), ".event")
	if stem == "event" && own.address != "" {
		own.event = file
		return
	}
	id := cmp.Or(typeset.Slug(stem), "results")
	for beside[id] != nil && beside[id].event != "" {
		id += "-2"
	}
	if beside[id] == nil {
		beside[id] = y.add(path.Join(own.address, id))
	}
	beside[id].event = file
}

// readEvent lets an event be a page with no text of its own.
func (l *loader) readEvent(page *Page) {
	if page.event == "" || page.hidden {
		return
	}
	page.eventFile = l.public.Event(page.event)
	if page.docs != nil {
		return
	}
	title := cmp.Or(rules.NewInput(page.eventFile, i18n.English).Key("name").Text(), titleOf(path.Base(page.ID)))
	for _, lang := range l.Languages {
		page.docs = append(page.docs, &prose.Doc{File: page.event, Lang: lang, Title: title})
	}
}

func (l *loader) scoreEvents(all []*Page) {
	sheets := l.SheetFinder()
	for _, page := range all {
		if page.event != "" && !page.hidden && l.problems.Errors(page.event) == 0 {
			l.scoreEvent(page, sheets)
		}
	}
	for _, pack := range l.Packs {
		l.readLeague(pack)
	}
}

func (l *loader) scoreEvent(page *Page, sheets func(string) *rules.Sheet) {
	french, frenchRemarks, frenchRefusal := results.Read(page.eventFile, sheets, i18n.French)
	english, remarks, refusal := results.Read(page.eventFile, sheets, i18n.English)
	if refusal != nil {
		l.problems.Error(problem.In(page.event), badEvent, i18n.Text{FR: frenchRefusal.Error(), EN: refusal.Error()})
		return
	}
	for i, remark := range remarks {
		l.problems.Warn(problem.In(page.event), badEvent, i18n.Text{FR: frenchRemarks[i], EN: remark})
	}
	page.Results = map[i18n.Lang]*results.Event{i18n.French: french, i18n.English: english}
}

// Events gives the pack's pages of results, by date.
func (p *Pack) Events() []*Page {
	events := slices.DeleteFunc(append([]*Page{p.Page}, p.Pages...), func(page *Page) bool { return page.Results == nil })
	slices.SortStableFunc(events, func(a, b *Page) int {
		return cmp.Compare(a.Results[i18n.English].Date, b.Results[i18n.English].Date)
	})
	return events
}

func (l *loader) readLeague(pack *Pack) {
	n := pack.Settings.Get("league").Keys("name", "best", "points", "same")
	if n == nil {
		return
	}
	scale := results.Scale{Best: n.Get("best").Whole(0, 1, rules.MaxNumber)}
	for _, points := range n.Get("points").List() {
		scale.Points = append(scale.Points, points.Whole(0, 0, rules.MaxNumber))
	}
	for _, person := range n.Get("same").List() {
		var names []results.Person
		for _, name := range person.List() {
			if name.IsMapping() {
				names = append(names, results.Person{Name: name.Keys("name", "club").Need("name").String(), Club: name.Get("club").String()})
			} else {
				names = append(names, results.Person{Name: name.String()})
			}
		}
		scale.Same = append(scale.Same, names)
	}
	var events []*results.Event
	for _, page := range pack.Events() {
		events = append(events, page.Results[i18n.English])
	}
	if events == nil && !l.problems.Failed() {
		n.Warn(noEvents)
	}
	pack.LeagueName, pack.League = n.Get("name").Text(), results.LeagueOf(events, scale)
}
