package rules

import (
	"slices"
	"strconv"
)

// gameVersion is the version of the game record.
const gameVersion = 1

// gameKeys are the members of a game record. Those from "referee_note" on belong to the calculator and never score.
var gameKeys = []string{
	"version", "scenario", "facts", "names", "absent", "round", "overrides", "override_lines",
	"referee_note", "aids", "secrets", "armies", "signed", "played", "event",
}

var tooFewSides = Fault{Code: "too_few_sides", FR: "Ce scénario se joue à {0} au moins.", EN: "This scenario needs at least {0} players."}

// ScenarioOf gives the id of the scenario that a game record is for.
func ScenarioOf(game any, lang Lang) (string, *Refusal) {
	in := NewInput(game, lang).Object(gameKeys...)
	in.Version(gameVersion)
	id := lower(in.Key("scenario").Required().Text())
	return id, in.Refusal()
}

// open reads a game record as far as it can. Its faults are left in the Input.
func (s *Sheet) open(game any, lang Lang) (*position, Input) {
	in := NewInput(game, lang).Object(gameKeys...)
	in.Version(gameVersion)
	sides := slices.Clone(s.Sides)
	names := in.Key("names").Object(SideIDs(sides)...)
	for i := range sides {
		if name := names.Key(sides[i].ID).Text(); name != "" {
			sides[i].Label = Text{EN: name}
		}
	}
	p := newPosition(&s.Scope, sides, lang)
	p.teams, p.contest = s.Teams, s.ControlRule()
	s.seatPlayers(p, in.Key("absent"))
	facts := in.Key("facts")
	if _, isObject := facts.value.(map[string]any); isObject || facts.Missing() {
		facts.path = "" // a fact is known by its own path, as in the form
	}
	for _, f := range s.Facts {
		if f.PerRound && s.Rounds > 0 {
			facts.Key(f.ID).List(s.Rounds)
		}
	}
	p.readFacts(facts)
	p.scorer = newScorer(s, p, s.readOverrides(in))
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

func (p *position) guard(guards []Guard) *Refusal {
	for _, guard := range guards {
		for _, side := range p.present {
			if p.holds(guard.When, view{side: side}) {
				return &Refusal{Code: "impossible", Fact: guard.Fact, Message: guard.Text.In(p.lang)}
			}
		}
	}
	return nil
}
