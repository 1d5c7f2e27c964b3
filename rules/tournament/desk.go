package tournament

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Desk is all that the organiser's screens show of an event.
type Desk struct {
	ID, Name, Date      string
	Tables, Minutes     int
	AllPlayAll, Doubles bool
	Cut                 Cut
	OwnRanking          bool // the organiser has chosen it
	Open                int  // the first round that an arrival or a departure can still change
	Current             int  // the last round that is paired, or 0
	Started             int  // the last round that has a result, or 0
	Players             []Entrant
	Rounds              []RoundState
	Listed              []Listed
	Standings
}

// Entrant is a player, or a pair, as the list shows them.
type Entrant struct {
	SignIn
	ID, Shown, Presence string
	IsPresent           bool // in the open round
	CanRemove           bool
}

// RoundState is a round, and what can be done with it.
type RoundState struct {
	Scenario, Name string   // it has one of them, or neither
	Army, Size     int      // as it was chosen, and as it is played
	Cards          any      // of its mission
	Mission        []string // their names
	Stage          string   // of the cut
	Camps          [2]rules.Camp
	Asked          []rules.Asked
	Present        int
	Byes           []string
	Astray         []string // paired but gone, or present but not paired
	Unseated       []string // present, and not paired
	Late           []string // could play whoever has the bye
	IsPaired       bool
	CanPair        bool
	CanPairAgain   bool
}

// Listed is a penalty, an award or a prize.
type Listed struct {
	List, Player, Text string
	Value              any // what lifts it
}

// Desk gives the event as it stands.
func (e *Event) Desk() Desk {
	text := func(key string) string { return e.in.Key(key).Apart().Text() }
	d := Desk{
		ID: text("id"), Name: text("name"), Date: text("date"), Tables: e.tables, Minutes: e.minutes, AllPlayAll: e.allPlayAll, Doubles: e.doubles, Cut: e.cut,
		OwnRanking: !e.in.Key("ranking").Missing(), Open: e.openRound(), Current: e.lastPaired(), Standings: e.Standings(),
	}
	for i, p := range e.players {
		d.Players = append(d.Players, Entrant{p.SignIn, p.id, p.name, e.presenceOf(p), p.playsIn(d.Open), !e.hasTakenPart(i)})
	}
	cut := e.bracketOf(d.Current, d.Games)
	for i, r := range e.rounds {
		d.Rounds = append(d.Rounds, e.roundState(i+1, e.playing(cut, i+1)))
		if at := slices.IndexFunc(d.Bracket, func(stage Stage) bool { return stage.Round == i+1 }); at >= 0 {
			d.Rounds[i].Stage = d.Bracket[at].Name
		}
		if r.isStarted() {
			d.Started = i + 1
		}
	}
	entries := slices.Concat(record.List(e.in.Key("penalties").Value(), ""), record.List(e.in.Key("awards").Value(), ""))
	for i, a := range e.adjustments {
		list, sign := "awards", "+"
		if a.kind == GainPenalty {
			list, sign = "penalties", "−"
		}
		points := sign + e.lang.Number(max(a.points, -a.points)) + " " + e.figures[a.figure].Label.In(e.lang)
		d.Listed = append(d.Listed, Listed{list, e.players[a.player].id, labelled.Fill(e.lang, points, a.reason), entries[i]})
	}
	for i, prize := range e.prizes {
		d.Listed = append(d.Listed, Listed{"prizes", prize.Player, prize.Name, record.List(e.in.Key("prizes").Value(), "")[i]})
	}
	return d
}

func (e *Event) roundState(number int, inCut []int) RoundState {
	r := e.rounds[number-1]
	state := RoundState{
		Scenario: r.sheet.ID, Name: r.in.Key("name").Text(), Army: r.army, Size: r.size(), Cards: r.in.Key("cards").Value(), Camps: r.camps, Asked: e.asked(r),
		Present: len(e.present(number)), Byes: e.idsOf(r.byes), Late: e.idsOf(e.latecomers(number)),
		IsPaired: r.isPaired(), CanPair: e.lastPaired() == number-1, CanPairAgain: e.canPairAgain(number),
	}
	for _, deck := range r.sheet.Decks {
		for _, entry := range record.List(state.Cards, deck.ID) {
			if card := deck.Card(strings.ToLower(record.Text(entry, "card"))); card != nil && deck.Mission {
				state.Mission = append(state.Mission, card.Label.In(e.lang))
			}
		}
	}
	isSeated := map[int]bool{}
	for _, p := range r.seated() {
		isSeated[p] = true
	}
	for i, p := range e.players {
		if r.isPaired() && p.playsIn(number) != isSeated[i] && (isSeated[i] || !slices.Contains(inCut, i)) {
			state.Astray = append(state.Astray, p.id)
			if !isSeated[i] {
				state.Unseated = append(state.Unseated, p.id)
			}
		}
	}
	return state
}

