package campaign

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	leviesDue = i18n.Fault{Code: "levies_due", FR: "Il reste des renforts à recevoir\u00a0: {0}.", EN: "Reinforcements are still due to {0}."}

	eliminated = i18n.Text{FR: "Faction éliminée\u00a0: {0}.", EN: "Eliminated: {0}."}
	lastLeft   = i18n.Text{FR: "Fin de la campagne. Vainqueur, faute de rival\u00a0: {0}.", EN: "The campaign ends. Winner, with no rival left: {0}."}
	conquest   = i18n.Text{FR: "Fin de la campagne. Vainqueur, avec toute l’île\u00a0: {0}.", EN: "The campaign ends. Winner, with the whole island: {0}."}
	noneLeft   = i18n.Text{FR: "Fin de la campagne, sans vainqueur\u00a0: toutes les factions sont éliminées.", EN: "The campaign ends with no winner: every faction is eliminated."}
	dayEnds    = i18n.Text{FR: "Fin de la journée {0}.", EN: "Day {0} ends."}
)

// moveOn passes the steps that have nothing left to do.
func (c *Campaign) moveOn() {
	if slices.ContainsFunc(c.Battles, func(b *Battle) bool { return !b.Played }) {
		return
	}
	c.Step = Retreats
	if slices.ContainsFunc(c.Forces, func(f *Force) bool { return f.Beaten }) {
		return
	}
	left := c.eliminate()
	switch len(left) {
	case 0:
		c.Step = Over
		c.announce(noneLeft)
	case 1:
		c.win(left[0], lastLeft)
	default:
		c.Step = Reinforcements
		for _, faction := range left {
			c.raiseLevies(faction)
		}
	}
}

// eliminate takes the fallen factions off the island, and gives the others.
func (c *Campaign) eliminate() (left []int) {
	for i, faction := range c.Factions {
		p := c.people(i)
		if !faction.Eliminated && len(faction.Dead) == len(p.leaders) && (!p.holdsOut || len(c.heldBy(i)) == 0) {
			faction.Eliminated = true
			c.announce(eliminated, faction.Name)
			for _, f := range slices.Clone(c.Forces) {
				if f.Faction == i {
					c.lose(f, f.PA, nil)
				}
			}
		}
		if !faction.Eliminated {
			left = append(left, i)
		}
	}
	return left
}

func (c *Campaign) win(faction int, how i18n.Text) {
	c.Step, c.Winner = Over, faction
	c.announce(how, c.Factions[faction].Name)
}

func (c *Campaign) endDay(in rules.Input) {
	if len(c.Levies) > 0 {
		in.Refuse(leviesDue, c.Factions[c.Levies[0].Faction].Name)
		return
	}
	for faction := range c.Factions {
		if len(c.heldBy(faction)) == len(c.island.territories) {
			c.win(faction, conquest)
			return
		}
	}
	c.announce(dayEnds, strconv.Itoa(c.Day))
	c.Day, c.Step, c.Battles = c.Day+1, Orders, nil
}
