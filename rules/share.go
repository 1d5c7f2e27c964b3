package rules

import (
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// WithoutSecrets gives a game as an opponent may see it. It still says where a secret is kept.
func (s *Sheet) WithoutSecrets(game any) any {
	e := &edit{sheet: s, game: game}
	for _, id := range record.Keys(game, "secrets") {
		for _, side := range record.Keys(game, "secrets."+id) {
			if path := "secrets." + id + "." + side; e.at(path+".revealed") != true {
				e.put(path, record.Object{"sealed": true})
			}
		}
	}
	for _, id := range record.Keys(game, "cards") {
		deck := s.Deck(id)
		for i, entry := range record.List(game, "cards."+id) {
			revealed := record.At(entry, "revealed")
			if record.At(entry, "scored") == nil && (revealed == false || revealed != true && deck != nil && deck.Secret) {
				e.put(record.Item("cards."+id, i), record.With(record.With(record.With(entry, "revealed", false), "card", nil), "facts", nil))
			}
		}
		if deck == nil || deck.Secret {
			e.put("set_aside."+id, nil)
		}
	}
	return e.game
}

// Abridged gives a game without its secrets, then ever shorter records with the same verdict, for a link or a QR code.
// Army lists stay with their owner.
func (s *Sheet) Abridged(game any) []any {
	e := &edit{sheet: s, game: s.WithoutSecrets(game)}
	records := []any{e.game}
	p, _ := e.open()
	e.put("armies", nil)
	records = append(records, e.game)

	e.put("aids", nil)
	for path := range p.controls {
		list := e.inRecord(path) + ".fighters"
		for i := range record.List(e.game, list) {
			e.put(record.Item(list, i)+".name", nil)
		}
	}
	records = append(records, e.game)

	for path, control := range p.controls {
		if control.Controller != nil || control.Choose == nil {
			e.put(e.inRecord(path), p.holders[path]) // "" is nobody too, and null could shorten a list of rounds
		}
	}
	records = append(records, e.game)

	e.put("set_aside", nil)
	for _, secret := range s.Secrets {
		if secret.Fact == "" {
			e.put("secrets."+secret.ID, nil)
			e.put("played", s.isPlayed(game))
		}
	}
	return append(records, e.game)
}

// Claim gives a game's score in brief. A phone sends it with the game, for the desk to see whether it counts alike.
func (s *Sheet) Claim(game any) (claim any) {
	result, _ := s.Score(game, i18n.English)
	leaders, sides := []any{}, record.Object{}
	for _, id := range result.Leaders {
		leaders = append(leaders, id)
	}
	for id, totals := range result.Sides {
		own := record.Object{}
		for track, total := range totals {
			own[track] = float64(total)
		}
		sides[id] = own
	}
	claim = record.Object{"leaders": leaders, "sides": sides}
	for id, figures := range result.Ranking {
		for figure, n := range figures {
			claim = record.With(claim, "ranking."+id+"."+figure, n)
		}
	}
	return claim
}

// ForDesk gives the shortest record of a game, for a laptop's camera to read.
func (s *Sheet) ForDesk(game any) any {
	records := s.Abridged(game)
	shortest := record.With(record.With(records[len(records)-1], "signed", nil), "played", nil)
	return record.With(shortest, "event.scored", s.Claim(shortest))
}
