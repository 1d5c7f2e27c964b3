package render

import (
	"cmp"
	"html/template"
	"path"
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
		c := card{link: link{f.Link(page.Path()), page.Title(f.Lang)}, Page: page, Summary: page.Doc(f.Lang).Summary}
		if dir := path.Dir(page.ID); dir != "." {
			c.Kicker = strings.ReplaceAll(dir, "/", " › ")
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

var scenarioCount = [2]i18n.Text{{FR: "{0} scénario", EN: "{0} scenario"}, {FR: "{0} scénarios", EN: "{0} scenarios"}}

// Shelves gives the packs, each with the map of its first scenario.
func (v toolView) Shelves() (shelves []card) {
	for _, pack := range v.Site.Packs {
		shelf := v.cards([]*content.Page{pack.Page})[0]
		shelf.Kicker = pack.Game.In(v.Lang)
		if scenarios := scored(pack.Pages); len(scenarios) > 0 {
			shelf.Thumbnail = v.cards(scenarios[:1])[0].Thumbnail
			count := scenarioCount[min(len(scenarios), 2)-1].Fill(v.Lang, strconv.Itoa(len(scenarios)))
			shelf.Kicker = strings.TrimPrefix(shelf.Kicker+" · "+count, " · ")
		}
		shelves = append(shelves, shelf)
	}
	return shelves
}
