package rules

import (
	"cmp"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	nobody = i18n.Text{FR: "personne", EN: "nobody"}
	never  = i18n.Text{FR: "jamais", EN: "never"}
	none   = i18n.Text{FR: "aucun", EN: "none"}
	yes    = i18n.Text{FR: "oui", EN: "yes"}
	no     = i18n.Text{FR: "non", EN: "no"}
)

// describe puts a value of the fact into words.
func (p *position) describe(f *Fact, v value) string {
	if v.list != nil {
		words := make([]string, len(v.list))
		for i, n := range v.list {
			words[i] = p.describe(f, value{n: n})
		}
		if len(words) == 0 {
			return none.In(p.lang)
		}
		if f.Kind == KindNumber && p.lang == i18n.French {
			return strings.Join(words, " / ") // commas are taken by the decimals
		}
		return strings.Join(words, ", ")
	}
	switch {
	case f.IsHeld() && v.n == 0:
		return nobody.In(p.lang)
	case f.IsHeld():
		return p.name(seatOf(v.n))
	case f.Kind == KindFlag && v.n == 0:
		return no.In(p.lang)
	case f.Kind == KindFlag:
		return yes.In(p.lang)
	case f.Kind == KindRound && v.n == 0:
		return never.In(p.lang)
	}
	for _, choice := range f.Choices {
		if choice.Code == v.n {
			return choice.Label.In(p.lang)
		}
	}
	return p.lang.Number(v.n)
}

// Entries gives each entry of a game in words: its name, then its value.
func (s *Sheet) Entries(game any, lang i18n.Lang) (entries [][2]string) {
	p, in := s.open(game, lang)
	for i := range s.Facts {
		f, sides := &s.Facts[i], p.present
		if !f.Each {
			sides = sides[:1]
		}
		for _, side := range sides {
			label := f.Label.In(lang)
			if f.Each {
				label = ofSide.Fill(lang, label, p.name(side))
			}
			entries = append(entries, [2]string{label, p.describe(f, p.valueOf(f, view{side: side}))})
		}
	}
	for _, deck := range s.Decks {
		var labels []string
		for _, held := range p.cards {
			if held.deck.ID == deck.ID && held.isOpen() && (deck.Take > 0 || held.scored > 0) {
				labels = append(labels, held.card.Label.In(lang))
			}
		}
		entries = append(entries, [2]string{deck.Label.In(lang), cmp.Or(strings.Join(labels, ", "), none.In(lang))})
	}
	return append(entries, [2]string{refereesReason.In(lang), cmp.Or(in.Key("referee_note").Text(), none.In(lang))})
}
