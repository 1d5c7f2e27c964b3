package formula

import (
	"go/ast"
	"maps"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	unknownCard = i18n.Fault{Code: "unknown_card", FR: "Aucun paquet n’a de carte « {0} ». {1}", EN: "No deck has a card “{0}”. {1}"}
	whichCard   = i18n.Fault{Code: "which_card", FR: "Plusieurs paquets ont une carte « {0} ». Écrivez {1}.", EN: "More than one deck has a card “{0}”. Write {1}."}
)

// AddCard makes a card known, as "deck.card".
func (s *Scope) AddCard(name string) {
	_, card, _ := strings.Cut(name, ".")
	s.cards[name], s.cards[card] = []string{name}, append(s.cards[card], name)
}

// ForCard gives a scope that can take one card's facts besides the sheet's names.
func (s *Scope) ForCard() *Scope {
	own := *s
	own.names, own.sheet = maps.Clone(s.names), s
	return &own
}

// Card gives the full name of a card that is named with or without its deck, or "". own is the deck that wins a doubt.
func (s *Scope) Card(name, own string, at *source.Node) string {
	switch found := s.cards[name]; {
	case slices.Contains(found, own+"."+name):
		return own + "." + name
	case len(found) == 1:
		return found[0]
	case len(found) > 1:
		at.Error(whichCard, name, found[0])
	default:
		at.Error(unknownCard, name, problem.Suggest(name, slices.Collect(maps.Keys(s.cards))))
	}
	return ""
}

// inPlay reads in_play(card) or in_play(deck.card).
func (c checker) inPlay(tree ast.Expr) Term {
	var name string
	switch tree := tree.(type) {
	case *ast.Ident:
		name = nameOf(tree)
	case *ast.SelectorExpr:
		if deck, isName := tree.X.(*ast.Ident); isName {
			name = nameOf(deck) + "." + nameOf(tree.Sel)
		}
	}
	if name = c.Card(name, "", c.at(tree.Pos())); name == "" {
		return failed
	}
	term := Term{Expr: &rules.Expr{Op: "in_play", Name: name}, Kind: rules.KindFlag}
	if c.span == oneRound {
		term.uses = perRound
	}
	return term
}
