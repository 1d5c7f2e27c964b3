package scenario

import (
	"cmp"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	sideCount = i18n.Fault{Code: "side_count", FR: "Il faut de 2 à {0} camps.", EN: "There must be 2 to {0} sides."}
	twoTeams  = i18n.Fault{Code: "two_teams", FR: "« {0} » est déjà dans une équipe.", EN: "“{0}” is already in a team."}
	oneTeam   = i18n.Fault{Code: "one_team", FR: "Cette équipe n’a pas d’adversaire.", EN: "This team has no opponent."}
)

func (c *compiler) readSides() {
	n := c.setting("sides")
	for _, entry := range n.Named() {
		if formula.Reserved(entry.Name) {
			entry.Key.Error(reservedName, entry.Name)
		}
		c.Sheet.Sides = append(c.Sheet.Sides, rules.Side{ID: entry.Name, Label: cmp.Or(entry.Value.Text(), entry.Key.Text())})
	}
	if count := len(c.Sheet.Sides); count < 2 || count > rules.MaxSides {
		n.Error(sideCount, rules.MaxSides)
		c.Sheet.Sides = []rules.Side{
			{ID: "a", Label: i18n.Text{FR: "Joueur A", EN: "Player A"}},
			{ID: "b", Label: i18n.Text{FR: "Joueur B", EN: "Player B"}},
		}
	}
	if fewest := c.setting("min_players").Whole(0, 2, len(c.Sheet.Sides)); fewest < len(c.Sheet.Sides) {
		c.Sheet.FewestSides = fewest
	}
	c.readTeams()
}

func (c *compiler) readTeams() {
	var taken []string
	for _, entry := range c.setting("teams").Named() {
		if entry.Name == "optional" && !entry.Value.IsMapping() {
			c.Sheet.TeamsOptional = entry.Value.Flag()
			continue
		}
		n := entry.Value.Keys("label", "sides")
		team := rules.Team{ID: entry.Name, Label: n.Need("label").Text()}
		for _, item := range n.Need("sides").List() {
			side := item.OneOf(rules.SideIDs(c.Sheet.Sides)...)
			if side != "" && slices.Contains(taken, side) {
				item.Error(twoTeams, side)
			}
			team.Sides, taken = append(team.Sides, side), append(taken, side)
		}
		if len(team.Sides) >= len(c.Sheet.Sides) {
			entry.Key.Error(oneTeam)
		}
		c.Sheet.Teams = append(c.Sheet.Teams, team)
	}
}

// findNeededSides marks those without which the sheet refuses a game.
func (c *compiler) findNeededSides() {
	if _, refusal := c.Sheet.Score(nil, i18n.English); c.Sheet.FewestSides == 0 || refusal != nil {
		return
	}
	for i, side := range c.Sheet.Sides {
		_, refusal := c.Sheet.Score(map[string]any{"absent": map[string]any{side.ID: true}}, i18n.English)
		c.Sheet.Sides[i].Needed = refusal != nil
	}
}
