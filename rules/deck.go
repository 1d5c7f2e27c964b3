package rules

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Deck is a set of cards. It has Take or Hand.
type Deck struct {
	ID      string    `json:"id"`
	Label   i18n.Text `json:"label"`
	Help    i18n.Text `json:"help,omitzero"`
	Take    int       `json:"take,omitempty"`    // cards in play for the whole game
	Hand    int       `json:"hand,omitempty"`    // cards held at most from one round to the next
	Each    bool      `json:"each,omitempty"`    // each side has a copy
	Mission bool      `json:"mission,omitempty"` // its cards are in play for the whole table, all game long
	Secret  bool      `json:"secret,omitempty"`
	Returns bool      `json:"returns,omitempty"` // a card that was played can come again in a later round
	Redraws int       `json:"redraws,omitempty"` // cards that can be thrown back for another
	Vetoes  int       `json:"vetoes,omitempty"`  // cards that each side can strike before the draw
	Cards   []Card    `json:"cards"`
}

// Card is one card of a deck. Its lists name others as "deck.card".
type Card struct {
	ID        string    `json:"id"`
	Label     i18n.Text `json:"label"`
	Text      i18n.Text `json:"text,omitzero"`
	Copies    int       `json:"copies"`
	Facts     []Fact    `json:"facts,omitempty"`
	Lines     []Line    `json:"lines,omitempty"`
	Reminders []Row     `json:"reminders,omitempty"`
	NotWith   []string  `json:"not_with,omitempty"`  // is never in play with any of these
	OnlyWith  []string  `json:"only_with,omitempty"` // needs one of these in play
	After     []string  `json:"after,omitempty"`     // needs one of these scored in an earlier round
	NotAfter  []string  `json:"not_after,omitempty"` // cannot come in the round after one of these was played
}

// Deck gives the deck of that name, or nil.
func (s *Sheet) Deck(id string) *Deck {
	for i := range s.Decks {
		if s.Decks[i].ID == id {
			return &s.Decks[i]
		}
	}
	return nil
}

// Card gives the card of that name, or nil.
func (d *Deck) Card(id string) *Card {
	for i := range d.Cards {
		if d.Cards[i].ID == id {
			return &d.Cards[i]
		}
	}
	return nil
}

func (d *Deck) cardIDs() []string {
	ids := make([]string, len(d.Cards))
	for i := range d.Cards {
		ids[i] = d.Cards[i].ID
	}
	return ids
}

func (d *Deck) scores() bool {
	for i := range d.Cards {
		if d.Cards[i].Lines != nil {
			return true
		}
	}
	return false
}

// CardNamed gives a card that is named as "deck.card", with its deck.
func (s *Sheet) CardNamed(name string) (*Deck, *Card) {
	deck, card, _ := strings.Cut(name, ".")
	return s.Deck(deck), s.Deck(deck).Card(card)
}

// owners gives each side that has a copy of the deck, or nobody when the table shares it.
func (p *position) owners(deck *Deck) []seat {
	if deck.Each {
		return p.present
	}
	return []seat{noSeat}
}
