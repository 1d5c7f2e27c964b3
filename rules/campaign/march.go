package campaign

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Order sends a contingent across one border.
type Order struct {
	Faction  int
	Name     string
	From, To string
	PA       int
	Leaders  []string
}

var (
	nobodyThere = i18n.Fault{Code: "no_force", FR: "Cette faction n’a personne à déplacer dans ce territoire.", EN: "This faction has nobody to move in that territory."}
	inHiding    = i18n.Fault{Code: "hidden", FR: "Des guérilleros cachés ne bougent pas avant qu’un contingent ami les rejoigne.", EN: "Hidden guerrillas cannot move until a friendly contingent joins them."}
	noBorder    = i18n.Fault{Code: "no_border", FR: "{0} et {1} n’ont pas de frontière commune.", EN: "{0} and {1} share no border."}
	tooFewLeft  = i18n.Fault{Code: "too_few_left", FR: "Il ne reste ici que {0} sans ordre.", EN: "Only {0} are left here without an order."}
	leaderAway  = i18n.Fault{Code: "leader_away", FR: "{0}\u00a0: ce chef n’est pas ici, ou a déjà un ordre.", EN: "{0}: this leader is not here, or already has an order."}
	leaderAlone = i18n.Fault{Code: "leader_alone", FR: "{0}\u00a0: ce chef doit partir aussi, puisque toute la force part.", EN: "{0}: this leader must go too, as the whole force is leaving."}

	ordered   = i18n.Text{FR: "Ordre — {0}\u00a0: {1} → {2}.", EN: "Order — {0}: {1} → {2}."}
	cancelled = i18n.Text{FR: "Ordre retiré — {0}\u00a0: {1} → {2}.", EN: "Order withdrawn — {0}: {1} → {2}."}
	moves     = i18n.Text{FR: "{0}\u00a0: {1} → {2}.", EN: "{0}: {1} → {2}."}
	standing  = i18n.Text{FR: "Personne ne se déplace.", EN: "Nobody moves."}
	crossing  = i18n.Text{FR: "{0} et {1} se croisent sans combattre.", EN: "{0} and {1} pass each other without fighting."}
)

// Unordered gives the part of a force that has no order yet.
func (c *Campaign) Unordered(f *Force) (pa int, leaders []string) {
	pa, leaders = f.PA, f.Leaders
	for _, o := range c.Orders {
		if o.Faction == f.Faction && o.From == f.Territory {
			pa, leaders = pa-o.PA, without(leaders, o.Leaders)
		}
	}
	return pa, leaders
}

func (c *Campaign) order(in rules.Input) {
	o := Order{Faction: c.readFaction(in), Name: in.Key("name").Text(), From: c.readTerritory(in.Key("from")), To: c.readTerritory(in.Key("to"))}
	leaders := c.people(o.Faction).leaders
	o.PA, o.Leaders = in.Key("pa").Required().Whole(1, 1, rules.MaxNumber), readSome(in.Key("leaders"), ids(leaders))
	f := c.force(o.Faction, o.From, false)
	if f == nil {
		in.Key("from").Refuse(nobodyThere)
	}
	if in.Refusal() != nil {
		return
	}
	pa, free := c.Unordered(f)
	switch away, staying := without(o.Leaders, free), without(free, o.Leaders); {
	case f.Hidden:
		in.Key("from").Refuse(inHiding)
	case !slices.Contains(c.Neighbours(o.From), o.To):
		in.Key("to").Refuse(noBorder, c.place(o.From), c.place(o.To))
	case o.PA > pa:
		in.Key("pa").Refuse(tooFewLeft, c.points(pa))
	case len(away) > 0:
		in.Key("leaders").Refuse(leaderAway, find(leaders, away[0]).label)
	case o.PA == pa && len(staying) > 0:
		in.Key("leaders").Refuse(leaderAlone, find(leaders, staying[0]).label)
	case len(c.Orders) == rules.MaxEntries:
		in.Refuse(manyOfKind, "Contingents", strconv.Itoa(rules.MaxEntries))
	default:
		c.Orders = append(c.Orders, o)
		c.report(ordered, o).Secret = true
	}
}

func (c *Campaign) report(text i18n.Text, o Order) *Event {
	name := c.Factions[o.Faction].Name
	if o.Name != "" {
		name += " (" + o.Name + ")"
	}
	event := c.announce(text, name, c.place(o.From), c.place(o.To))
	event.Figures = c.points(o.PA)
	return event
}

var noOrder = i18n.Fault{Code: "no_order", FR: "Cet ordre n’existe pas.", EN: "There is no such order."}

func (c *Campaign) cancel(in rules.Input) {
	i := in.Key("order").Required().Whole(0, 0, rules.MaxEntries)
	if i >= len(c.Orders) {
		in.Key("order").Refuse(noOrder)
	}
	if in.Refusal() == nil {
		c.report(cancelled, c.Orders[i]).Secret = true
		c.Orders = slices.Delete(c.Orders, i, i+1)
	}
}

// march carries out every order at once: all leave before any arrives.
func (c *Campaign) march(rules.Input) {
	for _, f := range slices.Clone(c.Forces) {
		f.PA, f.Leaders = c.Unordered(f)
		if f.PA == 0 {
			c.remove(f)
		}
	}
	stayed := map[string][]int{}
	for _, id := range c.Territories() {
		for _, f := range c.inTheOpen(id) {
			stayed[id] = append(stayed[id], f.Faction)
		}
	}
	if len(c.Orders) == 0 {
		c.announce(standing)
	}
	for i, o := range c.Orders {
		c.report(moves, o)
		c.enter(Force{Faction: o.Faction, Territory: o.To, PA: o.PA, Leaders: o.Leaders})
		if j := slices.IndexFunc(c.Orders[:i], func(p Order) bool { return p.Faction != o.Faction && p.From == o.To && p.To == o.From }); j >= 0 {
			c.announce(crossing, c.Factions[c.Orders[j].Faction].Name, c.Factions[o.Faction].Name)
		}
	}
	for _, id := range c.Territories() {
		if len(c.inTheOpen(id)) > 1 {
			c.Battles = append(c.Battles, c.deploy(id, stayed[id]))
		}
	}
	c.Orders, c.Step = nil, Battles
	c.moveOn()
}
