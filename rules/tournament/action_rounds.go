package tournament

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// The actions on a round. A game that has a result stays as it is, unless that result is corrected.

var (
	roundHasResult = i18n.Fault{Code: "round_started", FR: "Cette ronde a déjà un résultat\u00a0: son scénario et sa mission ne changent plus.", EN: "This round already has a result, so its scenario and its mission cannot change."}
	tableHasResult = i18n.Fault{Code: "table_done", FR: "La table {0} a déjà un résultat.", EN: "Table {0} already has a result."}
	cutIsFixed     = i18n.Fault{Code: "cut_fixed", FR: "Le tableau de la phase finale décide de cette partie.", EN: "The bracket decides who plays this game."}

	secondBye  = i18n.Text{FR: "{0} a déjà eu une exemption, ou une victoire par forfait.", EN: "{0} has already had a bye, or a win by forfeit."}
	metAlready = i18n.Text{FR: "{0} et {1} se sont déjà rencontrés.", EN: "{0} and {1} have already met."}
	reprint    = i18n.Text{FR: "Réimprimez les feuilles des tables qui ont changé.", EN: "Print the sheets of the tables that changed again."}
)

func (d *edit) planRound(number int, changed any) {
	if number < 1 || number > len(d.rounds)+1 {
		d.refuse(changedSince, "")
		return
	}
	path := record.Item("rounds", number-1)
	planned := record.At(d.now, path)
	if _, isChanged := record.Members(changed, "")["scenario"]; isChanged {
		planned = record.With(planned, "cards", nil)
	}
	for _, key := range record.Keys(changed, "") {
		planned = record.With(planned, key, blankless(record.At(changed, key)))
	}
	if planned == nil {
		planned = record.Object{} // a round with nothing to say of it is still a round
	}
	d.put(path, planned)
	unpaired, refusal := Read(record.With(record.With(d.now, path+".games", []any{}), "ranking", nil), d.sheets, d.lang)
	if d.pass(refusal); refusal != nil {
		return
	}
	now := unpaired.rounds[number-1]
	if _, refusal := now.sheet.Score(unpaired.opening(now, [2]string{}), d.lang); refusal != nil {
		if now.sheet.Fact(refusal.Fact) != nil {
			refusal.Fact = "army"
		}
		d.pass(refusal)
	}
	if number > len(d.rounds) {
		return
	}
	before := d.rounds[number-1]
	if before.isStarted() && (before.sheet != now.sheet || !record.Equal(before.in.Key("cards").Value(), now.in.Key("cards").Value())) {
		d.refuse(roundHasResult, "scenario")
	}
	for _, g := range before.games {
		d.seat(now, g.in.Path(), g.players)
	}
}

func (d *edit) seat(r round, path string, players [2]int) {
	d.put(path+".players", record.Object{r.camps[0].ID: d.players[players[0]].id, r.camps[1].ID: d.players[players[1]].id})
}

// canPairAgain reports whether nothing rests on a round's pairing yet.
func (e *Event) canPairAgain(number int) bool {
	return e.lastPaired() == number && !e.rounds[number-1].isStarted()
}

func (d *edit) changeRound(r round, a Action) {
	switch a.Do {
	case "remove_round":
		if r.isPaired() {
			d.refuse(changedSince, "")
		}
		d.now = record.Removed(d.now, "rounds", a.Round-1)
	case "pair", "pair_again":
		d.pair(r, a.Round, a.Do == "pair_again")
	case "swap":
		d.swap(r, a.Round, d.find(a.Player), d.find(a.Other))
	case "move":
		d.move(r, a)
	case "late_game":
		d.lateGame(r, a.Round, d.find(a.Player))
	default:
		d.report(r, a)
	}
}

func (d *edit) pair(r round, number int, again bool) {
	if again && !d.canPairAgain(number) || !again && d.lastPaired() != number-1 {
		d.refuse(changedSince, "")
		return
	}
	if again {
		d.putAll(r.in.Path()+".", record.Object{"bye": nil, "byes": nil, "seeds": nil})
		d.put(r.in.Path()+".games", []any{})
		d.put("seed", float64(int64(d.seed)+1))
	}
	if unpaired := d.reread(); unpaired != nil {
		pairing, refusal := unpaired.Pair()
		d.pass(refusal)
		d.now, d.said = pairing.Event, pairing.Remarks
	}
}

