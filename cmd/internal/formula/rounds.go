package formula

import (
	"go/ast"

	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

// span is what a formula is about. In one round, a per-round fact is that round's value; in the whole game, it is a
// list over the rounds.
type span int

const (
	wholeGame span = iota
	oneRound
)

var needsRound = i18n.Fault{Code: "needs_round", FR: "« previous » ne sert que dans un tour : avec « each_round », ou dans by_round(…).", EN: "“previous” works only in a round: with “each_round”, or inside by_round(…)."}

var (
	thisRound    = Term{Expr: &rules.Expr{Op: "given", Name: "round"}, Kind: rules.KindCount, uses: perRound}
	roundsPlayed = combine("length", rules.KindCount, combine("by_round", rules.KindCount, constant(1)))
)

// InRound gives the same names, as a formula about one round sees them.
func (s *Scope) InRound() *Scope {
	inRound := *s
	inRound.span = oneRound
	return &inRound
}

// PerRound reports whether the term's value can differ from round to round.
func (t Term) PerRound() bool { return t.uses&perRound != 0 }

// byRound names a per-round fact, given its value in one round.
func byRound(inRound Term) *name {
	inRound.uses |= perRound
	inGame := inRound
	inGame.List, inGame.flat = true, inRound.List
	return &name{terms: [2]*Term{wholeGame: &inGame, oneRound: &inRound}}
}

func (c checker) checkInRound(tree ast.Expr) Term { return checker{c.InRound(), c.written}.check(tree) }

// inRound reads a formula as it was in a given round.
func (c checker) inRound(round Term, tree ast.Expr) Term {
	inner := c.checkInRound(tree)
	term := combine("in_round", inner.Kind, round, inner)
	term.choices = inner.choices
	return term
}

func (c checker) previous(ident *ast.Ident, tree ast.Expr) Term {
	if c.span != oneRound {
		return c.fail(ident, needsRound)
	}
	return c.inRound(combine("-", rules.KindCount, thisRound, constant(1)), tree)
}

// everyRound gives a formula's value in each round played, as a list.
func (c checker) everyRound(tree ast.Expr) Term {
	inner := c.shaped(tree, c.checkInRound(tree), false)
	if inner.Kind == "" {
		return failed
	}
	term := combine("by_round", inner.Kind, inner)
	term.Expr.Name, term.List, term.choices = string(inner.Kind), true, inner.choices
	term.uses &^= perRound
	return term
}
