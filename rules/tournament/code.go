package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// A result can come from a player's phone, as the game that its calculator holds.

// Coded is what a code would record.
type Coded struct {
	About      string    // its table and its players
	Ways       []Reading // two when the code does not say who played which side
	Doubts     []string  // what the organiser must see first
	Remark     string
	IsRecorded bool
	Corrects   bool // so it needs a reason
}

// Reading is one way to record a code.
type Reading struct {
	Action  Action
	Sides   string // who played what
	Verdict string
}

var (
	notFromSheet = i18n.Fault{Code: "no_table", FR: "Cette partie n’a pas été ouverte avec le code QR d’une feuille de ronde. Lisez son code depuis le résultat de sa table, ou saisissez ses totaux.", EN: "This game was not opened with the QR code on a round sheet. Read its code from its table’s result, or type its totals."}
	otherEvent   = i18n.Fault{Code: "other_event", FR: "Ce code vient d’un autre tournoi.", EN: "This code is from another tournament."}
	otherRound   = i18n.Fault{Code: "other_round", FR: "Ce code est celui de la ronde {0}, pas de la ronde {1}.", EN: "This code is for round {0}, not round {1}."}
	otherTable   = i18n.Fault{Code: "other_table", FR: "Ce code est celui de la table {0}, pas de la table {1}.", EN: "This code is for table {0}, not table {1}."}
	noGame       = i18n.Fault{Code: "no_game", FR: "La ronde {0} n’a pas de partie à la table {1}.", EN: "Round {0} has no game at table {1}."}
	otherSheet   = i18n.Fault{Code: "other_scenario", FR: "Ce code n’est pas celui du scénario de la ronde.", EN: "This code is not for the round’s scenario."}
	otherSides   = i18n.Fault{Code: "other_sides", FR: "Cette partie est comptée avec d’autres camps que ceux de la ronde ({0} et {1}). Corrigez «\u00a0Camps en jeu\u00a0» sur le téléphone.", EN: "This game is scored with other sides than the round’s ({0} and {1}). Correct “Sides in play” on the phone."}

	otherNames   = i18n.Text{FR: "Le code nomme {0}, mais cette table est {1}.", EN: "The code names {0}, but this table is {1}."}
	whoWasWho    = i18n.Text{FR: "Le code ne dit pas qui a joué quel camp.", EN: "The code does not say who played which side."}
	otherSize    = i18n.Text{FR: "La partie est comptée au format {0}, et la ronde est à {1}.", EN: "The game is scored at army size {0}, and the round is at {1}."}
	otherMission = i18n.Text{FR: "La partie n’a pas les cartes fixées pour la ronde.", EN: "The game does not have the cards that were fixed for the round."}
	otherResult  = i18n.Text{FR: "Cette table a déjà un autre résultat\u00a0: {0}.", EN: "This table already has a different result: {0}."}
	differsIn    = i18n.Text{FR: "{0}\u00a0: {1} enregistré, {2} dans ce code.", EN: "{0}: {1} is recorded, and this code has {2}."}
	sidesChanged = i18n.Text{FR: "Les joueurs ont joué les camps dans l’autre ordre, et la table suit.", EN: "The players had the sides the other way round, and the table follows."}
	otherRelease = i18n.Text{FR: "Le téléphone, qui a une autre version du site, a compté ces faits autrement. Le compte d’ici fait foi\u00a0: prévenez les joueurs.", EN: "The phone has another release of the site, and scored these facts differently. The desk’s score stands: tell the players."}
)

