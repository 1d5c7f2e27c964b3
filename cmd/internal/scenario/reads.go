package scenario

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// What formulas read, and what follows from it.

var (
	loop           = i18n.Fault{Code: "loop", FR: "« {0} » dépend de sa propre valeur : {1}.", EN: "“{0}” depends on its own value: {1}."}
	resourceScores = i18n.Fault{Code: "resource_scores", FR: "Une ressource ne compte jamais dans le score. Si « {0} » doit compter, écrivez « kind: count ».", EN: "A resource never scores. If “{0}” is to count, write “kind: count”."}
)

// walk visits each node once, through named values. visit gives the nodes to go on with.
func (c *compiler) walk(formulas []*rules.Expr, visit func(*rules.Expr) []*rules.Expr) {
	seen := map[*rules.Expr]bool{}
	var step func(e *rules.Expr)
	step = func(e *rules.Expr) {
		if e == nil || seen[e] {
			return
		}
		seen[e] = true
		if e.Op == "value" {
			step(c.scope.Values()[e.Name])
		}
		for _, next := range visit(e) {
			step(next)
		}
	}
	for _, e := range formulas {
		step(e)
	}
}

// reads gives the names of the sheet's facts and tracks in formulas, in order.
func (c *compiler) reads(formulas ...*rules.Expr) (names []string) {
	c.walk(formulas, func(e *rules.Expr) []*rules.Expr {
		if (e.Op == "fact" && c.Fact(e.Name) != nil || e.Op == "track") && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
		return e.Args
	})
	return names
}

// addedUp gives the facts whose entries go into a formula's value as numbers.
func (c *compiler) addedUp(formula *rules.Expr) (facts []*rules.Fact) {
	c.walk([]*rules.Expr{formula}, func(e *rules.Expr) []*rules.Expr {
		switch e.Op {
		case "fact":
			if fact := c.Fact(e.Name); fact != nil {
				facts = append(facts, fact)
			}
		case "+", "-", "*", "max", "min":
			return e.Args
		case "if", "as":
			return e.Args[1:]
		}
		return nil
	})
	return facts
}

// needs gives the facts and tracks that must be known before this one.
func (c *compiler) needs(name string) []string {
	if fact := c.Fact(name); fact != nil {
		return c.reads(fact.ShowWhen, fact.Low, fact.High)
	}
	track := c.track(name)
	formulas := []*rules.Expr{track.Sum, track.Max, track.MaxPerRound}
	lines := c.allLines()
	for _, l := range lines {
		inTier := func(own rules.Line) bool { return own.Track == name && own.Tier != "" && own.Tier == l.Tier }
		if l.Track == name || l.Tier != "" && slices.ContainsFunc(lines, inTier) {
			formulas = append(formulas, l.Points, l.When, l.Unless, l.Per, l.Max, l.MaxPerRound)
		}
	}
	return c.reads(formulas...)
}

// checkLoops reports a fact or a track that needs itself, and a resource that the score needs.
func (c *compiler) checkLoops() {
	done := map[string]bool{}
	var visit func(path []string, name string)
	visit = func(path []string, name string) {
		if start := slices.Index(path, name); start >= 0 {
			c.places[name].Error(loop, name, strings.Join(append(slices.Clone(path[start:]), name), " → "))
			return
		}
		if done[name] {
			return
		}
		done[name] = true
		for _, needed := range c.needs(name) {
			visit(append(slices.Clip(path), name), needed)
		}
	}
	for _, name := range slices.Concat(c.trackIDs(), c.decidedBy()) {
		visit(nil, name)
	}
	for _, fact := range c.Sheet.Facts {
		if fact.Resource && done[fact.ID] {
			c.places[fact.ID].Error(resourceScores, fact.ID)
		}
	}
	for _, name := range c.factIDs() {
		visit(nil, name)
	}
}

// decidedBy gives the facts and tracks that the steps of the result read.
func (c *compiler) decidedBy() []string {
	var formulas []*rules.Expr
	for _, step := range c.Sheet.Steps {
		formulas = append(formulas, step.Value, step.Margin)
	}
	return c.reads(formulas...)
}

// checkLoopsAmong reports a card's fact whose own limits need it.
func (c *compiler) checkLoopsAmong(facts []rules.Fact, at *source.Node) {
	own := &rules.Scope{Facts: facts}
	for _, start := range facts {
		c.walk([]*rules.Expr{start.ShowWhen, start.Low, start.High}, func(e *rules.Expr) []*rules.Expr {
			f := own.Fact(e.Name)
			if e.Op != "fact" || f == nil {
				return e.Args
			}
			if f.ID == start.ID {
				at.Error(loop, f.ID, f.ID+" → "+f.ID)
			}
			return []*rules.Expr{f.ShowWhen, f.Low, f.High}
		})
	}
}

func (c *compiler) findOpening() {
	for _, fact := range c.Sheet.Facts {
		for _, name := range c.needs(fact.ID) {
			if needed := c.Fact(name); fact.PerRound && needed != nil {
				needed.Opens = true
			}
		}
	}
}
