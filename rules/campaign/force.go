package campaign

import (
	"slices"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Force is all that a faction has in a territory. Its contingents are formed anew each day, by its orders.
type Force struct {
	Faction   int
	Territory string
	PA        int
	Leaders   []string
	Hidden    bool
	Beaten    bool // and yet to retreat
}

// inTheOpen gives the forces that occupy a territory.
func (c *Campaign) inTheOpen(territory string) []*Force {
	return slices.DeleteFunc(slices.Clone(c.Forces), func(f *Force) bool { return f.Territory != territory || f.Hidden || f.Beaten })
}

// Holder gives the faction that controls a territory, or Nobody.
func (c *Campaign) Holder(territory string) int {
	if there := c.inTheOpen(territory); len(there) == 1 && there[0].PA >= c.island.hold {
		return there[0].Faction
	}
	return Nobody
}

// Territories gives the ids of the island's territories.
func (c *Campaign) Territories() []string { return ids(c.island.territories) }

func (c *Campaign) heldBy(faction int) []string {
	return slices.DeleteFunc(c.Territories(), func(id string) bool { return c.Holder(id) != faction })
}

// force gives a faction's force in a territory, hidden or not, or nil.
func (c *Campaign) force(faction int, territory string, beaten bool) *Force {
	for _, f := range c.Forces {
		if f.Faction == faction && f.Territory == territory && f.Beaten == beaten {
			return f
		}
	}
	return nil
}

var comesOut = i18n.Text{FR: "{0} — {1}\u00a0: les guérilleros sortent de leurs caches.", EN: "{0} — {1}: the guerrillas come out of hiding."}

// enter adds a contingent to its faction's force in its territory, which brings any guerrillas out.
func (c *Campaign) enter(arriving Force) {
	there := c.force(arriving.Faction, arriving.Territory, false)
	if there == nil {
		c.Forces = append(c.Forces, &arriving)
		return
	}
	if there.Hidden || arriving.Hidden {
		c.announce(comesOut, c.place(there.Territory), c.Factions[there.Faction].Name)
	}
	there.PA, there.Leaders, there.Hidden = there.PA+arriving.PA, slices.Concat(there.Leaders, arriving.Leaders), false
}

func (c *Campaign) remove(f *Force) {
	c.Forces = slices.DeleteFunc(c.Forces, func(other *Force) bool { return other == f })
}

var dies = i18n.Text{FR: "{0} — Tué net\u00a0: {1}.", EN: "{0} — Killed Outright: {1}."}

// lose takes PA and leaders from a force. One with nothing left goes, and its leaders with it.
func (c *Campaign) lose(f *Force, pa int, leaders []string) {
	faction := c.Factions[f.Faction]
	faction.Lost += pa
	f.PA -= pa
	if f.PA == 0 {
		leaders = f.Leaders
		c.remove(f)
	}
	for _, id := range leaders {
		faction.Dead = append(faction.Dead, id)
		c.announce(dies, faction.Name, find(c.people(f.Faction).leaders, id).label)
	}
	f.Leaders = without(f.Leaders, leaders)
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(id string) bool { return slices.Contains(some, id) })
}

// readSome reads a list of different ids.
func readSome(in rules.Input, among []string) (some []string) {
	for _, entry := range in.List(rules.MaxEntries) {
		id := pick(entry.Required(), among)
		if slices.Contains(some, id) {
			entry.Refuse(repeated)
		}
		some = append(some, id)
	}
	return some
}
