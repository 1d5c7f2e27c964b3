package rules

import "strings"

var (
	nobody = Text{FR: "personne", EN: "nobody"}
	never  = Text{FR: "jamais", EN: "never"}
	none   = Text{FR: "aucun", EN: "none"}
	yes    = Text{FR: "oui", EN: "yes"}
	no     = Text{FR: "non", EN: "no"}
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
		if f.Kind == KindNumber && p.lang == French {
			return strings.Join(words, " / ") // commas are taken by the decimals
		}
		return strings.Join(words, ", ")
	}
	switch {
	case (f.Kind == KindControl || f.Kind == KindSide) && v.n == 0:
		return nobody.In(p.lang)
	case f.Kind == KindControl || f.Kind == KindSide:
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
