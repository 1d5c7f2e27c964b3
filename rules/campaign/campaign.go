package campaign

import (
	"maps"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Step is where a day stands.
type Step string

// The steps of a day, and the end.
const (
	Orders         Step = "orders"
	Battles        Step = "battles"
	Retreats       Step = "retreats"
	Reinforcements Step = "reinforcements"
	Over           Step = "over"
)

// Nobody stands for no faction. Factions go by their position in the start, from 0.
const Nobody = -1

// Campaign is the state after a log.
type Campaign struct {
	Day      int
	Step     Step
	Winner   int // Nobody until the end, and also when the last factions fall together
	Factions []*Faction
	Forces   []*Force
	Orders   []Order   // written and not yet revealed
	Battles  []*Battle // today's
	Levies   []Levy    // reinforcements that are still due today
	Slain    []string  // monsters
	Journal  []Event
	Played   int // actions of the log

	island *island
	lang   i18n.Lang
}

// Faction is a player's side. Its PA on the island are Start + Received - Lost.
type Faction struct {
	Name, People          string
	Start, Received, Lost int
	Dead                  []string // leaders
	Eliminated            bool
}

// Event is a line of the journal.
type Event struct {
	Day     int
	Text    string
	Figures string // strengths, which are for the referee
	Secret  bool   // an order that is not yet revealed
}

type action struct {
	step Step
	keys []string
	play func(*Campaign, rules.Input) // changes nothing when it refuses
}

var actions = map[string]action{
	"amend":     {Orders, []string{"island"}, (*Campaign).amend},
	"order":     {Orders, []string{"faction", "from", "to", "pa", "leaders", "name"}, (*Campaign).order},
	"cancel":    {Orders, []string{"order"}, (*Campaign).cancel},
	"march":     {Orders, nil, (*Campaign).march},
	"battle":    {Battles, []string{"territory", "first", "survivors", "slain"}, (*Campaign).battle},
	"retreat":   {Retreats, []string{"faction", "from", "to"}, (*Campaign).retreat},
	"hide":      {Retreats, []string{"faction", "from"}, (*Campaign).hide},
	"disband":   {Retreats, []string{"faction", "from"}, (*Campaign).disband},
	"reinforce": {Reinforcements, []string{"faction", "territory", "dice", "spent"}, (*Campaign).reinforce},
	"revive":    {Reinforcements, []string{"faction", "territory", "die", "pa"}, (*Campaign).revive},
	"end_day":   {Reinforcements, nil, (*Campaign).endDay},
}

var actionNames = slices.Sorted(maps.Keys(actions))

// notNow says what must come first.
var notNow = map[Step]i18n.Fault{
	Orders:         {Code: "wrong_step", FR: "Révélez d’abord les ordres.", EN: "Reveal the orders first."},
	Battles:        {Code: "wrong_step", FR: "Jouez d’abord toutes les batailles de la journée.", EN: "Play all the day’s battles first."},
	Retreats:       {Code: "wrong_step", FR: "Résolvez d’abord les retraites.", EN: "Resolve the retreats first."},
	Reinforcements: {Code: "wrong_step", FR: "La journée en est aux renforts.", EN: "The day has reached its reinforcements."},
	Over:           {Code: "wrong_step", FR: "La campagne est terminée.", EN: "The campaign is over."},
}

// Replay gives the state of a campaign, from its record as a JSON decoder gives it. When an action is refused, the
// state is the one before it. When the start is refused, there is none.
func Replay(record any, lang i18n.Lang) (*Campaign, *i18n.Refusal) {
	in := rules.NewInput(record, lang)
	in.Version(1)
	in.Required().Object("version", "campaign", "name", "island", "factions", "log")
	in.Key("name").Text()
	c := &Campaign{Day: 1, Step: Orders, Winner: Nobody, island: readIsland(in.Key("island"), lang), lang: lang}
	log := in.Key("log").List(maxActions)
	if in.Refusal() == nil {
		c.start(in.Key("factions"))
	}
	if in.Refusal() != nil {
		return nil, in.Refusal()
	}
	for _, entry := range log {
		c.play(entry)
		if in.Refusal() != nil {
			break
		}
		c.Played++
	}
	return c, in.Refusal()
}

func (c *Campaign) play(in rules.Input) {
	a, known := actions[pick(in.Key("do").Required(), actionNames)]
	if !known {
		return
	}
	in.Object(append([]string{"do"}, a.keys...)...)
	if a.step != c.Step {
		in.Refuse(notNow[c.Step])
	}
	if in.Refusal() == nil {
		a.play(c, in)
	}
}

func (c *Campaign) readFaction(in rules.Input) int {
	return in.Key("faction").Required().Whole(0, 0, len(c.Factions)-1)
}

func (c *Campaign) readTerritory(in rules.Input) string {
	return pick(in.Required(), c.Territories())
}

func (c *Campaign) place(id string) string { return find(c.island.territories, id).label }

func (c *Campaign) people(faction int) people {
	return find(c.island.peoples, c.Factions[faction].People)
}

func (c *Campaign) announce(text i18n.Text, values ...string) *Event {
	c.Journal = append(c.Journal, Event{Day: c.Day, Text: text.Fill(c.lang, values...)})
	return &c.Journal[len(c.Journal)-1]
}

func (c *Campaign) points(pa int) string { return strconv.Itoa(pa) + "\u00a0" + c.island.unit }
