package content

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/tablemap"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/campaign"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Campaign is a page's campaign.yaml, as its script reads it.
type Campaign struct {
	Page        string                     `json:"page"`
	Aliases     []string                   `json:"aliases,omitempty"`
	Island      any                        `json:"island"` // a new campaign starts from a copy
	Table       rules.Point                `json:"table"`
	Schematic   bool                       `json:"schematic"`
	Territories map[string]tablemap.Region `json:"territories"`
	Battle      Battle                     `json:"battle"`
}

// Battle says how a campaign fills in the calculator of its battles.
type Battle struct {
	Page          string    `json:"page"`
	Sides         []string  `json:"sides"`
	OptionalSides bool      `json:"optional_sides"` // a faction that is not in the battle can be left off the sheet
	Survivors     string    `json:"survivors"`      // the fact that holds each side's PA
	Territory     string    `json:"territory"`      // the control that takes the territory's id, or ""
	Slain         []Slaying `json:"slain"`
}

// Slaying is the control that a monster's death sets in later battles, and its value.
type Slaying struct {
	Monster string `json:"monster"`
	Set     string `json:"set"`
	To      string `json:"to"`
}

var (
	badIsland = i18n.Fault{Code: "bad_island", FR: "{0}", EN: "{0}"}
	noOutline = i18n.Fault{Code: "no_outline", FR: "Le plan de « {0} » n’a pas de zone à « points » dont le « tag » est {1}, le rang de ce territoire.", EN: "The map of “{0}” has no zone with “points” whose “tag” is {1}, this territory’s position."}
	twoSheets = i18n.Fault{Code: "two_sheets", FR: "Une page a un scenario.yaml ou un campaign.yaml, pas les deux.", EN: "A page has a scenario.yaml or a campaign.yaml, not both."}
	fewSides  = i18n.Fault{Code: "few_sides", FR: "La feuille d’une bataille doit avoir {0} camps, un par faction possible.", EN: "A battle’s sheet needs {0} sides, one for each faction that there can be."}
)

func (l *loader) readCampaign(page *Page) {
	n := l.yaml(page.folder, "campaign.yaml").Keys("version", "map", "battle", "island")
	if n == nil {
		return
	}
	if page.Scenario != nil {
		n.Error(twoSheets)
	}
	n.CheckVersion()
	l.checkTranslated(n, l.Languages)
	island := n.Need("island")
	c := &Campaign{Page: page.Path(), Aliases: page.Aliases, Island: island.Data(), Territories: map[string]tablemap.Region{}}
	if refusal, message := problem.InBoth(func(lang i18n.Lang) *i18n.Refusal { return campaign.CheckIsland(c.Island, lang) }); refusal != nil {
		nodeAt(island, refusal.Fact).Error(badIsland, message)
		return
	}
	if drawn := l.sibling(page, n.Need("map"), func(p *Page) bool { return p.Scenario != nil && p.Scenario.Map(scenario.MainMap) != nil }); drawn != nil {
		m := drawn.Scenario.Map(scenario.MainMap)
		c.Table, c.Schematic = m.Table, m.Schematic
		for i, territory := range island.Get("territories").List() {
			id := territory.Get("id").ID()
			c.Territories[id] = m.Region(strconv.Itoa(i + 1))
			if c.Territories[id].Corners == nil {
				territory.Error(noOutline, drawn.ID, i+1)
			}
		}
	}
	battle := n.Need("battle").Keys("page", "survivors", "territory", "slain")
	if fought := l.sibling(page, battle.Need("page"), (*Page).Scored); fought != nil {
		c.Battle = readBattle(battle, island, fought)
	}
	page.Campaign = c
}

func readBattle(n, island *source.Node, page *Page) Battle {
	sheet := page.Scenario.Sheet
	var perSide, monsters []string
	for _, fact := range sheet.Facts {
		if fact.Each && fact.Kind == rules.KindCount {
			perSide = append(perSide, fact.ID)
		}
	}
	for _, monster := range island.Get("monsters").List() {
		monsters = append(monsters, monster.Get("id").ID())
	}
	choices := choicesOf(page.Scenario)
	controls := slices.Collect(maps.Keys(choices))
	b := Battle{
		Page:          page.Path(),
		Sides:         rules.SideIDs(sheet.Sides),
		OptionalSides: sheet.FewestSides == 2,
		Survivors:     n.Need("survivors").OneOf(perSide...),
		Territory:     n.Get("territory").OneOf(controls...),
		Slain:         []Slaying{},
	}
	for _, territory := range island.Get("territories").List() {
		if b.Territory != "" {
			territory.Get("id").OneOf(choices[b.Territory]...)
		}
	}
	for _, entry := range n.Get("slain").List() {
		if set := entry.Keys("monster", "set", "to").Need("set").OneOf(controls...); set != "" {
			b.Slain = append(b.Slain, Slaying{entry.Need("monster").OneOf(monsters...), set, entry.Need("to").OneOf(choices[set]...)})
		}
	}
	factions := 0
	for _, people := range island.Get("peoples").List() {
		factions += people.Get("most").Whole(1, 1, rules.MaxSides)
	}
	factions = min(factions, rules.MaxSides)
	if len(b.Sides) < factions {
		n.Get("page").Error(fewSides, factions)
	}
	return b
}

// choicesOf gives the values of each single choice in a calculator, by its path in the game record.
func choicesOf(s *scenario.Scenario) map[string][]string {
	choices := map[string][]string{}
	add := func(prefix string, facts []rules.Fact) {
		for _, fact := range facts {
			for _, choice := range fact.Choices {
				if !fact.Each && fact.Count == 0 && !fact.List {
					choices[prefix+fact.ID] = append(choices[prefix+fact.ID], choice.ID)
				}
			}
		}
	}
	add("facts.", s.Sheet.Facts)
	for _, aid := range s.Aids {
		add("aids."+aid.ID+".facts.", aid.Facts)
	}
	return choices
}

// nodeAt follows a path such as "peoples.1.pa" as far as it exists.
func nodeAt(n *source.Node, path string) *source.Node {
	for key := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(key); err == nil && n.IsList() && i >= 0 && i < len(n.List()) {
			n = n.List()[i]
		} else {
			n = cmp.Or(n.Get(key), n)
		}
	}
	return n
}
