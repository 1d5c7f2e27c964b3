package scenario

import (
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var cannotHand = i18n.Fault{Code: "cannot_hand_over", FR: "Un choix ne peut pas passer au scénario suivant.", EN: "A choice cannot be handed to the next scenario."}

func (c *compiler) readNext() {
	next := c.own.Get("next").Keys("page", "facts", "ask")
	c.Next = next.Need("page")
	c.Sheet.Asks = c.readGuards(next.Get("ask").List())
	for _, entry := range next.Get("facts").Named() {
		term := c.scope.Check(entry.Value, formula.Totals|formula.Winner)
		if term.Kind == rules.KindChoice {
			entry.Value.Error(cannotHand)
		}
		if term.Expr != nil {
			c.nextKeys = append(c.nextKeys, entry.Key)
			c.Sheet.Next = append(c.Sheet.Next, rules.Handover{Fact: entry.Name, Value: rules.Slot{Expr: term.Expr, Kind: term.Kind}})
		}
	}
}

var notInNext = i18n.Fault{Code: "not_in_next", FR: "Le scénario suivant n’a pas de fait « {0} » de cette sorte, commun aux camps.", EN: "The next scenario has no fact “{0}” of this kind that the sides share."}

// CheckNext reports the facts handed over that next cannot take.
func (s *Scenario) CheckNext(next *Scenario) {
	for i, handover := range s.Sheet.Next {
		if !slices.ContainsFunc(next.Sheet.Facts, func(f rules.Fact) bool {
			kind := formula.KindOf(f)
			return f.ID == handover.Fact && !f.Each && !f.PerRound && (kind == handover.Value.Kind || kind == rules.KindNumber && handover.Value.Kind == rules.KindCount)
		}) {
			s.nextKeys[i].Error(notInNext, handover.Fact)
		}
	}
}
