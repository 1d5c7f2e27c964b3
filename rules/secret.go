package rules

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// A record holds a secret as "secrets": {ID: {SIDE: {"note": …, "revealed": true}}}. In a copy for someone else, one that
// is not revealed is {"sealed": true}, so that their screen waits for it too.

// Secret is a choice that is noted hidden and revealed later.
type Secret struct {
	ID    string    `json:"id"`
	Label i18n.Text `json:"label"`
	Help  i18n.Text `json:"help,omitzero"`
	Side  string    `json:"side,omitempty"` // only this side has one
	Fact  string    `json:"fact,omitempty"` // takes the value once it is revealed
}

var (
	secretIsOut = i18n.Fault{Code: "revealed", FR: "Ce secret est révélé\u00a0: il ne change plus.", EN: "This secret is revealed, so it cannot change."}
	secretFact  = i18n.Fault{Code: "sealed", FR: "Cette valeur vient d’un secret.", EN: "This value comes from a secret."}
	nothingKept = i18n.Fault{Code: "no_note", FR: "Rien n’est noté sur cet appareil.", EN: "Nothing is noted on this device."}
)

// note is one side's secret.
type note struct {
	*Secret
	side     seat
	text     string
	revealed bool
}

func (s *Sheet) notesOf(p *position, game Input) (notes []note) {
	for i := range s.Secrets {
		for _, side := range p.present {
			in := game.Key("secrets").Key(s.Secrets[i].ID).Key(p.sides[side].ID)
			text, _ := in.Key("note").value.(string)
			if !in.Key("note").Missing() || in.Key("sealed").value == true {
				notes = append(notes, note{&s.Secrets[i], side, text, in.Key("revealed").value == true})
			}
		}
	}
	return notes
}

// awaited names the first secret that the score rests on, or gives "".
func (s *Sheet) awaited(p *position, game Input) string {
	for _, n := range s.notesOf(p, game) {
		if n.Fact != "" && !n.revealed && s.Fact(n.Fact).Scores && p.facts.Key(n.Fact).Key(p.sides[n.side].ID).Missing() {
			return ofSide.Fill(p.lang, n.Label.In(p.lang), p.name(n.side))
		}
	}
	for _, held := range p.cards {
		if held.deck.Take > 0 && !held.isOpen() && (held.card == nil || held.deck.scores()) {
			return held.deck.Label.In(p.lang)
		}
	}
	return ""
}

// locked gives the entries that a secret fills, and the sides that cannot leave.
func (s *Sheet) locked(p *position, game Input) (paths []string) {
	for _, n := range s.notesOf(p, game) {
		if n.Fact != "" {
			paths = append(paths, n.Fact+"."+p.sides[n.side].ID)
		}
	}
	for _, side := range p.present {
		if s.FewestSides > 0 && (len(p.present) <= s.FewestSides || s.Sides[side].Needed) {
			paths = append(paths, "absent."+p.sides[side].ID)
		}
	}
	return paths
}

// revealed gives the secrets that are out, each as its name and what it said.
func (s *Sheet) revealed(p *position, game Input) (said []string) {
	for _, n := range s.notesOf(p, game) {
		if !n.revealed {
			continue
		}
		if f := s.Fact(n.Fact); f != nil {
			n.text = p.describe(f, p.valueOf(f, view{side: n.side}))
		}
		said = append(said, labelled.Fill(p.lang, n.Label.In(p.lang)+", "+p.name(n.side), n.text))
	}
	return said
}

// factOf gives the path in the record of the fact that a secret's path fills, or "".
func (s *Sheet) factOf(secretPath string) string {
	id, side, _ := strings.Cut(strings.TrimPrefix(secretPath, "secrets."), ".")
	for _, secret := range s.Secrets {
		if secret.ID == id && secret.Fact != "" {
			return "facts." + secret.Fact + "." + side
		}
	}
	return ""
}

// noteSecret takes back a value that was entered in the open, as the secret now stands for it.
func (e *edit) noteSecret(a Action) {
	if e.at(a.Path+".revealed") == true {
		e.refuse(secretIsOut, a.Path)
	}
	e.put(a.Path, nil)
	e.put(a.Path+".note", a.Value)
	if fact := e.sheet.factOf(a.Path); fact != "" && a.Value != nil {
		e.put(fact, nil)
	}
}

func (e *edit) revealSecret(a Action) {
	said := e.at(a.Path + ".note")
	if said == nil {
		e.refuse(nothingKept, a.Path)
	}
	e.put(a.Path+".revealed", true)
	if fact := e.sheet.factOf(a.Path); fact != "" {
		e.put(fact, said)
	}
}