// ReadCode says what a phone's game would record. round and table are those that the desk is waiting for, or 0.
func (e *Event) ReadCode(code any, round, table int) (Coded, *i18n.Refusal) {
	number, g, refusal := e.tableOf(code, round, table)
	if refusal != nil {
		return Coded{}, refusal
	}
	r := e.rounds[number-1]
	if refusal := e.checkSheet(r, code); refusal != nil {
		return Coded{}, refusal
	}
	names := e.players[g.players[0]].name + " – " + e.players[g.players[1]].name
	coded := Coded{About: e.placeOf(number, g.table) + " (" + names + ")", Corrects: g.hasResult()}
	report := record.With(reportOf(code), "facts", record.Object{})
	if facts := record.Members(code, "facts"); facts != nil {
		report = record.With(report, "facts", facts)
	}
	ways, doubt := e.sidesIn(r, *g, code, names)
	coded.IsRecorded = record.Equal(report, reportOf(g.in.Value())) && slices.Contains(ways, false)
	var after *Event
	for _, reversed := range ways {
		a := Action{Do: "result", Round: number, Table: g.table, Value: report, Seen: seenOf(g), Reversed: reversed, Reason: "?"}
		applied, refusal := e.Apply(a)
		if refusal != nil {
			refusal.Message = labelled.Fill(e.lang, coded.About, refusal.Message)
			return Coded{}, refusal
		}
		after, _ = Read(applied.Event, e.sheets, e.lang)
		now := *after.rounds[number-1].at(g.table)
		sides := labelled.Fill(e.lang, r.camps[0].Label.In(e.lang), e.players[now.players[0]].name)
		a.Reason = ""
		coded.Ways = append(coded.Ways, Reading{a, sides, after.judge(number, now).Verdict})
	}
	coded.Doubts = slices.DeleteFunc(append(e.doubtsOn(r, code), doubt), func(doubt string) bool { return doubt == "" })
	if g.hasResult() {
		coded.Doubts = append(append(coded.Doubts, otherResult.Fill(e.lang, e.judge(number, *g).Verdict)), e.differences(after, number, g.table)...)
	}
	if len(ways) == 1 && ways[0] {
		coded.Remark = sidesChanged.In(e.lang)
	}
	if claimed, own := record.At(code, "event.scored"), r.sheet.Claim(code); claimed != nil && !record.Equal(claimed, own) {
		coded.Remark = otherRelease.In(e.lang)
	}
	return coded, nil
}

// tableOf finds a code's game by its players, who may have been moved since their sheet was printed.
func (e *Event) tableOf(code any, round, table int) (int, *game, *i18n.Refusal) {
	origin := rules.NewInput(code, e.lang).Key("event")
	number, own := origin.Key("round").Whole(round, 1, rules.MaxNumber), origin.Key("table").Whole(table, 1, rules.MaxNumber)
	refuse := func(f i18n.Fault, a, b int) (int, *game, *i18n.Refusal) {
		return 0, nil, f.Refuse(e.lang, "", strconv.Itoa(a), strconv.Itoa(b))
	}
	switch id := origin.Key("id"); {
	case number == 0 || own == 0:
		return refuse(notFromSheet, 0, 0)
	case !id.Missing() && id.Value() != e.in.Key("id").Value():
		return refuse(otherEvent, 0, 0)
	case number != cmp.Or(round, number):
		return refuse(otherRound, number, round)
	case number > len(e.rounds):
		return refuse(noGame, number, own)
	}
	r := e.rounds[number-1]
	g, players := r.at(own), e.playersIn(code)
	if moved := r.gameOf(players[0]); moved != nil && pairOf(moved.players) == pairOf(players) {
		g = moved
	}
	if g == nil {
		return refuse(noGame, number, own)
	}
	if g.table != cmp.Or(table, g.table) {
		return refuse(otherTable, g.table, table)
	}
	return number, g, nil
}

func (e *Event) playersIn(code any) [2]int {
	return [2]int{e.find(record.Text(code, "event.players.0")), e.find(record.Text(code, "event.players.1"))}
}

