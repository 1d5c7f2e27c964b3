package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type scoreCommand struct {
	contentFlag
	recordsFlags
}

func (scoreCommand) Help() string {
	return `Examples:

	scenarium score game.json
	echo '{"version":1,"scenario":"PACK/SCENARIO","facts":{"zones":["a","a","b"]}}' | scenarium score --json -`
}

var unknownScenario = i18n.Fault{Code: "unknown_scenario", FR: "Aucun scénario « {0} ». {1}", EN: "There is no scenario “{0}”. {1}"}

func (cmd *scoreCommand) Run(c *console) error {
	model, err := cmd.loadQuietly(c)
	if err != nil {
		return err
	}
	pages := model.Sheets()
	return cmd.answer(c, func(game any) (any, string, *i18n.Refusal) {
		id, refusal := rules.ScenarioOf(game, c.lang)
		if refusal != nil {
			return nil, "", refusal
		}
		page := pages[id]
		if page == nil {
			message := problem.Say(unknownScenario, id, problem.Suggest(id, slices.Collect(maps.Keys(pages)))).In(c.lang)
			return nil, "", &i18n.Refusal{Code: unknownScenario.Code, Fact: "scenario", Values: []string{id}, Message: message}
		}
		result, refusal := page.Scenario.Sheet.Score(game, c.lang)
		return result, describeResult(page, game, result, c.lang), refusal
	})
}

func describeResult(page *content.Page, game any, result rules.Result, lang i18n.Lang) string {
	var out strings.Builder
	sheet := page.Scenario.Sheet
	fmt.Fprintf(&out, "%s\n%s. %s\n", page.Title(lang), result.Verdict, result.Why)
	for _, quantity := range sheet.Setup {
		fmt.Fprintf(&out, "%s = %d\n", quantity.Label.In(lang), result.Setup[quantity.ID])
	}
	for _, side := range sheet.Sides {
		headline, decides := result.Headline[side.ID]
		if result.Sides[side.ID] == nil || len(sheet.Tracks) == 0 && !decides {
			continue
		}
		fmt.Fprintf(&out, "\n%s\n", cmp.Or(rules.NewInput(game, lang).Key("names").Key(side.ID).Text(), side.Label.In(lang)))
		if decides && sheet.Headline.Track == "" {
			fmt.Fprintf(&out, "  %s = %s\n", sheet.Headline.Label.In(lang), lang.Number(headline))
		}
		for _, track := range sheet.Tracks {
			fmt.Fprintf(&out, "  %s = %d\n", track.Label.In(lang), result.Sides[side.ID][track.ID])
			for _, award := range result.Lines {
				if award.Side == side.ID && award.Track == track.ID {
					fmt.Fprintf(&out, "  %+5d  %s\n         %s\n", award.Points, award.Text, award.Why)
				}
			}
		}
	}
	return out.String()
}
