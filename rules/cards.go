package rules

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// heldCard is a card that has come in a game.
type heldCard struct {
	deck                     *Deck
	card                     *Card // nil for someone else's secret
	side                     seat  // noSeat when it serves every side
	index                    int   // among its deck's entries
	drawn, scored, discarded int
	hidden                   bool
	in                       Input
}

var (
	tooManyCopies = i18n.Fault{Code: "too_many_copies", FR: "Ce paquet n’a que {1} «\u00a0{0}\u00a0».", EN: "This deck has only {1} of “{0}”."}
	tooManyTaken  = i18n.Fault{Code: "too_many_cards", FR: "«\u00a0{0}\u00a0» met {1} carte(s) en jeu, pas plus.", EN: "“{0}” puts {1} in play, and no more."}
	handTooLarge  = i18n.Fault{Code: "hand_too_large", FR: "«\u00a0{0}\u00a0»\u00a0: {1} cartes en main à la fin du tour {2}, pour {3} au plus. Marquez-en ou défaussez-en une.", EN: "“{0}”: {1} cards in hand at the end of round {2}, and {3} is the most. Score or discard one."}
	beforeDrawn   = i18n.Fault{Code: "before_drawn", FR: "Cette carte n’est piochée qu’au tour {0}.", EN: "This card is not drawn until round {0}."}
	playedTwice   = i18n.Fault{Code: "scored_and_discarded", FR: "Une carte est marquée ou défaussée, pas les deux.", EN: "A card is scored or discarded, not both."}
	notTogether   = i18n.Fault{Code: "cards_apart", FR: "«\u00a0{0}\u00a0» ne va pas avec «\u00a0{1}\u00a0».", EN: "“{0}” does not go with “{1}”."}
	lacksPartner  = i18n.Fault{Code: "card_needs", FR: "«\u00a0{0}\u00a0» demande «\u00a0{1}\u00a0».", EN: "“{0}” needs “{1}”."}
	comesAfter    = i18n.Fault{Code: "card_after", FR: "«\u00a0{0}\u00a0» ne vient qu’après «\u00a0{1}\u00a0».", EN: "“{0}” comes only after “{1}”."}
	cannotFollow  = i18n.Fault{Code: "card_not_after", FR: "«\u00a0{0}\u00a0» ne peut pas suivre «\u00a0{1}\u00a0».", EN: "“{0}” cannot follow “{1}”."}

	cardsToDraw  = i18n.Text{FR: "Reste à tirer\u00a0: {0}", EN: "Still to draw: {0}"}
	shortOfCards = i18n.Text{FR: "Il manque une carte de «\u00a0{0}\u00a0».", EN: "A card of “{0}” is missing."}
)

// MaxCardsPlayed limits the entries of one deck in a game.
const MaxCardsPlayed = 999

func (h *heldCard) name() string { return h.deck.ID + "." + h.card.ID }

func (h *heldCard) serves(side seat) bool {
	return h.side == noSeat || side == noSeat || h.side == side
}

// isOpen reports whether everyone may know the card.
func (h *heldCard) isOpen() bool { return h.card != nil && !h.hidden }

// left gives the round in which the card left the hand, or 0.
func (h *heldCard) left() int { return max(h.scored, h.discarded) }

func (h *heldCard) isHeldIn(round int) bool {
	return h.drawn <= round && (h.left() == 0 || round <= h.left())
}

func (h *heldCard) sharesDeck(other *heldCard) bool {
	return h.deck == other.deck && h.side == other.side
}

