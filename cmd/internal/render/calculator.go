package render

import (
	"cmp"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// calculator is what a page prints of a sheet that can be played. The form itself is drawn by the page's script.
type calculator struct {
	*scenario.Scenario
	Sides   []side
	Tracks  []track
	Mission []line
}

type side struct {
	ID, Label string
	Team      string // "" when it plays alone
	Number    int    // from 1; picks its colour and pattern
}

func newCalculator(s *scenario.Scenario, lang i18n.Lang) *calculator {
	sheet := s.Sheet
	if !sheet.Scored && len(s.Aids)+len(sheet.Facts)+len(sheet.Secrets)+len(sheet.Reminders)+len(sheet.Decks) == 0 {
		return nil
	}
	c := &calculator{Scenario: s, Tracks: tracksOf(sheet, lang), Mission: missionLines(sheet, lang)}
	for i, own := range sheet.Sides {
		c.Sides = append(c.Sides, side{ID: own.ID, Label: own.Label.In(lang), Number: i + 1})
		for _, team := range sheet.Teams {
			if slices.Contains(team.Sides, own.ID) {
				c.Sides[i].Team = team.Label.In(lang)
			}
		}
	}
	return c
}

func (c *calculator) facts(wanted func(rules.Fact) bool) []rules.Fact {
	return slices.DeleteFunc(slices.Clone(c.Sheet.Facts), func(f rules.Fact) bool { return !wanted(f) })
}

// RoundLines gives the lines that a paper sheet counts round by round.
func (c *calculator) RoundLines() []line {
	lines := slices.Clone(c.Mission)
	for _, own := range c.Tracks {
		lines = append(lines, own.Lines...)
	}
	return slices.DeleteFunc(lines, func(l line) bool { return !l.ByRound })
}

// Resources gives the facts that a paper sheet keeps round by round, and that never score.
func (c *calculator) Resources() []rules.Fact {
	return c.facts(func(f rules.Fact) bool { return f.Resource })
}

// Losses gives the facts that only a tournament's ranking reads.
func (c *calculator) Losses() []rules.Fact {
	return c.facts(func(f rules.Fact) bool { return f.Losses && !f.Scores })
}

// Columns gives the rounds that a paper sheet has room for.
func (c *calculator) Columns() []int {
	const usual, most = 8, 12
	return upTo(min(cmp.Or(c.Sheet.Rounds, usual), most))
}

// upTo gives 1, 2… count.
func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

// HasGlance reports whether the at-a-glance box has anything to say.
func (c *calculator) HasGlance() bool {
	said := c.Goal != i18n.Text{} || c.Length != i18n.Text{} || c.Deployment != ""
	return said || c.Table[0] > 0 || c.Sheet.Rounds > 0 || c.Sheet.Pieces != nil || c.Sheet.ArmyFact() != nil
}
