package rules

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

var (
	noRoom     = i18n.Fault{Code: "no_room", FR: "Il n’y a plus de place pour une carte.", EN: "There is no room for another card."}
	noCardLeft = i18n.Fault{Code: "no_card", FR: "Il ne reste aucune carte qui puisse venir.", EN: "No card is left that can come."}
	cardIsOut  = i18n.Fault{Code: "card_out", FR: "Cette carte ne peut pas venir maintenant.", EN: "This card cannot come now."}
	noneLeft   = i18n.Fault{Code: "none_left", FR: "Ce paquet ne le permet plus.", EN: "This deck allows no more of that."}
	cardIsGone = i18n.Fault{Code: "card_gone", FR: "Cette carte n’est plus en main.", EN: "This card is no longer in hand."}
)

// lot places a card in a shuffle. The game's seed fixes the order, so that drawing again after an undo, in another
// tab or after a reload turns up the same card.
func lot(words ...string) uint64 {
	hash := uint64(14695981039346656037)
	for _, word := range words {
		for _, letter := range []byte(word + " ") {
			hash = (hash ^ uint64(letter)) * 1099511628211
		}
	}
	hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>27) * 0x94d049bb133111eb
	return hash ^ hash>>31
}

// dealing is one copy of a deck, in the hands of an action.
type dealing struct {
	*edit
	p     *position
	deck  *Deck
	round int
	DeckState
	fitting []string // those of Left that no secret card rules out
}

func (e *edit) deal(deckID, side string) *dealing {
	p, in := e.open()
	d := &dealing{edit: e, p: p, deck: e.sheet.Deck(deckID), round: e.sheet.momentOf(p, in).Round}
	if d.deck == nil || !slices.Contains(p.owners(d.deck), p.seatOf(side)) {
		e.refuse(unknownValue, "cards", deckID)
		return nil
	}
	d.DeckState = e.sheet.deckState(p, in, d.deck, p.seatOf(side), d.round)
	if d.Room > 0 {
		d.fitting = e.sheet.cardsLeft(p, nextCard(d.deck, p.seatOf(side), d.round), d.Aside)
	}
	return d
}

func (d *dealing) path() string { return "cards." + d.Deck }

func (d *dealing) add(card string) {
	entry := record.Object{"card": card}
	if d.Side != "" {
		entry["side"] = d.Side
	}
	if d.deck.Hand > 0 {
		entry["drawn"] = float64(d.round)
	}
	if d.deck.Secret {
		entry["revealed"] = false
	}
	d.game = record.Added(d.game, d.path(), entry)
}

// top gives the first card of the shuffle that can come.
func (d *dealing) top(seed string) (top string) {
	if d.deck.Returns {
		seed += strconv.Itoa(d.round)
	}
	var lowest uint64
	for _, id := range d.fitting {
		next := heldCard{deck: d.deck, card: d.deck.Card(id), side: d.p.seatOf(d.Side), drawn: d.round}
		lots := make([]uint64, next.card.Copies)
		for i := range lots {
			lots[i] = lot(seed, d.Deck, d.Side, id, strconv.Itoa(i))
		}
		for range len(lots) - copiesLeft(d.p, &next, d.Aside) { // the copies that are out were the first
			lots[slices.Index(lots, slices.Min(lots))] = 1<<64 - 1
		}
		if own := slices.Min(lots); top == "" || own < lowest {
			top, lowest = id, own
		}
	}
	return top
}

// drawCards fills a hand, or what a deck puts in play. With no deck, it draws the whole mission.
func (e *edit) drawCards(a Action) {
	if a.Deck != "" {
		e.drawFrom(a.Deck, a.Side, a.Seed, MaxCardsPlayed)
		return
	}
	for _, deck := range e.sheet.Decks {
		if deck.Mission && len(record.List(e.game, "cards."+deck.ID)) < deck.Take {
			e.drawFrom(deck.ID, "", a.Seed, deck.Take)
		}
	}
}

func (e *edit) drawFrom(deck, side, seed string, most int) {
	for drawn := range most {
		d := e.deal(deck, side)
		switch {
		case d == nil || len(d.fitting) == 0 && drawn > 0:
			return
		case d.Room <= 0:
			e.refuse(noRoom, d.path())
			return
		case len(d.fitting) == 0:
			e.refuse(noCardLeft, d.path())
			return
		}
		d.add(d.top(seed))
	}
}

func (e *edit) chooseCard(a Action) {
	switch d := e.deal(a.Deck, a.Side); {
	case d == nil:
	case d.Room <= 0:
		e.refuse(noRoom, d.path())
	case !slices.Contains(d.fitting, a.Card):
		e.refuse(cardIsOut, d.path())
	default:
		d.add(a.Card)
	}
}

func (e *edit) vetoCard(a Action) {
	owner := ""
	if deck := e.sheet.Deck(a.Deck); deck != nil && deck.Each {
		owner = a.Side
	}
	switch d := e.deal(a.Deck, owner); {
	case d == nil:
	case !slices.Contains(d.Vetoes, a.Side) || len(d.Left) <= d.Room:
		e.refuse(noneLeft, d.path())
	case !slices.Contains(d.Left, a.Card):
		e.refuse(cardIsOut, d.path())
	default:
		e.game = record.Added(e.game, "set_aside."+a.Deck, record.Object{"card": a.Card, "side": a.Side, "veto": true})
	}
}

// playCard does something with a card that has come.
func (e *edit) playCard(a Action) {
	path := record.Item("cards."+a.Deck, a.Index)
	d := e.deal(a.Deck, lower(record.Text(e.game, path+".side")))
	if d == nil {
		return
	}
	at := slices.IndexFunc(d.Cards, func(c CardState) bool { return c.Index == a.Index && c.Card == a.Card })
	if at < 0 {
		e.refuse(cardIsGone, d.path())
		return
	}
	card := d.Cards[at]
	isHeld := card.Scored+card.Discarded == 0 && card.Drawn <= d.round
	switch {
	case a.Do == "put_back":
		e.game = record.Removed(e.game, d.path(), a.Index)
	case a.Do == "take_back":
		e.put(path+".scored", nil)
		e.put(path+".discarded", nil)
	case a.Do == "discard_card" && isHeld:
		e.put(path+".discarded", float64(d.round))
	case card.Card == "":
		e.refuse(nothingKept, path)
	case a.Do == "reveal_card":
		e.put(path+".revealed", true)
	case !isHeld:
		e.refuse(cardIsGone, path)
	case a.Do == "score_card":
		e.put(path+".scored", float64(d.round))
		if d.deck.Secret {
			e.put(path+".revealed", true)
		}
	case d.Redraws <= 0:
		e.refuse(noneLeft, path)
	default:
		e.game = record.Added(record.Removed(e.game, d.path(), a.Index), "set_aside."+a.Deck, record.Object{"card": card.Card, "side": d.Side})
		e.drawFrom(a.Deck, d.Side, a.Seed, 1)
	}
	e.dropLostOverrides(d.p)
}

// dropLostOverrides takes a referee's decisions away with the card that they were about.
func (e *edit) dropLostOverrides(before *position) {
	after, _ := e.open()
	for _, line := range before.scorer.lines {
		if after.scorer.lineOf(line.ID, line.Mark) == nil {
			e.put("overrides."+line.ID, nil)
		}
	}
}
