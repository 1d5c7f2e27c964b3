package campaign

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Battle is a meeting of enemies in a territory.
type Battle struct {
	Territory string
	Sides     []Side
	Played    bool
}

// Side is a faction in a battle, as it deploys.
type Side struct {
	Faction  int
	PA       int
	Leaders  []string
	Garrison bool
	Spare    bool     // was there too, on a shared beach: it takes an unused arrival zone
	From     []string // the territories whose arrival zones it takes
}

func (c *Campaign) deploy(territory string, stayed []int) *Battle {
	b := &Battle{Territory: territory}
	for _, f := range c.inTheOpen(territory) {
		s := Side{Faction: f.Faction, PA: f.PA, Leaders: f.Leaders}
		if slices.Contains(stayed, f.Faction) {
			s.Garrison = f.Faction == slices.MinFunc(stayed, c.byArrival)
			s.Spare = !s.Garrison
		}
		for _, o := range c.Orders {
			if o.Faction == f.Faction && o.To == territory && !slices.Contains(s.From, o.From) {
				s.From = append(s.From, o.From)
			}
		}
		b.Sides = append(b.Sides, s)
	}
	slices.SortFunc(b.Sides, func(a, b Side) int { return a.Faction - b.Faction })
	return b
}

// Monsters gives those that are still alive in a territory.
func (c *Campaign) Monsters(territory string) []string {
	return without(ids(slices.DeleteFunc(slices.Clone(c.island.monsters), func(m monster) bool { return m.territory != territory })), c.Slain)
}

var (
	noBattle    = i18n.Fault{Code: "no_battle", FR: "Il ne reste pas de bataille à jouer dans ce territoire.", EN: "No battle is left to play in that territory."}
	noFirst     = i18n.Fault{Code: "no_winner", FR: "Désignez le vainqueur, ou les camps à égalité.", EN: "Name the winner, or the sides that are tied."}
	notFighting = i18n.Fault{Code: "not_fighting", FR: "Cette faction ne prend pas part à la bataille.", EN: "This faction is not in the battle."}
	eachSide    = i18n.Fault{Code: "each_side", FR: "Donnez les survivants de chaque camp, une fois.", EN: "Give each side’s survivors, once."}
	grown       = i18n.Fault{Code: "more_survivors", FR: "{0}\u00a0: cette faction n’avait que {1}. Les combattants invoqués ne comptent pas.", EN: "{0} had only {1}. Summoned fighters do not count."}
	freeDeath   = i18n.Fault{Code: "free_death", FR: "{0}\u00a0: un chef est mort, retirez sa valeur des survivants.", EN: "{0} lost a leader: take the leader’s value off the survivors."}
	deadWinner  = i18n.Fault{Code: "dead_winner", FR: "Un camp sans survivant ne peut pas l’emporter sur un camp qui en a, ni l’égaler.", EN: "A side with no survivors cannot beat or tie with one that has some."}

	won      = i18n.Text{FR: "Bataille — {0}. Vainqueur\u00a0: {1}.", EN: "Battle — {0}. Winner: {1}."}
	drawn    = i18n.Text{FR: "Bataille — {0}. Égalité\u00a0: {1}.", EN: "Battle — {0}. Tied: {1}."}
	wipedOut = i18n.Text{FR: "{0} — {1}\u00a0: aucun survivant.", EN: "{0} — {1}: no survivors."}
	occupies = i18n.Text{FR: "{0} — {1}\u00a0: trop peu de survivants pour contrôler le territoire.", EN: "{0} — {1}: too few survivors to control the territory."}
	slain    = i18n.Text{FR: "{0} est mort pour toute la campagne.", EN: "{0} is dead for the rest of the campaign."}
)

type toll struct {
	survivors int
	killed    []string
}

func (c *Campaign) battle(in rules.Input) {
	territory := c.readTerritory(in.Key("territory"))
	at := slices.IndexFunc(c.Battles, func(b *Battle) bool { return b.Territory == territory && !b.Played })
	if at < 0 {
		in.Key("territory").Refuse(noBattle)
		return
	}
	b := c.Battles[at]
	first, tolls, monsters := b.readFirst(in.Key("first")), c.readTolls(b, in.Key("survivors")), readSome(in.Key("slain"), c.Monsters(territory))
	if slices.ContainsFunc(first, func(faction int) bool { return tolls[faction].survivors == 0 }) &&
		slices.ContainsFunc(b.Sides, func(s Side) bool { return tolls[s.Faction].survivors > 0 }) {
		in.Key("first").Refuse(deadWinner)
	}
	if in.Refusal() != nil {
		return
	}
	var names, losses []string
	for _, s := range b.Sides {
		name := c.Factions[s.Faction].Name
		losses = append(losses, name+" −"+c.points(s.PA-tolls[s.Faction].survivors))
		if slices.Contains(first, s.Faction) {
			names = append(names, name)
		}
	}
	outcome := won
	if len(first) > 1 {
		outcome = drawn
	}
	c.announce(outcome, c.place(territory), strings.Join(names, ", ")).Figures = strings.Join(losses, ", ")
	for _, s := range b.Sides {
		f := c.force(s.Faction, territory, false)
		f.Beaten = !slices.Contains(first, s.Faction) || len(first) > 1 && !s.Garrison
		c.lose(f, s.PA-tolls[s.Faction].survivors, tolls[s.Faction].killed)
		if f.PA == 0 {
			c.announce(wipedOut, c.place(territory), c.Factions[s.Faction].Name)
		} else if !f.Beaten && f.PA < c.island.hold {
			c.announce(occupies, c.place(territory), c.Factions[s.Faction].Name)
		}
	}
	for _, id := range monsters {
		c.Slain = append(c.Slain, id)
		c.announce(slain, find(c.island.monsters, id).label)
	}
	b.Played = true
	c.moveOn()
}

func (b *Battle) readSide(in rules.Input) Side {
	faction := in.Required().Whole(0, 0, rules.MaxSides-1)
	at := slices.IndexFunc(b.Sides, func(s Side) bool { return s.Faction == faction })
	if at < 0 {
		in.Refuse(notFighting)
	}
	return b.Sides[max(at, 0)]
}

// readFirst gives the winner, or the factions that are tied for first place.
func (b *Battle) readFirst(in rules.Input) (first []int) {
	for _, entry := range in.List(rules.MaxSides) {
		faction := b.readSide(entry).Faction
		if slices.Contains(first, faction) {
			entry.Refuse(repeated)
		}
		first = append(first, faction)
	}
	if first == nil {
		in.Refuse(noFirst)
	}
	return first
}

func (c *Campaign) readTolls(b *Battle, in rules.Input) map[int]toll {
	tolls := map[int]toll{}
	entries := in.List(rules.MaxSides)
	for _, entry := range entries {
		s := b.readSide(entry.Object("faction", "pa", "killed").Key("faction"))
		t := toll{entry.Key("pa").Required().Whole(0, 0, rules.MaxNumber), readSome(entry.Key("killed"), s.Leaders)}
		if name := c.Factions[s.Faction].Name; t.survivors > s.PA {
			entry.Key("pa").Refuse(grown, name, c.points(s.PA))
		} else if t.survivors == s.PA && t.killed != nil {
			entry.Key("pa").Refuse(freeDeath, name)
		}
		tolls[s.Faction] = t
	}
	if len(entries) != len(b.Sides) || len(tolls) != len(b.Sides) {
		in.Refuse(eachSide)
	}
	return tolls
}
