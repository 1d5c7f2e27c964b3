package tournament

import (
	"maps"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
)

// recordKeys are the members of an event's game that go to the scenario's sheet as they are.
var recordKeys = []string{"facts", "round", "overrides", "override_lines", "referee_note"}

// Game is one table of one round, as it stands.
type Game struct {
	Round    int            `json:"round"` // from 1
	Table    int            `json:"table"`
	Players  [2]string      `json:"players"`
	Status   string         `json:"status"`
	Winner   string         `json:"winner"` // a player, or ""
	Headline [2]float64     `json:"headline"`
	Rematch  bool           `json:"rematch,omitempty"`
	Reason   string         `json:"reason,omitempty"` // for a forfeit or a correction
	Refusal  *rules.Refusal `json:"refusal,omitempty"`

	totals  rules.Totals // nil unless it was played out
	forfeit [2]bool
}

// The Status of a game.
const (
	StatusPlaying = "playing"
	StatusScored  = "scored" // from its facts
	StatusTyped   = "typed"  // as totals
	StatusForfeit = "forfeit"
	StatusRefused = "refused"
)

var (
	twoResults = rules.Fault{Code: "two_results", FR: "Une partie a des faits, des totaux ou un forfait, pas plusieurs.", EN: "A game has facts, totals or a forfeit, not several."}
	notOver    = rules.Fault{Code: "undecided", FR: "D’après ces faits, la partie n’est pas finie.", EN: "By these facts, the game is not over."}
)

func (e *Event) judge(number int, g game) Game {
	r := e.rounds[number-1]
	judged := Game{Round: number, Table: g.table, Players: [2]string{e.players[g.players[0]].id, e.players[g.players[1]].id}, Status: StatusPlaying}
	in := g.in.Apart()
	judged.Reason = in.Key("reason").Text()
	given := slices.DeleteFunc([]string{"facts", "totals", "forfeit"}, func(key string) bool { return in.Key(key).Missing() })
	switch {
	case len(given) == 0:
	case len(given) > 1:
		in.Refuse(twoResults)
	case given[0] == "facts":
		judged.Status, judged.totals = StatusScored, e.rate(r, g, in)
	case given[0] == "totals":
		judged.Status, judged.totals = StatusTyped, e.readTotals(r.sheet, in)
	default:
		sides := sidesOf(r.sheet)
		const first, second, both = 0, 1, 2
		who := in.Key("forfeit").Choice(sides[first], sides[second], "both")
		judged.Status, judged.forfeit = StatusForfeit, [2]bool{who == first || who == both, who == second || who == both}
	}
	judged.Refusal = in.Refusal()
	if judged.Refusal != nil {
		judged.Status, judged.totals, judged.forfeit = StatusRefused, nil, [2]bool{}
	}
	judged.Headline = judged.totals["headline"]
	for side, id := range judged.Players {
		if judged.totals["won"][side] == 1 || judged.forfeit[1-side] && !judged.forfeit[side] {
			judged.Winner = id
		}
	}
	return judged
}

func (e *Event) rate(r round, g game, in rules.Input) rules.Totals {
	_, totals, refusal := r.sheet.Rate(e.record(r, g), e.lang)
	switch {
	case refusal != nil:
		at := in.Key("facts")
		if key, _, _ := strings.Cut(refusal.Fact, "."); slices.Contains(recordKeys, key) {
			at = in
		}
		at.Pass(refusal)
	case totals == nil:
		in.Key("facts").Refuse(notOver)
	}
	return totals
}

// record gives a game as its scenario's sheet reads it.
func (e *Event) record(r round, g game) map[string]any {
	record, names, absent := map[string]any{}, map[string]any{}, map[string]any{}
	for _, key := range recordKeys {
		record[key] = g.in.Key(key).Value()
	}
	for i, side := range r.sheet.Sides {
		if i < 2 {
			names[side.ID] = e.players[g.players[i]].name
		} else {
			absent[side.ID] = true
		}
	}
	record["names"], record["absent"] = names, absent
	facts, isObject := record["facts"].(map[string]any)
	for _, fact := range r.sheet.Facts {
		if isObject && r.army > 0 && fact.Kind == rules.KindArmy && !fact.Each && !slices.Contains(g.in.Key("facts").Keys(), fact.ID) {
			facts = maps.Clone(facts)
			facts[fact.ID] = float64(r.army)
			record["facts"] = facts
		}
	}
	return record
}

// Score gives the lines of the game at a table of a round, or nil when it has no sound facts.
func (e *Event) Score(round, table int) *rules.Result {
	if round < 1 || round > len(e.rounds) {
		return nil
	}
	r := e.rounds[round-1]
	for _, g := range r.games {
		if g.table != table || g.in.Key("facts").Missing() {
			continue
		}
		if result, refusal := r.sheet.Score(e.record(r, g), e.lang); refusal == nil {
			return &result
		}
	}
	return nil
}

// readTotals takes what the desk typed. The larger headline wins, unless the game names its winner.
func (e *Event) readTotals(sheet *rules.Sheet, in rules.Input) rules.Totals {
	sides, names, totals := sidesOf(sheet), []string{"headline"}, rules.Totals{}
	type span struct{ low, high float64 }
	bounds := map[string]span{}
	for _, track := range sheet.Tracks {
		names = append(names, track.ID)
		if track.Max != nil && track.Max.Op == "number" {
			bounds[track.ID] = span{-rules.MaxNumber, track.Max.Number}
		}
	}
	for _, fact := range sheet.Facts {
		if fact.IsTotal() {
			names, bounds[fact.ID] = append(names, fact.ID), span{fact.Min, fact.Max}
		}
	}
	typed := in.Key("totals").Object(sides[:]...)
	for _, name := range names {
		limits, bounded := bounds[name]
		if !bounded {
			limits = span{-rules.MaxNumber, rules.MaxNumber}
		}
		read := func(side string) float64 {
			return typed.Key(side).Object(names...).Key(name).Number(0, limits.low, limits.high)
		}
		totals[name] = [2]float64{read(sides[0]), read(sides[1])}
	}
	if sheet.Headline != nil && sheet.Headline.Track != "" {
		totals["headline"] = totals[sheet.Headline.Track]
	}
	headline := totals["headline"]
	if winner := in.Key("winner").Choice(sides[0], sides[1], "draw"); winner == none {
		totals.Settle(headline[0] > headline[1], headline[1] > headline[0])
	} else {
		totals.Settle(winner == 0, winner == 1)
	}
	return totals
}
