package scenario

import (
	"cmp"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const maxDecks, maxCards, maxCopies = 20, 200, 50

var (
	takeOrHand  = i18n.Fault{Code: "take_or_hand", FR: "Un paquet a soit « take: N » (N cartes en jeu toute la partie), soit « hand: N » (une main de N cartes).", EN: "A deck has either “take: N” (N cards in play for the whole game) or “hand: N” (a hand of N cards)."}
	manyDecks   = i18n.Fault{Code: "many_decks", FR: "Une feuille a au plus {0} paquets.", EN: "A sheet has at most {0} decks."}
	manyCards   = i18n.Fault{Code: "many_cards", FR: "Un paquet a de 1 à {0} cartes.", EN: "A deck has from 1 to {0} cards."}
	thinDeck    = i18n.Fault{Code: "thin_deck", FR: "Ce paquet doit mettre {0} cartes en jeu, et n’en a que {1}.", EN: "This deck must put {0} cards in play, and has only {1}."}
	onlyForHand = i18n.Fault{Code: "only_for_hand", FR: "« {0} » ne sert que dans un paquet à « hand ».", EN: "“{0}” is only for a deck with “hand”."}
	paysOnce    = i18n.Fault{Code: "pays_once", FR: "Une carte en main ne paie qu’une fois, au tour où on la marque : ses faits n’ont pas « {0} ».", EN: "A card in hand pays once, in the round in which it is scored, so its facts have no “{0}”."}
	sharedHush  = i18n.Fault{Code: "secret_shared", FR: "Une carte secrète est le secret de quelqu’un : ajoutez « each: true ».", EN: "A secret card is somebody’s secret: add “each: true”."}
	idleCard    = i18n.Fault{Code: "never_scores", FR: "La carte « {0} » ne peut jamais marquer : elle n’a pas de « score ».", EN: "The card “{0}” can never score: it has no “score”."}
	lockedCard  = i18n.Fault{Code: "never_comes", FR: "La carte « {0} » ne peut jamais venir : chacune de celles qu’elle demande l’exclut, ou ne peut pas venir avant elle.", EN: "The card “{0}” can never come: each card that it needs rules it out, or cannot come before it."}
)

// Deck is a deck as its author wrote it.
type Deck struct {
	*rules.Deck
	IsShared bool // by the pack's scenarios

	cards []source.Entry
}

// declareDecks makes every card's name known, so that any formula can ask for it.
func (c *compiler) declareDecks() {
	entries := c.shared("decks")
	if len(entries) > maxDecks {
		entries[maxDecks].Key.Error(manyDecks, maxDecks)
		entries = entries[:maxDecks]
	}
	c.Sheet.Decks = make([]rules.Deck, len(entries))
	for i, entry := range entries {
		n := entry.Value.Keys("label", "help", "take", "hand", "each", "secret", "returns", "redraws", "vetoes", "cards")
		c.Sheet.Decks[i] = rules.Deck{
			ID: entry.Name, Label: n.Need("label").Text(), Help: n.Get("help").Text(), Take: n.Get("take").Whole(0, 1, maxCards), Hand: n.Get("hand").Whole(0, 1, maxCards),
			Each: n.Get("each").Flag(), Secret: n.Get("secret").Flag(), Returns: n.Get("returns").Flag(),
			Redraws: n.Get("redraws").Whole(0, 0, maxCards), Vetoes: n.Get("vetoes").Whole(0, 0, maxCards),
		}
		deck := Deck{Deck: &c.Sheet.Decks[i], IsShared: entry.Value.File != c.own.File, cards: n.Need("cards").Named()}
		if len(deck.cards) == 0 || len(deck.cards) > maxCards {
			n.Get("cards").Error(manyCards, maxCards)
			deck.cards = deck.cards[:min(len(deck.cards), maxCards)]
		}
		deck.Mission = deck.Take > 0 && !deck.Each
		copies := 0
		for _, card := range deck.cards {
			c.scope.AddCard(deck.ID + "." + card.Name)
			deck.Cards = append(deck.Cards, rules.Card{ID: card.Name, Copies: card.Value.Get("copies").Whole(1, 1, maxCopies)})
			copies += deck.Cards[len(deck.Cards)-1].Copies
		}
		switch {
		case len(n.Present("take", "hand")) != 1:
			entry.Key.Error(takeOrHand)
		case deck.Take > copies && copies > 0:
			n.Get("take").Error(thinDeck, deck.Take, copies)
		case deck.Secret && !deck.Each:
			n.Get("secret").Error(sharedHush)
		case deck.Take > 0:
			n.Get("returns").Error(onlyForHand, "returns")
		}
		c.Decks = append(c.Decks, deck)
	}
}

// readCardFacts comes before any line is read, as a card's facts can give the game its rounds and its turns.
func (c *compiler) readCardFacts() {
	for _, deck := range c.Decks {
		for i, entry := range deck.cards {
			card, scope := &deck.Cards[i], c.scope.ForCard()
			n := entry.Value.Keys("label", "text", "copies", "facts", "score", "map", "pieces", "reminders", "not_with", "only_with", "after", "not_after")
			card.Label, card.Text = n.Need("label").Text(), n.Get("text").Text()
			var limit func()
			card.Facts, limit = factReader{scope: scope, of: ofSheet, sides: c.Sheet.Sides, ofOwner: deck.Each}.read(n.Get("facts").Named())
			limit()
			for _, fact := range n.Get("facts").Named() {
				if keys := fact.Value.Present("per_round", "per_turn"); deck.Hand > 0 && len(keys) > 0 {
					fact.Value.Get(keys[0]).Error(paysOnce, keys[0])
				}
			}
			c.cardScopes[card] = scope
		}
	}
}

func (c *compiler) readCards() {
	for _, deck := range c.Decks {
		for i, entry := range deck.cards {
			c.readCard(deck, &deck.Cards[i], entry.Value)
		}
	}
	for _, deck := range c.Decks { // two cards that do not go together say so both
		for _, card := range deck.Cards {
			for _, name := range card.NotWith {
				if other := c.card(name); !slices.Contains(other.NotWith, deck.ID+"."+card.ID) {
					other.NotWith = append(other.NotWith, deck.ID+"."+card.ID)
				}
			}
		}
	}
}

func (c *compiler) card(name string) *rules.Card {
	_, card := c.Sheet.CardNamed(name)
	return card
}

func (c *compiler) readCard(deck Deck, card *rules.Card, n *source.Node) {
	scope := c.cardScopes[card]
	for _, item := range c.itemsOf(n.Get("score"), "score") {
		if c.Sheet.Tracks == nil {
			item.Error(noTracks)
			break
		}
		card.Lines = append(card.Lines, c.readLine(item, scope, deck.Hand > 0))
	}
	card.Reminders = readReminders(c.itemsOf(n.Get("reminders"), "reminders"), scope)
	names := func(key string) (names []string) {
		for _, item := range n.Get(key).Several() {
			if name := c.scope.Card(item.ID(), deck.ID, item); name != "" {
				names = append(names, name)
			}
		}
		return names
	}
	card.NotWith, card.OnlyWith, card.After, card.NotAfter = names("not_with"), names("only_with"), names("after"), names("not_after")
	if deck.Take > 0 {
		n.Get("after").Error(onlyForHand, "after")
		n.Get("not_after").Error(onlyForHand, "not_after")
	}
	for _, piece := range n.Get("pieces").List() {
		c.readPiece(piece, deck.ID+"."+card.ID)
	}
}

// checkCards warns of what can do nothing. It needs a sheet with no error.
func (c *compiler) checkCards() {
	for _, deck := range c.Decks {
		othersScore := slices.ContainsFunc(deck.Cards, func(card rules.Card) bool { return card.Lines != nil })
		for i, entry := range deck.cards {
			card, name := &deck.Cards[i], deck.ID+"."+deck.Cards[i].ID
			c.checkLoopsAmong(card.Facts, entry.Key)
			for k, fact := range card.Facts {
				card.Facts[k].Scores = c.cardScopes[card].Used(fact.ID)
				if !card.Facts[k].Scores && !fact.Resource {
					entry.Value.Get("facts").Get(fact.ID).Warn(unusedFact, fact.ID)
				}
			}
			switch {
			case deck.Hand > 0 && card.Lines == nil && (othersScore || card.Text == i18n.Text{}):
				entry.Key.Warn(idleCard, card.Label)
			case !c.canCome(name, nil):
				entry.Key.Warn(lockedCard, card.Label)
			}
		}
	}
}

// canCome looks for one way in which a card's needs are met. needing holds the cards that wait for this one.
func (c *compiler) canCome(name string, needing []string) bool {
	const deepest = 3
	deck, card := c.Sheet.CardNamed(name)
	fits := func(partner string) bool {
		other, _ := c.Sheet.CardNamed(partner)
		return !slices.Contains(card.NotWith, partner) && (other != deck || deck.Take != 1)
	}
	precedes := func(earlier string) bool {
		waiting := append(slices.Clip(needing), name)
		return !slices.Contains(waiting, earlier) && c.card(earlier).Lines != nil && (len(needing) == deepest || c.canCome(earlier, waiting))
	}
	return (card.OnlyWith == nil || slices.ContainsFunc(card.OnlyWith, fits)) && (card.After == nil || slices.ContainsFunc(card.After, precedes))
}

// allLines gives the sheet's lines and those of every card.
func (c *compiler) allLines() []rules.Line {
	lines := slices.Clone(c.Sheet.Lines)
	for _, deck := range c.Decks {
		for _, card := range deck.Cards {
			lines = append(lines, card.Lines...)
		}
	}
	return lines
}

func (c *compiler) cardsScore() bool {
	return slices.ContainsFunc(c.Decks, func(deck Deck) bool {
		return slices.ContainsFunc(deck.cards, func(card source.Entry) bool { return card.Value.Get("score") != nil })
	})
}

func readReminders(items []*source.Node, scope *formula.Scope) (reminders []rules.Row) {
	const allowed = scoring | formula.Round
	for _, n := range items {
		when := scope.Single(n.Keys("when", "text").Get("when"), rules.KindFlag, allowed)
		when = cmp.Or(when, operation(">", given("round"), formula.Number(0)))
		reminders = append(reminders, scope.Row(when, n.Need("text"), allowed))
	}
	return reminders
}