// Grounds is what one table's result rests on, and what it takes to correct it.
type Grounds struct {
	Account *rules.Account `json:"account,omitempty"` // of a game that was scored from its facts
	Totals  any            // {CAMP: {NAME: value}}, as they were typed or scored
	Outcome string         // "winner CAMP" or "winner draw" for a referee's decision, "forfeit CAMP" or "forfeit both", or ""
	Notes   []string
	Game    any // for its calculator
	Seen    any // for the action that changes it
}

var (
	reasonText    = i18n.Text{FR: "Motif\u00a0: {0}", EN: "Reason: {0}"}
	correctedText = i18n.Text{FR: "Corrigé, était «\u00a0{0}\u00a0»\u00a0: {1}", EN: "Corrected from “{0}”: {1}"}
)

// Openings gives each game of a round as its sheet's QR code opens it.
func (e *Event) Openings(number int) (games []any) {
	for i := 0; number >= 1 && number <= len(e.rounds) && i < len(e.rounds[number-1].games); i++ {
		games = append(games, e.openingAt(number, e.rounds[number-1].games[i].table))
	}
	return games
}

func (e *Event) openingAt(number, table int) any {
	r := e.rounds[number-1]
	ids := e.idsAt(*r.at(table))
	origin := record.Object{"id": e.in.Key("id").Value(), "round": float64(number), "table": float64(table), "players": []any{ids[0], ids[1]}}
	return record.With(e.opening(r, ids), "event", origin)
}

// Grounds gives nil for a table that has no game.
func (e *Event) Grounds(number, table int) *Grounds {
	if number < 1 || number > len(e.rounds) || e.rounds[number-1].at(table) == nil {
		return nil
	}
	r := e.rounds[number-1]
	g := r.at(table)
	judged, in := e.judge(number, *g), g.in.Apart()
	grounds := &Grounds{Account: e.Score(number, table), Totals: in.Key("totals").Value(), Game: e.openingAt(number, table), Seen: seenOf(g)}
	for _, key := range []string{"winner", "forfeit"} {
		if who := in.Key(key).Text(); who != "" {
			grounds.Outcome = key + " " + fold.Text(who)
		}
	}
	if grounds.Account != nil {
		played := e.record(r, *g)
		grounds.Totals, grounds.Notes = r.sheet.AsTotals(played, r.camps, e.asked(r)), grounds.Account.Notes
		grounds.Game = record.With(record.With(played, "signed", nil), "event", record.At(grounds.Game, "event"))
	} else if judged.Why != "" {
		grounds.Notes = []string{judged.Why}
	}
	for _, camp := range r.camps { // version 1 had one name for any deciding figure
		if asked, path := e.asked(r), camp.ID+".headline"; len(asked) > 0 && record.At(grounds.Totals, camp.ID+"."+asked[0].ID) == nil {
			grounds.Totals = record.With(record.With(grounds.Totals, path, nil), camp.ID+"."+asked[0].ID, record.At(grounds.Totals, path))
		}
	}
	corrections := in.Key("corrections").List(rules.MaxEntries)
	for _, c := range corrections {
		grounds.Notes = append(grounds.Notes, correctedText.Fill(e.lang, c.Key("was").Text(), c.Key("reason").Text()))
	}
	if judged.Reason != "" && len(corrections) == 0 {
		grounds.Notes = append(grounds.Notes, reasonText.Fill(e.lang, judged.Reason))
	}
	if judged.remark != "" {
		grounds.Notes = append(grounds.Notes, judged.remark)
	}
	return grounds
}
