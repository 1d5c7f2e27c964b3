package render

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// card presents a page in a list.
type card struct {
	link
	ID        string // the same in both languages, so that changing language keeps the place
	Page      *content.Page
	Kicker    string
	Summary   string
	Thumbnail template.HTML
	// What the catalogue filters by; several values are parted by spaces.
	Game, Mechanics, Pieces string
}

type option struct{ Value, Label string }

func (f *frame) cards(pages []*content.Page) []card {
	cards := make([]card, len(pages))
	for i, page := range pages {
		c := card{link: link{f.Link(page.Path()), page.Title(f.Lang)}, ID: "card_" + anchorOf(page), Page: page, Summary: page.Doc(f.Lang).Summary}
		if len(page.Inside) > 0 && !page.Scored() {
			c.Kicker = counted(pageCount, len(page.Inside), f.Lang)
		}
		if page.Scored() {
			s := page.Scenario
			c.Summary = cmp.Or(s.Goal.In(f.Lang), c.Summary)
			if m := s.Map(scenario.MainMap); m != nil {
				f.show(m)
				c.Thumbnail = template.HTML(m.Thumbnail(s.Start.Spreads))
			}
			c.Game, c.Mechanics = gameOf(page.Pack, f.Lang).Value, strings.Join(s.Mechanics, " ")
			var kinds []string
			for _, piece := range s.Sheet.Pieces {
				kinds = append(kinds, piece.Kind)
			}
			c.Pieces = strings.Join(slices.Compact(slices.Sorted(slices.Values(kinds))), " ")
		}
		cards[i] = c
	}
	return cards
}

// gameOf gives a pack's game, with a value that is the same in both languages so that an address carries over.
func gameOf(pack *content.Pack, lang i18n.Lang) option {
	return option{cmp.Or(typeset.Slug(pack.Game.In(i18n.English)), pack.ID), cmp.Or(pack.Game.In(lang), pack.Title(lang))}
}

func scored(pages []*content.Page) []*content.Page {
	return slices.DeleteFunc(slices.Clone(pages), func(page *content.Page) bool { return !page.Scored() })
}

// Catalogue gives a card for each scenario.
func (v toolView) Catalogue() []card {
	cards := v.cards(v.Scenarios())
	for i := range cards {
		cards[i].Kicker = cards[i].Page.Pack.Title(v.Lang)
	}
	return cards
}

// Games gives the games that have scenarios.
func (v toolView) Games() (games []option) {
	for _, pack := range v.Site.Packs {
		game := gameOf(pack, v.Lang)
		if len(scored(pack.Pages)) > 0 && !slices.ContainsFunc(games, func(g option) bool { return g.Value == game.Value }) {
			games = append(games, game)
		}
	}
	return games
}

var (
	scenarioCount = [2]i18n.Text{{FR: "{0} scénario", EN: "{0} scenario"}, {FR: "{0} scénarios", EN: "{0} scenarios"}}
	pageCount     = [2]i18n.Text{{FR: "{0} page", EN: "{0} page"}, {FR: "{0} pages", EN: "{0} pages"}}
)

func counted(forms [2]i18n.Text, count int, lang i18n.Lang) string {
	return forms[min(count, 2)-1].Fill(lang, strconv.Itoa(count))
}

// listedBy gives the pages of a page's folder. A pack also lists those of the folders that have no text.
func listedBy(page *content.Page) (pages []*content.Page) {
	for _, inner := range page.Inside {
		if inner.IsFolder && len(page.Pack.Pages) <= smallTree {
			pages = append(pages, listedBy(inner)...)
		} else {
			pages = append(pages, inner)
		}
	}
	return pages
}

// Shelves gives the top of the site's tree. A pack has the map of its first scenario.
func (f *frame) Shelves() (shelves []card) {
	for _, branch := range f.Site.Tree.Children {
		page := branch.Opens()
		if page == nil || page.IsHome && branch.Children == nil {
			continue
		}
		shelf := f.cards([]*content.Page{page})[0]
		shelf.Title = branch.Title(f.Lang)
		if branch.Page == nil {
			shelf.Kicker, shelf.Summary = counted(pageCount, len(branch.Children), f.Lang), ""
		}
		if scenarios := scored(page.Pack.Pages); len(scenarios) > 0 && branch.Page == page.Pack.Page {
			shelf.Kicker = counted(scenarioCount, len(scenarios), f.Lang)
			for _, scenario := range scenarios {
				if shelf.Thumbnail == "" {
					shelf.Thumbnail = f.cards([]*content.Page{scenario})[0].Thumbnail
				}
			}
		}
		shelves = append(shelves, shelf)
	}
	if slices.ContainsFunc(shelves, func(shelf card) bool { return shelf.Thumbnail != "" }) {
		for i := range shelves {
			shelves[i].Thumbnail = cmp.Or(shelves[i].Thumbnail, openBook)
		}
	}
	return shelves
}

// openBook stands for a pack that has no map, beside those that have one.
const openBook template.HTML = `<svg class="book" viewBox="0 0 120 60" aria-hidden="true"><path d="M60 16c-7-5-17-6-26-4v32c9-2 19-1 26 4 7-5 17-6 26-4V12c-9-2-19-1-26 4zv32M40 21c5-1 10 0 14 2M40 28c5-1 10 0 14 2M40 35c5-1 10 0 14 2M80 21c-5-1-10 0-14 2M80 28c-5-1-10 0-14 2M80 35c-5-1-10 0-14 2"/></svg>`
