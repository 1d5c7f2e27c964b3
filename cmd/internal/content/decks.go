package content

import (
	"path"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
)

// Deck is what a deck's own page shows.
type Deck struct {
	*rules.Deck
	Users []*Page // the scenarios that play with it; its cards are as the first has them
}

// addDeckPages gives each deck a page: below its scenario or, when it is the pack's, below the pack.
func (l *loader) addDeckPages(pack *Pack) (added []*Page) {
	taken := map[string]*Page{}
	for _, page := range pack.Pages {
		taken[page.ID] = page
	}
	for _, page := range append([]*Page{pack.Page}, pack.Pages...) {
		if page.Scenario == nil || page.docs == nil {
			continue
		}
		page.DeckPages = map[string]*Page{}
		for _, deck := range page.Scenario.Decks {
			id := "deck-" + typeset.Slug(deck.ID)
			if !deck.IsShared && page != pack.Page {
				id = path.Join(page.ID, id)
			}
			for taken[id] != nil && taken[id].Deck == nil {
				id += "-2"
			}
			if taken[id] == nil {
				taken[id] = l.deckPage(pack, id, deck.Deck, page.sheet)
				added = append(added, taken[id])
			}
			page.DeckPages[deck.ID], taken[id].Deck.Users = taken[id], append(taken[id].Deck.Users, page)
		}
	}
	pack.Pages = append(pack.Pages, added...)
	return added
}

func (l *loader) deckPage(pack *Pack, id string, deck *rules.Deck, file string) *Page {
	page := &Page{ID: id, Pack: pack, Deck: &Deck{Deck: deck}, order: rules.MaxNumber}
	for _, lang := range l.Languages {
		page.docs = append(page.docs, &prose.Doc{File: file, Lang: lang, Title: deck.Label.In(lang), Summary: deck.Help.In(lang)})
	}
	page.anchors = sync.OnceValue(page.indexAnchors)
	return page
}