func (s *Sheet) readCards(p *position, in Input) {
	ids := make([]string, len(s.Decks))
	for i := range s.Decks {
		ids[i] = s.Decks[i].ID
	}
	in.Object(ids...)
	for i := range s.Decks {
		for index, entry := range in.Key(ids[i]).List(MaxCardsPlayed) {
			if held := s.readCard(p, &s.Decks[i], index, entry); held != nil {
				p.cards = append(p.cards, held)
				p.played = max(p.played, held.drawn, held.left())
			}
		}
	}
	for _, held := range p.cards {
		if fault, values := s.objection(p, held); values != nil {
			held.in.Refuse(fault, values...)
		}
	}
	for _, held := range p.cards {
		if kept := p.keptAfter(held, held.drawn); held.deck.Hand > 0 && kept > held.deck.Hand {
			in.Key(held.deck.ID).Refuse(handTooLarge, held.deck.Label.In(p.lang), strconv.Itoa(kept), strconv.Itoa(held.drawn), strconv.Itoa(held.deck.Hand))
		}
	}
}

// readCard gives nil for an entry that names no card of the deck, or no side.
func (s *Sheet) readCard(p *position, deck *Deck, index int, in Input) *heldCard {
	keys := append(make([]string, 0, 7), "card", "facts", "revealed")
	if deck.Each {
		keys = append(keys, "side")
	}
	if deck.Hand > 0 {
		keys = append(keys, "drawn", "scored", "discarded")
	}
	in = in.Required().Object(keys...)
	held := &heldCard{deck: deck, side: noSeat, index: index, in: in, hidden: deck.Secret && in.Key("revealed").value == false}
	if deck.Each {
		held.side = p.readSide(in.Key("side").Required())
	}
	if deck.Hand > 0 {
		held.drawn = in.Key("drawn").Whole(1, 1, s.lastRound())
		held.scored, held.discarded = in.Key("scored").Whole(0, 1, s.lastRound()), in.Key("discarded").Whole(0, 1, s.lastRound())
		held.hidden = held.hidden && held.scored == 0
	}
	if held.scored > 0 && held.discarded > 0 {
		in.Refuse(playedTwice)
	} else if held.left() > 0 && held.left() < held.drawn {
		in.Refuse(beforeDrawn, strconv.Itoa(held.drawn))
	}
	if named := in.Key("card"); !held.hidden || !named.Missing() {
		held.card = deck.Card(named.id())
		if held.card == nil {
			named.Required().Choice(deck.cardIDs()...) // for its refusal
			return nil
		}
		in.Key("facts").Object(factIDs(held.card.Facts)...)
	}
	if deck.Each && held.side == noSeat {
		return nil
	}
	return held
}

// keptAfter counts the cards of a hand that are still in it at the end of a round.
func (p *position) keptAfter(of *heldCard, round int) (kept int) {
	for _, held := range p.cards {
		if held.sharesDeck(of) && held.isHeldIn(round) && held.left() != round {
			kept++
		}
	}
	return kept
}

// objection says why a card cannot have come. Its values are nil when it can.
func (s *Sheet) objection(p *position, held *heldCard) (i18n.Fault, []string) {
	taken, copies := 1, 1
	for _, other := range p.cards {
		if other != held && other.sharesDeck(held) {
			taken++
			if other.card == held.card && (!held.deck.Returns || other.isHeldIn(held.drawn)) {
				copies++
			}
		}
	}
	switch {
	case held.deck.Take > 0 && taken > held.deck.Take:
		return tooManyTaken, []string{held.deck.Label.In(p.lang), strconv.Itoa(held.deck.Take)}
	case held.card == nil:
		return i18n.Fault{}, nil
	case copies > held.card.Copies:
		return tooManyCopies, []string{held.card.Label.In(p.lang), strconv.Itoa(held.card.Copies)}
	}
	return s.clash(p, held)
}

