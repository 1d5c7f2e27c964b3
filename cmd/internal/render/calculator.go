package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

// calculator is the form beside a scenario.
type calculator struct {
	*scenario.Scenario
	Sides  []side
	Tracks []track
	Minor  []rules.Track // those that the headline does not show

	Facts, Folded []group
	Opening       []group // decide what the rounds show, so they come first
	InRound       []group // entered in each round
	Resources     []group
	Losses        []group // for a tournament's ranking
	Army          *field  // repeated in the at-a-glance box
	Counter       field   // of rounds
	Aids          []aid
	Secrets       []secret
	Fighter       *fighterForm // nil when no objective is decided from fighters
	HasArmies     bool
	HasRounds     bool
}

type aid struct {
	scenario.Aid
	Groups    []group
	DiceNames []string
}

var (
	roundName = i18n.Text{FR: "Tour", EN: "Round"}
	dieName   = i18n.Text{FR: "Dé {0}", EN: "Die {0}"}
)

func diceNames(a scenario.Aid, lang i18n.Lang) []string {
	names := make([]string, a.Dice)
	for i := range names {
		switch {
		case i < len(a.DiceLabels):
			names[i] = a.DiceLabels[i].In(lang)
		case a.Dice == 1:
			names[i] = strings.TrimSpace(dieName.Fill(lang, ""))
		default:
			names[i] = dieName.Fill(lang, strconv.Itoa(i+1))
		}
	}
	return names
}

type secret struct {
	scenario.Secret
	Sides   []side
	Options []option
}

// fighterForm asks what a control rule needs to know of one fighter.
type fighterForm struct {
	*rules.Contest
	Own           *rules.Contest // nil for a bundled rule, which the module knows
	Army          *rules.ArmyRules
	Traits, State []field // State is folded away
}

func newFighterForm(contest *rules.Contest, army *rules.ArmyRules, lang i18n.Lang) *fighterForm {
	fighter := &fighterForm{Contest: contest, Army: cmp.Or(army, contest.Army)}
	if rules.ControlRule(contest.ID).Contest() == nil {
		fighter.Own = contest
	}
	for _, g := range (form{lang: lang}).groups("", contest.Fighter.Facts) {
		if g.Folded {
			fighter.State = append(fighter.State, g.Rows[0].Fields[0])
		} else {
			fighter.Traits = append(fighter.Traits, g.Rows[0].Fields[0])
		}
	}
	return fighter
}

func newCalculator(s *scenario.Scenario, lang i18n.Lang) *calculator {
	sheet := s.Sheet
	if !s.Scored && len(s.Aids)+len(sheet.Facts)+len(s.Secrets)+len(sheet.Reminders) == 0 {
		return nil
	}
	c := &calculator{Scenario: s, Sides: sidesOf(sheet, lang), Tracks: tracksOf(sheet, lang), HasRounds: s.Scored || sheet.Reminders != nil}
	c.Minor = slices.DeleteFunc(slices.Clone(sheet.Tracks), func(t rules.Track) bool { return sheet.Headline != nil && t.ID == sheet.Headline.Track })
	c.Counter = field{Name: "round", Label: roundName.In(lang), Value: "0", Max: float64(cmp.Or(sheet.Rounds, rules.MaxEntries)), Step: 1}
	contest := sheet.ControlRule()
	f := form{lang, c.Sides, s.Start.Lengths, contest != nil}
	groups := f.groups("", sheet.Facts)
	for _, g := range groups {
		c.place(g)
		if g.Kind == rules.KindControl && contest != nil {
			c.Fighter = newFighterForm(contest, sheet.Army, lang)
		}
	}
	c.HasArmies = c.Losses != nil || s.Fact(sheet.Army.LeaderFact) != nil || c.Fighter != nil && sheet.Army.CostFact+sheet.Army.WeightFact != ""
	for _, a := range s.Aids {
		c.Aids = append(c.Aids, aid{a, f.groups("aids."+a.ID+".facts.", a.Facts), diceNames(a, lang)})
	}
	for _, own := range s.Secrets {
		shown := secret{Secret: own, Sides: slices.DeleteFunc(slices.Clone(c.Sides), func(s side) bool { return own.Side != "" && s.ID != own.Side })}
		if i := slices.IndexFunc(groups, func(g group) bool { return g.ID == own.Fact }); i >= 0 {
			shown.Options = groups[i].Rows[0].Fields[0].Options
		}
		c.Secrets = append(c.Secrets, shown)
	}
	return c
}

func (c *calculator) place(g group) {
	if g.Kind == rules.KindArmy && !g.Each && c.Army == nil {
		c.Army = &g.Rows[0].Fields[0]
	}
	switch {
	case g.PerRound || g.ByRound:
		c.InRound = append(c.InRound, g)
	case g.Resource:
		c.Resources = append(c.Resources, g)
	case g.Losses && !c.Scores(g.ID):
		c.Losses = append(c.Losses, g)
	case g.Folded:
		c.Folded = append(c.Folded, g)
	case slices.Contains(c.Scenario.Opening, g.ID):
		c.Opening = append(c.Opening, g)
	default:
		c.Facts = append(c.Facts, g)
	}
}

// Columns gives the rounds that a paper sheet has room for.
func (c *calculator) Columns() []int {
	const usual, most = 8, 12
	columns := make([]int, min(cmp.Or(c.Sheet.Rounds, usual), most))
	for i := range columns {
		columns[i] = i + 1
	}
	return columns
}

// HasGlance reports whether the at-a-glance box has anything to say.
func (c *calculator) HasGlance() bool {
	said := c.Goal != i18n.Text{} || c.Length != i18n.Text{} || c.Deployment != ""
	return said || c.Table[0] > 0 || c.Sheet.Rounds > 0 || c.Sheet.Pieces != nil || c.Army != nil
}
