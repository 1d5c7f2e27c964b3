package scenario

import (
	"cmp"
	"math"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// What a formula can come to, so that a line or a step that can never apply is found before the table finds it.

var (
	neverPays = i18n.Fault{Code: "never_scores", FR: "« {0} » ne peut jamais marquer. {1}", EN: "“{0}” can never score. {1}"}
	neverMet  = i18n.Fault{Code: "never_met", FR: "« {0} » ne peut jamais s’appliquer. {1}", EN: "“{0}” can never apply. {1}"}

	fewRounds     = i18n.Text{FR: "La partie n’a que {0} tours.", EN: "The game has only {0} rounds."}
	fewObjectives = i18n.Text{FR: "« {0} » n’en compte que {1}.", EN: "There are only {1} of “{0}”."}
	lowMaximum    = i18n.Text{FR: "« {0} » ne dépasse pas {1}.", EN: "“{0}” is {1} at most."}
	alwaysFalse   = i18n.Text{FR: "Sa condition n’est jamais remplie, ou elle vaut 0.", EN: "Its condition is never met, or it is worth 0."}
)

// reach holds every value that a formula can have, and maybe others.
type reach struct{ low, high float64 }

var anything, eitherWay = reach{math.Inf(-1), math.Inf(1)}, reach{0, 1}

func (r reach) isZero() bool { return r == reach{} }

type reacher struct {
	*compiler
	facts []rules.Fact // of a card
	limit i18n.Text    // the last one met
	seen  map[*rules.Expr]reach
}

func (r *reacher) fact(e *rules.Expr) *rules.Fact {
	if e.Op != "fact" {
		return nil
	}
	return cmp.Or((&rules.Scope{Facts: r.facts}).Fact(e.Name), r.Fact(e.Name))
}

func (r *reacher) of(e *rules.Expr, inRound bool) reach {
	switch f := r.fact(e); {
	case e.Op == "number":
		return reach{e.Number, e.Number}
	case e.Op == "value":
		if _, done := r.seen[e]; !done {
			r.seen[e] = r.of(r.Sheet.Values[e.Name], inRound)
		}
		return r.seen[e]
	case e.Op == "as":
		return r.of(e.Args[1], inRound)
	case e.Op == "given" && e.Name == "round" && r.Sheet.Rounds > 0:
		r.limit = problem.Fill(fewRounds, r.Sheet.Rounds)
		return reach{0, float64(r.Sheet.Rounds)}
	case e.Op == "last" && e.Args[0].Op == "by_round":
		own := r.of(e.Args[0].Args[0], true)
		return reach{min(own.low, 0), max(own.high, 0)}
	case e.Op == "held" && r.fact(e.Args[0]) != nil && (inRound || !r.fact(e.Args[0]).PerRound):
		f = r.fact(e.Args[0])
		r.limit = problem.Fill(fewObjectives, f.Label, max(f.Count, 1))
		return reach{0, float64(max(f.Count, 1))}
	case f != nil && (f.Kind == rules.KindCount || f.Kind == rules.KindNumber) && f.Count == 0 && !f.List && (inRound || !f.PerRound):
		if f.Max < rules.MaxNumber {
			r.limit = problem.Fill(lowMaximum, f.Label, int(f.Max))
		}
		return reach{f.Min, f.Max}
	case e.Op == "not":
		own := r.of(e.Args[0], inRound)
		return truthOf(own.isZero(), own.low > 0)
	case len(e.Args) == 2:
		return combine(e.Op, r.of(e.Args[0], inRound), r.of(e.Args[1], inRound))
	}
	return anything
}

func truthOf(always, never bool) reach {
	switch {
	case always:
		return reach{1, 1}
	case never:
		return reach{}
	}
	return eitherWay
}

func combine(op string, a, b reach) reach {
	switch op {
	case "+":
		return reach{a.low + b.low, a.high + b.high}
	case "-":
		return reach{a.low - b.high, a.high - b.low}
	case "and":
		return truthOf(a.low > 0 && b.low > 0, a.isZero() || b.isZero())
	case "or":
		return truthOf(a.low > 0 || b.low > 0, a.isZero() && b.isZero())
	case "==":
		return truthOf(false, a.high < b.low || b.high < a.low)
	case ">":
		return truthOf(a.low > b.high, a.high <= b.low)
	case ">=":
		return truthOf(a.low >= b.high, a.high < b.low)
	case "<":
		return combine(">", b, a)
	case "<=":
		return combine(">=", b, a)
	}
	return anything
}

// whyZero says why one of some formulas is always 0, and reports whether one is.
func (c *compiler) whyZero(facts []rules.Fact, inRound bool, formulas ...*rules.Expr) (i18n.Text, bool) {
	for _, e := range formulas {
		if r := (reacher{c, facts, alwaysFalse, map[*rules.Expr]reach{}}); e != nil && r.of(e, inRound).isZero() {
			return r.limit, true
		}
	}
	return i18n.Text{}, false
}

func (c *compiler) checkLineReach(line rules.Line, at *source.Node, facts []rules.Fact, inHand bool) {
	formulas := []*rules.Expr{line.When, line.Per, line.Max}
	if line.Unless != nil {
		formulas = append(formulas, operation("not", line.Unless))
	}
	if facts != nil || inHand { // a sheet's own line can be worth nothing, for a referee to fill in
		formulas = append(formulas, cmp.Or(line.Points, formula.Number(1)))
	}
	if why, never := c.whyZero(facts, line.EachRound || inHand, formulas...); never {
		at.Warn(neverPays, line.Text, why)
	}
}

func (c *compiler) checkReach() {
	for i, at := range c.listed("score") {
		c.checkLineReach(c.Sheet.Lines[i], at, nil, false)
	}
	for i, at := range c.listed("result") {
		step := c.Sheet.Steps[i]
		if why, never := c.whyZero(nil, false, step.Value); never && step.Kind != "most" {
			at.Warn(neverMet, step.Text, why)
		}
	}
	for _, deck := range c.Decks {
		for i, card := range deck.Cards {
			for k, at := range c.itemsOf(deck.cards[i].Value.Get("score"), "score") {
				line := card.Lines[k]
				line.Text = problem.Fill(i18n.Text{FR: "{0} : {1}", EN: "{0}: {1}"}, card.Label, line.Text)
				c.checkLineReach(line, at, append([]rules.Fact{}, card.Facts...), deck.Hand > 0)
			}
		}
	}
}
