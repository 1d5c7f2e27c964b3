package rules

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// gameVersion is the version of the game record.
const gameVersion = 1

// gameKeys are the members of a game record. Those from "round" on belong to the calculator and never score.
var gameKeys = []string{
	"version", "scenario", "facts", "names", "absent", "teams", "cards", "first", "overrides", "override_lines", "secrets",
	"round", "turn", "set_aside", "referee_note", "aids", "armies", "signed", "played", "event",
}

var tooFewSides = i18n.Fault{Code: "too_few_sides", FR: "Ce scénario se joue à {0} au moins.", EN: "This scenario needs at least {0} players."}

// ScenarioOf gives the id of the scenario that a game record is for.
func ScenarioOf(game any, lang i18n.Lang) (string, *i18n.Refusal) {
	in := NewInput(game, lang).Object(gameKeys...)
	in.Version(gameVersion)
	id := lower(in.Key("scenario").Required().Text())
	return id, in.Refusal()
}

// open reads a game record as far as it can. Its faults are left in the Input.
func (s *Sheet) open(game any, lang i18n.Lang) (*position, Input) {
	in := NewInput(game, lang).Object(gameKeys...)
	in.Version(gameVersion)
	sides := slices.Clone(s.Sides)
	names := in.Key("names").Object(SideIDs(sides)...)
	for i := range sides {
		if name := names.Key(sides[i].ID).Text(); name != "" {
			sides[i].Label = i18n.Text{EN: name}
		}
	}
	p := newPosition(&s.Scope, sides, lang)
	p.contest = s.Contest
	if !s.TeamsOptional || in.Key("teams").Flag() {
		p.teams = s.Teams
	}
	s.seatPlayers(p, in.Key("absent"))
	p.readFirst(in.Key("first"))
	s.readCards(p, in.Key("cards"))
	facts := in.Key("facts")
	if _, isObject := facts.value.(map[string]any); isObject || facts.Missing() {
		facts.path = "" // a fact is known by its own path, as in the form
	}
	p.facts = facts
	p.eachAsked(func(f *Fact, card *heldCard) {
		if f.PerRound && s.Rounds > 0 {
			p.inputOf(f, view{card: card}).List(s.Rounds)
		}
	})
	p.readFacts(facts)
	p.eachAsked(func(f *Fact, _ *heldCard) {
		for i := 0; f.ByRound && i < len(p.entries(f, view{})); i++ {
			p.listed = max(p.listed, len(p.entries(f, view{})[i].list))
		}
	})
	p.scorer = newScorer(s, p)
	p.scorer.overrides = p.scorer.readOverrides(in)
	p.give("round", value{n: float64(in.Key("round").Whole(0, 0, MaxNumber))})
	return p, in
}

func (s *Sheet) seatPlayers(p *position, absent Input) {
	absent.Object(SideIDs(s.Sides)...)
	present := keep(p.present, func(side seat) bool { return !absent.Key(s.Sides[side].ID).Flag() })
	fewest := s.FewestSides
	if fewest == 0 {
		fewest = len(s.Sides)
	}
	if len(present) < fewest {
		absent.Refuse(tooFewSides, strconv.Itoa(fewest))
		return
	}
	p.present = present
}

func (p *position) guard(guards []Guard) *i18n.Refusal {
	for _, guard := range guards {
		for _, side := range p.present {
			if p.holds(guard.When, view{side: side}) {
				return &i18n.Refusal{Code: "impossible", Fact: guard.Fact, Message: guard.Text.In(p.lang)}
			}
		}
	}
	return nil
}