// clash holds a card to what its deck says may come with it, and before it.
func (s *Sheet) clash(p *position, held *heldCard) (i18n.Fault, []string) {
	find := func(names []string, fits func(other *heldCard) bool) (label string) {
		for _, other := range p.cards {
			if len(names) > 0 && other != held && other.card != nil && other.serves(held.side) && fits(other) && slices.Contains(names, other.name()) {
				return other.card.Label.In(p.lang)
			}
		}
		return ""
	}
	together := func(other *heldCard) bool {
		return other.isHeldIn(max(held.drawn, other.drawn)) && held.isHeldIn(max(held.drawn, other.drawn))
	}
	firstOf := func(names []string) string {
		_, card := s.CardNamed(names[0])
		return card.Label.In(p.lang)
	}
	own, card := held.card.Label.In(p.lang), held.card
	if other := find(card.NotWith, together); other != "" {
		return notTogether, []string{own, other}
	}
	if other := find(card.NotAfter, func(other *heldCard) bool { return other.left() > 0 && other.left() == held.drawn-1 }); other != "" {
		return cannotFollow, []string{own, other}
	}
	if card.After != nil && find(card.After, func(other *heldCard) bool { return other.scored > 0 && other.scored < held.drawn }) == "" {
		return comesAfter, []string{own, firstOf(card.After)}
	}
	canStillCome := func(name string) bool {
		deck, _ := s.CardNamed(name)
		return p.isShort(deck) || p.hasSealed(deck)
	}
	if card.OnlyWith != nil && find(card.OnlyWith, together) == "" && !slices.ContainsFunc(card.OnlyWith, canStillCome) {
		return lacksPartner, []string{own, firstOf(card.OnlyWith)}
	}
	return i18n.Fault{}, nil
}

func (p *position) countOf(deck *Deck, side seat) (count int) {
	for _, held := range p.cards {
		if held.deck == deck && held.side == side {
			count++
		}
	}
	return count
}

func (p *position) hasSealed(deck *Deck) bool {
	return slices.ContainsFunc(p.cards, func(held *heldCard) bool { return held.deck == deck && held.card == nil })
}

func (p *position) isShort(deck *Deck) bool {
	return slices.ContainsFunc(p.owners(deck), func(side seat) bool { return p.countOf(deck, side) < deck.Take })
}

// shortDeck gives the first deck that has not put all its cards in play, or nil.
func (s *Sheet) shortDeck(p *position) *Deck {
	for i := range s.Decks {
		if p.isShort(&s.Decks[i]) {
			return &s.Decks[i]
		}
	}
	return nil
}

// isInPlay takes a secret card as not in play, or the screen would give it away.
func (p *position) isInPlay(name string, from view) bool {
	round := from.round
	if round == 0 {
		round = p.played + 1
	}
	return slices.ContainsFunc(p.cards, func(held *heldCard) bool {
		return held.isOpen() && held.serves(from.side) && held.isHeldIn(round) && held.name() == name
	})
}

// cardLines gives the lines of the cards that count. Each is named after its card, its side and, for a card that came
// again, its rank.
func (p *position) cardLines() (lines []*Line) {
	var stems []string
	for _, held := range p.cards {
		if !held.isOpen() || held.deck.Hand > 0 && (held.scored == 0 || held.scored > p.played) {
			continue
		}
		stem := held.deck.ID + "-" + held.card.ID
		if held.side != noSeat {
			stem += "-" + p.sides[held.side].ID
		}
		for first, again := stem, 2; slices.Contains(stems, stem); again++ {
			stem = first + "-" + strconv.Itoa(again)
		}
		stems = append(stems, stem)
		for i, line := range held.card.Lines {
			if held.side != noSeat && line.Side != "" && line.Side != p.sides[held.side].ID {
				continue
			}
			line.ID, line.card = stem+"-"+strconv.Itoa(i+1), held
			line.Text = i18n.Text{EN: labelled.Fill(p.lang, held.card.Label.In(p.lang), line.Text.In(p.lang))}
			if held.side != noSeat {
				line.Side = p.sides[held.side].ID
			}
			if held.deck.Hand > 0 && line.Tier != "" {
				line.Tier = stem + " " + line.Tier
			}
			lines = append(lines, &line)
		}
	}
	return lines
}