func (e *Event) checkSheet(r round, code any) *i18n.Refusal {
	if id := strings.ToLower(record.Text(code, "scenario")); r.sheet == anyGame || id != r.sheet.ID && !slices.Contains(r.sheet.Aliases, id) {
		return otherSheet.Refuse(e.lang, "")
	}
	opening := r.sheet.Opening(r.camps, 0)
	paths := []string{"teams"}
	for _, side := range r.sheet.Sides {
		paths = append(paths, "absent."+side.ID)
	}
	for _, path := range paths {
		if (record.At(code, path) == true) != (record.At(opening, path) == true) {
			return otherSides.Refuse(e.lang, "", r.camps[0].Label.In(e.lang), r.camps[1].Label.In(e.lang))
		}
	}
	if result, refusal := r.sheet.Score(code, e.lang); refusal == nil && result.State == rules.StateSecret {
		return notOver.Refuse(e.lang, "", result.Verdict+".")
	}
	return nil
}

// sidesIn gives whether the table's players had the sides in reverse, or both answers when the code does not say.
// The names go first: players who change sides at the table correct those.
func (e *Event) sidesIn(r round, g game, code any, ours string) (reversed []bool, doubt string) {
	var names []string
	var fits [2]int // names that fit as the table has them, and in reverse
	for i, camp := range r.camps {
		name := record.Text(code, "names."+camp.Sides[0])
		names = append(names, name)
		for k, p := range g.players {
			if own := e.players[p]; name != "" && slices.Contains([]string{fold.Name(own.name), fold.Name(own.Name), fold.Name(own.Partner)}, fold.Name(name)) {
				fits[(i+k)%2]++
			}
		}
	}
	players := e.playersIn(code)
	isKnown := pairOf(players) == pairOf(g.players)
	switch {
	case fits[0] != fits[1] && (max(fits[0], fits[1]) == 2 || isKnown):
		return []bool{fits[1] > fits[0]}, ""
	case isKnown:
		return []bool{players != g.players}, ""
	case names[0]+names[1] == "":
		return []bool{false, true}, whoWasWho.In(e.lang)
	}
	return []bool{fits[1] > fits[0], fits[1] <= fits[0]}, otherNames.Fill(e.lang, strings.Join(names, " – "), ours)
}

func (e *Event) doubtsOn(r round, code any) (doubts []string) {
	if f := r.sheet.ArmyFact(); f != nil {
		if size := rules.NewInput(code, e.lang).Key("facts").Key(f.ID).Whole(int(f.Default), 0, rules.MaxNumber); size != r.size() {
			doubts = append(doubts, otherSize.Fill(e.lang, strconv.Itoa(size), strconv.Itoa(r.size())))
		}
	}
	for _, deck := range r.in.Key("cards").Keys() {
		for _, fixed := range record.List(r.in.Key("cards").Key(deck).Value(), "") {
			if !slices.ContainsFunc(record.List(code, "cards."+deck), func(own any) bool { return record.At(own, "card") == record.At(fixed, "card") }) {
				return append(doubts, otherMission.In(e.lang))
			}
		}
	}
	return doubts
}

// differences names the entries in which a new result departs from the one that is recorded.
func (e *Event) differences(after *Event, number, table int) (said []string) {
	const mostSaid = 8
	was, now := e.entriesAt(number, table), after.entriesAt(number, table)
	for _, entry := range now {
		at := slices.IndexFunc(was, func(other [2]string) bool { return other[0] == entry[0] })
		if at >= 0 && was[at][1] != entry[1] && len(said) < mostSaid {
			said = append(said, differsIn.Fill(e.lang, entry[0], was[at][1], entry[1]))
		}
	}
	return said
}

// entriesAt gives a game's entries in words, or its totals when those are all that it has.
func (e *Event) entriesAt(number, table int) (entries [][2]string) {
	r := e.rounds[number-1]
	g := *r.at(table)
	if !g.in.Key("facts").Missing() {
		entries = r.sheet.Entries(e.record(r, g), e.lang)
	}
	totals := e.judge(number, g).totals
	for _, asked := range e.asked(r) {
		for i, p := range g.players {
			entry := [2]string{asked.Label.In(e.lang) + " (" + e.players[p].name + ")", e.lang.Number(totals[asked.ID][i])}
			if _, known := totals[asked.ID]; known && !slices.Contains(entries, entry) {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}
