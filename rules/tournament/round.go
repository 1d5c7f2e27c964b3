package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

type round struct {
	in    rules.Input
	sheet *rules.Sheet
	camps [2]rules.Camp
	army  int // 0 for the scenario's usual size
	byes  []int
	games []game
}

type game struct {
	table   int
	players [2]int
	in      rules.Input
}

func (r round) isPaired() bool { return len(r.games)+len(r.byes) > 0 }

func (r round) isStarted() bool { return slices.ContainsFunc(r.games, game.hasResult) }

func (g game) hasResult() bool { return len(g.kinds()) > 0 }

// kinds gives the kinds of result that a game has, which should be one at most.
func (g game) kinds() []string {
	return slices.DeleteFunc([]string{"facts", "totals", "forfeit"}, func(key string) bool { return g.in.Key(key).Missing() })
}

func (r round) seated() []int {
	seated := slices.Clone(r.byes)
	for _, g := range r.games {
		seated = append(seated, g.players[:]...)
	}
	return seated
}

func (r round) at(table int) *game {
	if i := slices.IndexFunc(r.games, func(g game) bool { return g.table == table }); i >= 0 {
		return &r.games[i]
	}
	return nil
}

func (r round) gameOf(player int) *game {
	if i := slices.IndexFunc(r.games, func(g game) bool { return slices.Contains(g.players[:], player) }); i >= 0 {
		return &r.games[i]
	}
	return nil
}

func (r round) size() int { return cmp.Or(r.army, r.sheet.UsualSize()) }

var (
	anyTotal = &rules.Expr{Op: "fact", Name: "total"}
	anyLabel = i18n.Text{EN: "Total"}

	// anyGame stands in for the sheet of a round that has no scenario.
	anyGame = &rules.Sheet{
		Sides:    []rules.Side{{ID: "a", Label: i18n.Text{FR: "Joueur A", EN: "Player A"}}, {ID: "b", Label: i18n.Text{FR: "Joueur B", EN: "Player B"}}},
		Scope:    rules.Scope{Facts: []rules.Fact{{ID: "total", Kind: rules.KindNumber, Label: anyLabel, Each: true, Min: -rules.MaxNumber, Max: rules.MaxNumber}}},
		Headline: &rules.Headline{Label: anyLabel, Value: anyTotal},
		Steps:    []rules.Step{{Kind: "most", Value: anyTotal, Text: i18n.Text{FR: "Le plus grand total l’emporte.", EN: "The larger total wins."}}},
	}

	noScenario = i18n.Fault{Code: "unknown_scenario", FR: "Ce site n’a pas le scénario «\u00a0{0}\u00a0».", EN: "This site does not have the scenario “{0}”."}
	notForTwo  = i18n.Fault{Code: "not_for_two", FR: "«\u00a0{0}\u00a0» ne se joue ni à deux, ni à deux équipes.", EN: "“{0}” is played neither by two nor by two teams."}
	playsTwice = i18n.Fault{Code: "plays_twice", FR: "{0} figure deux fois dans cette ronde.", EN: "{0} is in this round twice."}
	sameTable  = i18n.Fault{Code: "same_table", FR: "Deux parties de cette ronde ont la table {0}.", EN: "Two games of this round have table {0}."}
)

func (e *Event) readRound(in rules.Input) {
	e.object(in, "scenario", "name", "army", "cards", "seeds", "bye", "byes", "games")
	in.Key("name").Text()
	r := round{in: in, sheet: anyGame, army: in.Key("army").Whole(0, 1, rules.MaxNumber)}
	scenario := strings.ToLower(in.Key("scenario").Text())
	if scenario != "" {
		r.sheet = e.sheets(scenario)
	}
	if r.sheet == nil {
		in.Key("scenario").Refuse(noScenario, scenario)
		return
	}
	var isForTwo bool
	if r.camps, isForTwo = r.sheet.Camps(e.doubles); !isForTwo {
		in.Key("scenario").Refuse(notForTwo, scenario)
		return
	}
	seated, tables := map[int]bool{}, map[int]bool{}
	seat := func(in rules.Input) int {
		p := e.readPlayerID(in)
		if p != none && seated[p] {
			in.Refuse(playsTwice, e.players[p].name)
		}
		seated[p] = true
		return p
	}
	for _, bye := range append([]rules.Input{in.Key("bye")}, in.Key("byes").List(maxPlayers)...) {
		if !bye.Missing() {
			r.byes = append(r.byes, seat(bye))
		}
	}
	for i, entry := range in.Key("games").List(maxTables) {
		e.object(entry, slices.Concat(reportKeys, []string{"table", "players", "why", "reason", "corrections"})...)
		players := entry.Key("players").Required().Object(r.camps[0].ID, r.camps[1].ID)
		g := game{table: entry.Key("table").Whole(i+1, 1, rules.MaxNumber), in: entry}
		g.players = [2]int{seat(players.Key(r.camps[0].ID)), seat(players.Key(r.camps[1].ID))}
		if tables[g.table] {
			entry.Key("table").Refuse(sameTable, strconv.Itoa(g.table))
		}
		tables[g.table] = true
		r.games = append(r.games, g)
	}
	e.rounds = append(e.rounds, r)
}

// opening gives a table's game as it is before play: who sits where, the size of the armies and the mission.
func (e *Event) opening(r round, players [2]string) any {
	game := record.With(r.sheet.Opening(r.camps, r.army), "cards", r.in.Key("cards").Value())
	for i, camp := range r.camps {
		if p := e.find(players[i]); p != none && len(camp.Sides) == 1 {
			game = record.With(game, "names."+camp.Sides[0], e.players[p].name)
		} else if p != none {
			name := e.players[p].Name
			partner := cmp.Or(e.players[p].Partner, name+" (2)") // with no partner, the two sides must still be told apart
			game = record.With(record.With(game, "names."+camp.Sides[0], name), "names."+camp.Sides[1], partner)
		}
	}
	return game
}

func (e *Event) idsAt(g game) [2]string { return [2]string(e.idsOf(g.players[:])) }
