package campaign

import (
	"slices"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	notBeaten    = i18n.Fault{Code: "not_beaten", FR: "Cette faction n’a pas de retraite à faire depuis ce territoire.", EN: "This faction has no retreat to make from that territory."}
	noRefuge     = i18n.Fault{Code: "no_refuge", FR: "Une retraite mène à un territoire voisin, neutre ou contrôlé par la faction.", EN: "A retreat leads to a neighbouring territory that is neutral or controlled by the faction."}
	noGuerrillas = i18n.Fault{Code: "no_guerrillas", FR: "Cette faction ne peut pas se cacher.", EN: "This faction cannot hide."}
	canRetreat   = i18n.Fault{Code: "can_retreat", FR: "Ce contingent peut encore battre en retraite\u00a0: {0}.", EN: "This contingent can still retreat to {0}."}

	retreats  = i18n.Text{FR: "Retraite — {0}\u00a0: {1} → {2}.", EN: "Retreat — {0}: {1} → {2}."}
	hides     = i18n.Text{FR: "{0} — {1}\u00a0: les survivants se cachent.", EN: "{0} — {1}: the survivors go into hiding."}
	destroyed = i18n.Text{FR: "{0} — {1}\u00a0: le contingent est anéanti, faute de retraite.", EN: "{0} — {1}: the contingent is destroyed, with nowhere to retreat."}
)

// Refuges gives where a beaten force may retreat: the neighbours that no enemy occupies.
func (c *Campaign) Refuges(f *Force) []string {
	return slices.DeleteFunc(c.Neighbours(f.Territory), func(id string) bool {
		return slices.ContainsFunc(c.inTheOpen(id), func(other *Force) bool { return other.Faction != f.Faction })
	})
}

// CanHide reports whether a beaten force may stay where it is.
func (c *Campaign) CanHide(f *Force) bool { return c.people(f.Faction).guerrillas }

// readBeaten gives nil when it refuses.
func (c *Campaign) readBeaten(in rules.Input) *Force {
	f := c.force(c.readFaction(in), c.readTerritory(in.Key("from")), true)
	if f == nil || in.Refusal() != nil {
		in.Key("from").Refuse(notBeaten)
		return nil
	}
	return f
}

func (c *Campaign) retreat(in rules.Input) {
	f, to := c.readBeaten(in), c.readTerritory(in.Key("to"))
	if in.Refusal() != nil || !slices.Contains(c.Refuges(f), to) {
		in.Key("to").Refuse(noRefuge)
		return
	}
	c.report(retreats, Order{Faction: f.Faction, From: f.Territory, To: to, PA: f.PA})
	c.remove(f)
	c.enter(Force{Faction: f.Faction, Territory: to, PA: f.PA, Leaders: f.Leaders})
	c.moveOn()
}

func (c *Campaign) hide(in rules.Input) {
	f := c.readBeaten(in)
	if f == nil || !c.CanHide(f) {
		in.Refuse(noGuerrillas)
		return
	}
	c.announce(hides, c.place(f.Territory), c.Factions[f.Faction].Name).Figures = c.points(f.PA)
	c.remove(f)
	c.enter(Force{Faction: f.Faction, Territory: f.Territory, PA: f.PA, Leaders: f.Leaders, Hidden: true})
	c.moveOn()
}

func (c *Campaign) disband(in rules.Input) {
	f := c.readBeaten(in)
	if f == nil {
		return
	}
	if refuges := c.Refuges(f); len(refuges) > 0 {
		in.Refuse(canRetreat, c.place(refuges[0]))
		return
	}
	c.announce(destroyed, c.place(f.Territory), c.Factions[f.Faction].Name).Figures = c.points(f.PA)
	c.lose(f, f.PA, nil)
	c.moveOn()
}
