package formula

import (
	"go/ast"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// span is what a formula is about. In one round, a per-round fact is that round's value; in the whole game, it is a
// list over the rounds.
type span int

const (
	wholeGame span = iota
	oneRound
)

var needsRound = i18n.Fault{Code: "needs_round", FR: "« {0} » ne sert que dans un tour : avec « each_round », ou dans by_round(…).", EN: "“{0}” works only in a round: with “each_round”, or inside by_round(…)."}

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
		return c.fail(ident, needsRound, nameOf(ident))
	}
	return c.inRound(combine("-", rules.KindCount, thisRound, constant(1)), tree)
}

// turnBefore is previous, but for a turn that is not its round's first.
func (c checker) turnBefore(ident *ast.Ident, tree ast.Expr) Term {
	term := c.previous(ident, tree)
	if term.Kind != "" {
		term.Expr.Name = "turn"
	}
	return term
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

var needsTrack = i18n.Fault{Code: "needs_track", FR: "« so_far » prend le nom d’une piste, comme so_far(pv) ou enemy(so_far(pv)).", EN: "“so_far” takes the name of a track, as in so_far(vp) or enemy(so_far(vp))."}

// soFar gives what the rounds before this one gave on a track. A line of that same track can read it.
func (c checker) soFar(ident *ast.Ident, tree ast.Expr) Term {
	if c.span != oneRound {
		return c.fail(ident, needsRound, nameOf(ident))
	}
	term := c.check(tree)
	track := term.Expr
	if track.Op == "as" {
		track = track.Args[1]
	}
	if term.Kind != "" && track.Op != "track" {
		return c.fail(tree, needsTrack)
	}
	before := &rules.Expr{Op: "so_far", Name: track.Name}
	if term.Expr.Op == "as" {
		before = &rules.Expr{Op: "as", Args: []*rules.Expr{term.Expr.Args[0], before}}
	}
	term.Expr, term.uses = before, term.uses|perRound
	return term
}
