package scenario

import (
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const maxRankingFigures = 8

var (
	figureKind  = i18n.Fault{Code: "figure_kind", FR: "Un critère de classement a « value » ou « opponents », pas les deux.", EN: "A ranking figure has “value” or “opponents”, not both."}
	manyFigures = i18n.Fault{Code: "many_figures", FR: "Un classement a de 1 à {0} critères.", EN: "A ranking has from 1 to {0} figures."}
)

// packLosses gives the pack's facts of kind "losses", which every sheet asks for without naming them.
func (c *compiler) packLosses() (entries []source.Entry) {
	for _, entry := range c.pack.Get("facts").Named() {
		if c.Sheet.Scored && entry.Value.Get("kind").ID() == "losses" && c.own.Get("facts").Get(entry.Name) == nil {
			entries = append(entries, entry)
		}
	}
	return entries
}

// readRanking checks the pack's ranking against what this sheet's games come to.
func (c *compiler) readRanking() {
	n := c.pack.Get("ranking")
	if n == nil || !c.Sheet.Scored {
		return
	}
	if count := len(n.List()); count == 0 || count > maxRankingFigures {
		n.Error(manyFigures, maxRankingFigures)
		return
	}
	totals := c.trackIDs()
	for _, fact := range c.Sheet.Facts {
		if fact.IsTotal() {
			totals = append(totals, fact.ID)
		}
	}
	totals = append(totals, "headline")
	scope := formula.NewRankingScope(totals)
	for _, entry := range c.pack.Get("lookups").Named() {
		if !scope.Has(entry.Name) {
			scope.AddLookup(entry.Key, entry.Value)
		}
	}
	ranking := &rules.Ranking{}
	for _, item := range n.List() {
		ranking.Figures = append(ranking.Figures, readRankingFigure(item, scope, ranking.Figures))
	}
	ranking.Reads = slices.DeleteFunc(totals, func(name string) bool { return !scope.Used(name) })
	c.Sheet.Ranking = ranking
}

func readRankingFigure(n *source.Node, scope *formula.Scope, earlier []rules.RankingFigure) rules.RankingFigure {
	n.Keys("id", "label", "value", "opponents", "bye")
	if len(n.Present("value", "opponents")) != 1 {
		n.Error(figureKind)
	}
	id := n.Need("id")
	var ofGames []string
	for _, figure := range earlier {
		if figure.ID == id.ID() {
			id.Error(reservedName, id.ID())
		}
		if figure.Value != nil {
			ofGames = append(ofGames, figure.ID)
		}
	}
	return rules.RankingFigure{
		ID: id.ID(), Label: n.Need("label").Text(), Value: scope.Single(n.Get("value"), rules.KindNumber, formula.Side),
		Opponents: n.Get("opponents").OneOf(ofGames...), Bye: n.Get("bye").Number(0, -rules.MaxNumber, rules.MaxNumber),
	}
}

func (c *compiler) ranks(total string) bool {
	return c.Sheet.Ranking != nil && slices.Contains(c.Sheet.Ranking.Reads, total)
}
