package campaign

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Levy is reinforcements that a faction is due today.
type Levy struct {
	Faction     int
	Territories []string // where they may arrive; all go to one
	Fixed       int      // PA that need no roll
	Dice        []Die
	Revives     string // a dead leader who may be called back instead, or ""
}

// Die is a roll on a reinforcement table.
type Die struct {
	Leader string // who summons; "" for recruits
	Table  []int  // PA by face
}

var lostAtSea = i18n.Text{FR: "{0}\u00a0: aucune plage contrôlée, les renforts sont perdus.", EN: "{0}: no beach is controlled, so the reinforcements are lost."}

func (c *Campaign) raiseLevies(faction int) {
	p, held := c.people(faction), c.heldBy(faction)
	for _, id := range c.Territories() {
		levy := Levy{Faction: faction, Territories: []string{id}}
		if f := c.force(faction, id, false); f != nil && !f.Hidden {
			for _, l := range p.leaders {
				if l.summons != nil && slices.Contains(f.Leaders, l.id) {
					levy.Dice = append(levy.Dice, Die{l.id, l.summons})
				}
			}
		}
		if levy.Dice != nil {
			levy.Revives = c.revivable(faction)
		}
		if p.recruits != nil && slices.Contains(held, id) {
			levy.Dice = append(levy.Dice, Die{Table: p.recruits})
		}
		if levy.Dice != nil {
			c.Levies = append(c.Levies, levy)
		}
	}
	beaches := slices.DeleteFunc(held, func(id string) bool { return !find(c.island.territories, id).beach })
	if p.bySea > 0 && len(beaches) > 0 {
		c.Levies = append(c.Levies, Levy{Faction: faction, Territories: beaches, Fixed: p.bySea})
	} else if p.bySea > 0 {
		c.announce(lostAtSea, c.Factions[faction].Name)
	}
}

func (c *Campaign) revivable(faction int) string {
	for _, l := range c.people(faction).leaders {
		if l.revivedOn > 0 && slices.Contains(c.Factions[faction].Dead, l.id) {
			return l.id
		}
	}
	return ""
}

var (
	notDue     = i18n.Fault{Code: "not_due", FR: "Cette faction n’a pas de renforts à recevoir dans ce territoire.", EN: "This faction has no reinforcements due in that territory."}
	diceNeeded = i18n.Fault{Code: "dice", FR: "Dés à lancer\u00a0: {0}.", EN: "Dice to roll: {0}."}
	overspent  = i18n.Fault{Code: "overspent", FR: "Ces renforts valent {0} au plus.", EN: "These reinforcements are worth {0} at most."}
	noneDead   = i18n.Fault{Code: "none_dead", FR: "Il n’y a personne à ressusciter.", EN: "There is nobody to bring back."}
	noValue    = i18n.Fault{Code: "no_value", FR: "La résurrection réussit\u00a0: donnez la valeur de {0}.", EN: "The resurrection works: give the value of {0}."}

	reinforced = i18n.Text{FR: "Renforts — {0}\u00a0: {1}.", EN: "Reinforcements — {0}: {1}."}
	partSpent  = i18n.Text{FR: "{0} sur {1}", EN: "{0} of {1}"}
	revived    = i18n.Text{FR: "{0} revient à la vie ({1} au dé).", EN: "{0} comes back to life (rolled {1})."}
	notRevived = i18n.Text{FR: "La résurrection de {0} échoue ({1} au dé).", EN: "The resurrection of {0} fails (rolled {1})."}
)

// readLevy gives the position of the levy that an action takes up, and where it arrives.
func (c *Campaign) readLevy(in rules.Input) (at int, territory string) {
	faction, territory := c.readFaction(in), c.readTerritory(in.Key("territory"))
	at = slices.IndexFunc(c.Levies, func(l Levy) bool { return l.Faction == faction && slices.Contains(l.Territories, territory) })
	if at < 0 {
		in.Key("territory").Refuse(notDue)
	}
	return at, territory
}

func (c *Campaign) receive(at int, territory string, pa int, leaders ...string) {
	faction := c.Levies[at].Faction
	c.Factions[faction].Received += pa
	c.enter(Force{Faction: faction, Territory: territory, PA: pa, Leaders: leaders})
	c.Levies = slices.Delete(c.Levies, at, at+1)
}

func (c *Campaign) reinforce(in rules.Input) {
	at, territory := c.readLevy(in)
	if at < 0 {
		return
	}
	levy, dice := c.Levies[at], in.Key("dice").List(rules.MaxEntries)
	if len(dice) != len(levy.Dice) {
		in.Key("dice").Refuse(diceNeeded, strconv.Itoa(len(levy.Dice)))
		return
	}
	worth := levy.Fixed
	for i, die := range dice {
		worth += levy.Dice[i].Table[die.Required().Whole(1, 1, faces)-1]
	}
	spent := in.Key("spent").Whole(worth, 0, rules.MaxNumber)
	if spent > worth {
		in.Key("spent").Refuse(overspent, c.points(worth))
	}
	if in.Refusal() != nil {
		return
	}
	event := c.announce(reinforced, c.Factions[levy.Faction].Name, c.place(territory))
	event.Figures = c.points(worth)
	if spent < worth {
		event.Figures = partSpent.Fill(c.lang, strconv.Itoa(spent), c.points(worth))
	}
	c.receive(at, territory, spent)
}

// revive takes the place of the day's summoning.
func (c *Campaign) revive(in rules.Input) {
	at, territory := c.readLevy(in)
	if at < 0 || c.Levies[at].Revives == "" {
		in.Refuse(noneDead)
		return
	}
	number := c.Levies[at].Faction
	dead := find(c.people(number).leaders, c.Levies[at].Revives)
	die, pa := in.Key("die").Required().Whole(1, 1, faces), in.Key("pa").Whole(0, 1, rules.MaxNumber)
	switch {
	case in.Refusal() != nil:
	case die < dead.revivedOn:
		c.announce(notRevived, dead.label, strconv.Itoa(die))
		c.receive(at, territory, 0)
	case pa == 0:
		in.Key("pa").Refuse(noValue, dead.label)
	default:
		c.announce(revived, dead.label, strconv.Itoa(die)).Figures = c.points(pa)
		c.receive(at, territory, pa, dead.id)
		c.Factions[number].Dead = without(c.Factions[number].Dead, []string{dead.id})
		for i := range c.Levies {
			if c.Levies[i].Faction == number && c.Levies[i].Revives == dead.id {
				c.Levies[i].Revives = c.revivable(number)
			}
		}
	}
}
