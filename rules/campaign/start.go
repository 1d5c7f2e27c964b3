package campaign

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	fewFactions = i18n.Fault{Code: "few_factions", FR: "Il faut au moins deux factions.", EN: "A campaign needs at least two factions."}
	manyOfKind  = i18n.Fault{Code: "too_many_factions", FR: "{0}\u00a0: {1} au plus.", EN: "{0}: {1} at most."}
	noBeach     = i18n.Fault{Code: "no_beach", FR: "{0}\u00a0: ce territoire n’a pas de plage où débarquer.", EN: "{0} has no beach to land on."}
	taken       = i18n.Fault{Code: "taken", FR: "{0}\u00a0: ce territoire est déjà pris. Une plage ne se partage que s’il n’en reste aucune de libre.", EN: "{0} is already taken. A beach is shared only when none is left free."}
	sameName    = i18n.Fault{Code: "same_name", FR: "Deux factions s’appellent «\u00a0{0}\u00a0».", EN: "Two factions are called “{0}”."}
	starts      = i18n.Text{FR: "Départ — {0}\u00a0: {1}.", EN: "Start — {0}: {1}."}
)

func (c *Campaign) start(in rules.Input) {
	entries := in.List(rules.MaxSides)
	if len(entries) < 2 {
		in.Refuse(fewFactions)
	}
	count := map[string]int{}
	for i, entry := range entries {
		id := pick(entry.Object("people", "name", "territory", "pa").Key("people").Required(), ids(c.island.peoples))
		if in.Refusal() != nil {
			return
		}
		p := find(c.island.peoples, id)
		count[id]++
		if count[id] > p.most {
			entry.Key("people").Refuse(manyOfKind, p.label, strconv.Itoa(p.most))
		}
		if count[id] > 1 {
			p.label += " " + strconv.Itoa(count[id])
		}
		name := entry.Key("name").Text()
		if name != "" && isNamed(entries[:i], name) {
			entry.Key("name").Refuse(sameName, name)
		}
		// A people's name differs by language, so it gives way rather than stop the campaign from opening in one of them.
		if isNamed(entries, p.label) {
			p.label += " (" + string(rune('A'+i)) + ")"
		}
		f := &Faction{Name: cmp.Or(name, p.label), People: id, Start: entry.Key("pa").Whole(p.pa, 1, rules.MaxNumber)}
		home := p.home
		if home == "" || !entry.Key("territory").Missing() {
			home = c.readTerritory(entry.Key("territory"))
		}
		c.Factions = append(c.Factions, f)
		c.Forces = append(c.Forces, &Force{Faction: i, Territory: home, PA: f.Start, Leaders: ids(p.leaders)})
	}
	for i, entry := range entries {
		if in.Refusal() == nil {
			c.land(c.Forces[i], entry.Key("territory"))
		}
	}
}

func isNamed(factions []rules.Input, name string) bool {
	return slices.ContainsFunc(factions, func(faction rules.Input) bool { return faction.Key("name").Text() == name })
}

func (c *Campaign) land(f *Force, in rules.Input) {
	bySea := c.people(f.Faction).home == ""
	occupied := func(id string) bool {
		return slices.ContainsFunc(c.inTheOpen(id), func(other *Force) bool { return c.byArrival(other.Faction, f.Faction) < 0 })
	}
	freeBeach := slices.ContainsFunc(c.island.territories, func(t territory) bool { return t.beach && !occupied(t.id) })
	switch {
	case bySea && !find(c.island.territories, f.Territory).beach:
		in.Refuse(noBeach, c.place(f.Territory))
	case occupied(f.Territory) && (!bySea || freeBeach):
		in.Refuse(taken, c.place(f.Territory))
	}
	c.announce(starts, c.Factions[f.Faction].Name, c.place(f.Territory)).Figures = c.points(f.PA)
}

// byArrival orders factions: those who live on the island, then the others as they land.
func (c *Campaign) byArrival(a, b int) int {
	rank := func(faction int) int {
		if c.people(faction).home == "" {
			return rules.MaxSides + faction
		}
		return faction
	}
	return rank(a) - rank(b)
}