func (d *edit) swap(r round, number, first, second int) {
	if first == none || second == none {
		d.refuse(changedSince, "")
		return
	}
	other := func(p int) int {
		if p == first || p == second {
			return first + second - p
		}
		return p
	}
	past := d.history(number - 1)
	for _, g := range r.games {
		players := [2]int{other(g.players[0]), other(g.players[1])}
		isSamePair := pairOf(players) == pairOf(g.players)
		switch {
		case players == g.players:
			continue
		case g.hasResult():
			d.refuse(tableHasResult, "", strconv.Itoa(g.table))
		case !isSamePair && g.in.Key("why").Key("by").Value() == "cut":
			d.refuse(cutIsFixed, "")
		case !isSamePair && past.met[pairOf(players)] > 0:
			d.said = append(d.said, metAlready.Fill(d.lang, d.players[players[0]].name, d.players[players[1]].name))
		}
		d.seat(r, g.in.Path(), players)
		if !isSamePair || g.in.Key("why").Key("by").Value() != "cut" {
			d.put(g.in.Path()+".why", byHand)
		}
	}
	byes := make([]int, len(r.byes))
	for i, p := range r.byes {
		if byes[i] = other(p); byes[i] != p && past.byes[byes[i]] > 0 {
			d.said = append(d.said, secondBye.Fill(d.lang, d.players[byes[i]].name))
		}
	}
	d.putAll(r.in.Path()+".", d.byeKeys(byes))
	d.said = append(d.said, reprint.In(d.lang))
}

// byeKeys writes a round's byes. Only an all-play-all that players have left has more than one.
func (e *Event) byeKeys(byes []int) record.Object {
	keys := record.Object{"bye": nil, "byes": nil}
	for i, id := range e.idsOf(byes) {
		if i == 0 {
			keys["bye"] = id
		} else {
			keys["byes"] = record.Added(keys["byes"], "", id)
		}
	}
	return keys
}

func (d *edit) move(r round, a Action) {
	in := rules.NewInput(record.Object{"to": a.To}, d.lang)
	to := in.Key("to").Required().Whole(1, 1, rules.MaxNumber)
	d.pass(in.Refusal())
	moved, displaced := r.at(a.Table), r.at(to)
	if moved == nil {
		d.refuse(changedSince, "")
		return
	}
	for g, table := range map[*game]int{moved: to, displaced: a.Table} {
		if g == nil {
			continue
		}
		if g.hasResult() {
			d.refuse(tableHasResult, "to", strconv.Itoa(g.table))
		}
		d.put(g.in.Path()+".table", float64(table))
	}
}

// latecomers gives those who could still play whoever has the bye.
func (e *Event) latecomers(number int) []int {
	r := e.rounds[number-1]
	if len(r.byes) == 0 || e.lastPaired() != number {
		return nil
	}
	seated := append(r.seated(), e.playing(e.bracketOf(number, e.swissAfter(number).Games), number)...)
	return slices.DeleteFunc(e.present(number+1), func(p int) bool { return slices.Contains(seated, p) })
}

func (d *edit) lateGame(r round, number, late int) {
	if !slices.Contains(d.latecomers(number), late) {
		d.refuse(changedSince, "")
		return
	}
	table, path := 1, record.Item(r.in.Path()+".games", len(r.games))
	for r.at(table) != nil {
		table++
	}
	if !d.players[late].playsIn(number) {
		d.bringBack(late, number)
	}
	d.put(path, record.Object{"table": float64(table), "why": byHand})
	d.seat(r, path, [2]int{r.byes[0], late})
	d.putAll(r.in.Path()+".", d.byeKeys(r.byes[1:]))
}

// reportOf gives the members of a game that make its result.
func reportOf(game any) (report any) {
	for _, key := range reportKeys {
		report = record.With(report, key, record.At(game, key))
	}
	return report
}

// seenOf gives what must not have changed between the organiser's look at a table and their action on it.
func seenOf(g *game) any {
	return record.With(reportOf(g.in.Value()), "players", g.in.Key("players").Value())
}

// report records a result. Replacing one needs a reason.
func (d *edit) report(r round, a Action) {
	g, report := r.at(a.Table), reportOf(a.Value)
	if g == nil {
		d.refuse(changedSince, "")
		return
	}
	if record.Equal(reportOf(g.in.Value()), report) && !a.Reversed {
		return
	}
	if !record.Equal(seenOf(g), a.Seen) {
		d.refuse(changedSince, "")
	}
	d.needTotals(r, report)
	path := g.in.Path()
	if g.hasResult() {
		d.now = record.Added(d.now, path+".corrections", record.Object{"was": d.judge(a.Round, *g).Verdict, "reason": a.Reason})
	}
	for _, key := range reportKeys {
		d.put(path+"."+key, record.At(report, key))
	}
	if a.Reversed {
		d.seat(r, path, [2]int{g.players[1], g.players[0]})
	}
	if a.Reason != "" {
		d.put(path+".reason", a.Reason)
	} else if g.hasResult() || record.At(report, "forfeit") != nil {
		d.refuse(isNeeded, "reason")
	}
}

// needTotals takes no blank for a 0.
func (d *edit) needTotals(r round, report any) {
	for _, asked := range d.asked(r) {
		for _, camp := range r.camps {
			isFigure := !asked.Setting && (asked.Kind == rules.KindCount || asked.Kind == rules.KindNumber)
			if in := rules.NewInput(report, d.lang).Key("totals"); !in.Missing() && isFigure && in.Key(camp.ID).Key(asked.ID).Missing() {
				d.refuse(isNeeded, "totals."+camp.ID+"."+asked.ID)
			}
		}
	}
}
