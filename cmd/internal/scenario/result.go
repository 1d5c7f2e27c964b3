package scenario

import (
	"cmp"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	endsNothing = i18n.Fault{Code: "ends_undecided", FR: "« ends » va avec win, draw ou most : une partie indécise n’est pas finie.", EN: "“ends” goes with win, draw or most: an undecided game is not over."}
	oneStepKind = i18n.Fault{Code: "step_kind", FR: "Une étape a une seule clé parmi win, draw, undecided et most ; « margin » et « grades » vont avec « most ».", EN: "A step has exactly one of win, draw, undecided and most; “margin” and “grades” go with “most”."}

	mostOfTrack = i18n.Text{FR: "Le plus grand total ({0}) l’emporte.", EN: "The highest total ({0}) wins."}
	mostOfTeam  = i18n.Text{FR: "L’équipe qui a le plus grand total ({0}) l’emporte.", EN: "The team with the highest total ({0}) wins."}
	plainFigure = i18n.Text{FR: "Score", EN: "Score"}
)

func (c *compiler) readSteps() {
	for _, n := range c.listed("result") {
		n.Keys("win", "draw", "undecided", "most", "margin", "text", "shared", "grade", "grades", "ends")
		kinds := n.Present("win", "draw", "undecided", "most")
		if len(kinds) != 1 || len(n.Present("margin", "grades")) > 0 && kinds[0] != "most" {
			n.Error(oneStepKind)
			continue
		}
		kind := rules.KindFlag
		if kinds[0] == "most" {
			kind = rules.KindNumber
		}
		c.Sheet.Steps = append(c.Sheet.Steps, rules.Step{
			Kind: kinds[0], Value: c.scope.Single(n.Get(kinds[0]), kind, scoring), Margin: c.scope.Single(n.Get("margin"), rules.KindNumber, scoring),
			Text: n.Need("text").Text(), Shared: n.Get("shared").Flag(), Grade: readGrades(n), Ends: n.Get("ends").Flag(),
		})
		if kinds[0] == "undecided" {
			n.Get("ends").Error(endsNothing)
		}
	}
	if c.OwnResult || len(c.Sheet.Tracks) == 0 {
		return
	}
	track := c.decidingTrack()
	step := rules.Step{Kind: "most", Value: totalOf(track.ID), Text: problem.Fill(mostOfTrack, track.Label)}
	if c.Sheet.Teams != nil {
		step.Value = operation("team", step.Value)
	}
	if c.Sheet.Teams != nil && !c.Sheet.TeamsOptional {
		step.Text = problem.Fill(mostOfTeam, track.Label)
	}
	c.Sheet.Steps = []rules.Step{step}
}

// decidingTrack gives the sum that no other track adds up, or else the first track.
func (c *compiler) decidingTrack() rules.Track {
	var summed []string
	for _, track := range c.Sheet.Tracks {
		summed = append(summed, c.reads(track.Sum)...)
	}
	top := slices.IndexFunc(c.Sheet.Tracks, func(t rules.Track) bool { return t.Sum != nil && !slices.Contains(summed, t.ID) })
	return c.Sheet.Tracks[max(top, 0)]
}

// readGrades takes one name for the step's result, or names by the lead from which each applies.
func readGrades(step *source.Node) (lowest *rules.Grade) {
	var grades []rules.Grade
	if only := step.Get("grade"); only != nil {
		grades = append(grades, rules.Grade{Label: only.Text()})
	}
	for _, entry := range step.Get("grades").Entries() {
		grades = append(grades, rules.Grade{Lead: entry.Key.Number(0, 0, rules.MaxNumber), Label: entry.Value.Text()})
	}
	slices.SortStableFunc(grades, func(a, b rules.Grade) int { return cmp.Compare(a.Lead, b.Lead) })
	for _, grade := range slices.Backward(grades) {
		grade.Above = lowest
		lowest = &grade
	}
	return lowest
}

// readHeadline finds the figure that decides the game: the one that the sheet names, or that of its first "most"
// step, or the first track that its steps read.
func (c *compiler) readHeadline() {
	n := c.own.Get("headline").Keys("value", "label", "one")
	value := c.scope.Single(n.Get("value"), rules.KindNumber, scoring)
	if i := slices.IndexFunc(c.Sheet.Steps, func(step rules.Step) bool { return step.Kind == "most" }); i >= 0 {
		value = cmp.Or(value, c.Sheet.Steps[i].Value)
	}
	for _, name := range c.decidedBy() {
		if c.Fact(name) == nil {
			value = cmp.Or(value, totalOf(name))
		}
	}
	if value == nil {
		return
	}
	c.Sheet.Headline = &rules.Headline{Value: value, One: n.Get("one").Text(), Label: cmp.Or(n.Get("label").Text(), c.labelOf(value))}
	if value.Op == "track" {
		c.Sheet.Headline.Track = value.Name
		for _, track := range c.Sheet.Tracks {
			if track.ID == value.Name && track.Label == c.Sheet.Headline.Label {
				c.Sheet.Headline.One = cmp.Or(c.Sheet.Headline.One, track.One)
			}
		}
	}
}

func (c *compiler) labelOf(figure *rules.Expr) i18n.Text {
	names := c.reads(figure)
	switch {
	case figure.Op == "team" && c.Sheet.TeamsOptional:
		return c.labelOf(figure.Args[0])
	case figure.Op == "team":
		return problem.Fill(rules.TeamFigure, c.labelOf(figure.Args[0]))
	case len(names) != 1:
		return plainFigure
	case c.Fact(names[0]) != nil:
		return c.Fact(names[0]).Label
	}
	return c.track(names[0]).Label
}
