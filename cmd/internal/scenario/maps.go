package scenario

import (
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/tablemap"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	notHolder = i18n.Fault{Code: "not_holder", FR: "« {0} » n’est pas le chemin d’un fait « control » ou « side » (compté depuis 0 : zones.0). {1}", EN: "“{0}” is not the path of a “control” or “side” fact (counted from 0: zones.0). {1}"}
	offTheMap = i18n.Fault{Code: "off_the_map", FR: "« {0} » compte {1} objectifs, mais le plan en montre {2}. Il manque un objet avec « fact: {3} ».", EN: "“{0}” has {1} objectives, but the map shows {2}. An object with “fact: {3}” is missing."}
)

func (c *compiler) readMaps() {
	var holders []string
	for _, fact := range c.Sheet.Facts {
		if formula.KindOf(fact) == rules.KindSide {
			holders = append(holders, paths(fact, c.Sheet.Sides)...)
		}
	}
	setting := tablemap.Setting{
		Table: c.Table, Unit: c.Unit, Sides: c.Sheet.Sides, Parts: c.pack.Get("map_parts"),
		Holder: func(path *source.Node) string {
			if !slices.Contains(holders, path.ID()) {
				path.Error(notHolder, path.ID(), problem.Suggest(path.ID(), holders))
			}
			return path.ID()
		},
		Spread: func(count *source.Node, spread rules.Spread) int {
			spread.Count = c.scope.Single(count, rules.KindCount, 0)
			c.Sheet.Spreads = append(c.Sheet.Spreads, spread)
			return len(c.Sheet.Spreads)
		},
	}
	main := tablemap.Read(MainMap, c.own.Get(MainMap), setting)
	isShown := c.own.Get(MainMap) != nil
	for _, deck := range c.Decks {
		for _, card := range deck.cards {
			if objects := card.Value.Get("map"); objects != nil {
				main.AddCard(deck.ID+"."+card.Name, objects, setting)
				isShown = true
			}
		}
	}
	if isShown {
		c.Maps = append(c.Maps, main)
		c.checkObjectives(main.Holders())
	}
	for _, entry := range c.own.Get("maps").Named() {
		if entry.Name == MainMap {
			entry.Key.Error(reservedName, entry.Name)
		}
		c.Maps = append(c.Maps, tablemap.Read(entry.Name, entry.Value, setting))
	}
}

// checkObjectives warns of a fact that the map shows only a part of.
func (c *compiler) checkObjectives(shown []string) {
	for _, fact := range c.Sheet.Facts {
		own := paths(fact, c.Sheet.Sides)
		missing := slices.DeleteFunc(slices.Clone(own), func(path string) bool { return slices.Contains(shown, path) })
		if len(missing) > 0 && len(missing) < len(own) {
			c.places[fact.ID].Warn(offTheMap, fact.ID, len(own), len(own)-len(missing), missing[0])
		}
	}
}

// Map gives the map of that name, or nil.
func (s *Scenario) Map(name string) *tablemap.Map {
	for _, m := range s.Maps {
		if m.Name == name {
			return m
		}
	}
	return nil
}
