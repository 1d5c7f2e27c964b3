package tournament

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// recordKeys are the members of an event's game that go to the scenario's sheet as they are, and reportKeys all that
// make its result.
var (
	recordKeys = []string{"facts", "cards", "first", "round", "overrides", "override_lines", "referee_note"}
	reportKeys = append([]string{"totals", "winner", "forfeit", "as_version_1"}, recordKeys...)
)

// Game is one table of one round, as it stands.
type Game struct {
	Round    int           `json:"round"` // from 1
	Table    int           `json:"table"`
	Players  [2]string     `json:"players"`
	Status   string        `json:"status"`
	Winner   string        `json:"winner"` // a player, or ""
	Headline [2]float64    `json:"headline"`
	Verdict  string        `json:"verdict"`           // all of that in words
	Why      string        `json:"why,omitempty"`     // by the scenario's rule
	Pairing  string        `json:"pairing,omitempty"` // why these two meet
	Rematch  bool          `json:"rematch,omitempty"`
	Reason   string        `json:"reason,omitempty"` // for a forfeit or a correction
	Refusal  *i18n.Refusal `json:"refusal,omitempty"`

	totals  rules.Totals // nil unless it was played out
	forfeit [2]bool
	remark  string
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
	twoResults = i18n.Fault{Code: "two_results", FR: "Une partie a des faits, des totaux ou un forfait, pas plusieurs.", EN: "A game has facts, totals or a forfeit, not several."}
	notOver    = i18n.Fault{Code: "undecided", FR: "D’après ces faits, la partie n’est pas finie. {0}", EN: "By these facts, the game is not over. {0}"}

	labelled    = i18n.Text{FR: "{0}\u00a0: {1}", EN: "{0}: {1}"}
	placeText   = i18n.Text{FR: "Ronde {0}, table {1}", EN: "Round {0}, table {1}"}
	playingText = i18n.Text{FR: "En cours", EN: "Playing"}
	refusedText = i18n.Text{FR: "À corriger\u00a0: {0}", EN: "To correct: {0}"}
	winnerText  = i18n.Text{FR: "victoire\u00a0: {0}", EN: "winner: {0}"}
	drawText    = i18n.Text{FR: "égalité", EN: "draw"}
	forfeitText = i18n.Text{FR: "Forfait, {0}", EN: "Forfeit, {0}"}
	bothForfeit = i18n.Text{FR: "Double forfait", EN: "Both forfeit"}
	refereeText = i18n.Text{FR: "{0}, avec décision de l’arbitre", EN: "{0}, with a referee’s decision"}
	keptWinner  = i18n.Text{FR: "{0}\u00a0: le résultat saisi est gardé ({1}), mais le scénario dit autrement. {2}", EN: "{0}: the result that was typed is kept ({1}), but the scenario disagrees. {2}"}
)

func (e *Event) placeOf(round, table int) string {
	return placeText.Fill(e.lang, strconv.Itoa(round), strconv.Itoa(table))
}

func (e *Event) judge(number int, g game) Game {
	r := e.rounds[number-1]
	judged := Game{Round: number, Table: g.table, Players: e.idsAt(g), Status: StatusPlaying}
	in := g.in.Apart()
	judged.Reason = in.Key("reason").Text()
	var result rules.Result
	switch given := g.kinds(); {
	case len(given) == 0:
	case len(given) > 1:
		in.Refuse(twoResults)
	case given[0] == "facts":
		judged.Status = StatusScored
		result, judged.totals = e.rate(r, g, in)
	case given[0] == "totals":
		judged.Status = StatusTyped
		result, judged.totals, judged.remark = e.judgeTotals(r, g, in)
	default:
		const first, second, both = 0, 1, 2
		who := in.Key("forfeit").Choice(r.camps[first].ID, r.camps[second].ID, "both")
		judged.Status, judged.forfeit = StatusForfeit, [2]bool{who == first || who == both, who == second || who == both}
	}
	judged.Refusal = in.Refusal()
	if judged.Refusal != nil {
		judged.Status, judged.totals, judged.forfeit = StatusRefused, nil, [2]bool{}
	}
	judged.Headline, judged.Why = judged.totals["headline"], result.Why
	for side, id := range judged.Players {
		if judged.totals["won"][side] == 1 || judged.forfeit[1-side] && !judged.forfeit[side] {
			judged.Winner = id
		}
	}
	judged.Verdict = e.verdictOf(judged, r.sheet)
	if result.Overridden && judged.Refusal == nil {
		judged.Verdict = refereeText.Fill(e.lang, judged.Verdict)
	}
	if judged.remark != "" {
		judged.remark = keptWinner.Fill(e.lang, e.placeOf(number, g.table), judged.Verdict, judged.remark)
	}
	return judged
}

func (e *Event) verdictOf(g Game, sheet *rules.Sheet) string {
	who := drawText.In(e.lang)
	if g.Winner != "" {
		who = winnerText.Fill(e.lang, e.players[e.find(g.Winner)].name)
	}
	switch {
	case g.Status == StatusPlaying:
		return playingText.In(e.lang)
	case g.Refusal != nil:
		return refusedText.Fill(e.lang, g.Refusal.Message)
	case g.Status == StatusForfeit && g.Winner == "":
		return bothForfeit.In(e.lang)
	case g.Status == StatusForfeit:
		return forfeitText.Fill(e.lang, who)
	case sheet.Headline == nil && g.Headline == [2]float64{}:
		return who
	}
	return e.lang.Number(g.Headline[0]) + " – " + e.lang.Number(g.Headline[1]) + ", " + who
}

func (e *Event) rate(r round, g game, in rules.Input) (rules.Result, rules.Totals) {
	result, totals, refusal := r.sheet.Rate(e.record(r, g), e.lang)
	switch {
	case refusal != nil:
		at := in.Key("facts")
		if key, _, _ := strings.Cut(refusal.Fact, "."); slices.Contains(recordKeys, key) {
			at = in
		}
		at.Pass(refusal)
	case totals == nil:
		in.Key("facts").Refuse(notOver, result.Why)
	}
	return result, totals
}

// record gives a game as its scenario's sheet reads it. A game that the desk holds is over, so it counts as signed.
func (e *Event) record(r round, g game) any {
	game := e.opening(r, e.idsAt(g))
	for _, key := range recordKeys {
		own := g.in.Key(key)
		if record.At(game, key) == nil || record.Members(own.Value(), "") == nil && !own.Missing() {
			game = record.With(game, key, own.Value())
			continue
		}
		for _, name := range own.Keys() {
			game = record.With(game, key+"."+name, own.Key(name).Value())
		}
	}
	for _, side := range slices.Concat(r.camps[0].Sides, r.camps[1].Sides) {
		game = record.With(game, "signed."+side, true)
	}
	return record.With(game, "played", true)
}

// Score gives the lines of the game at a table of a round, or nil when it has no sound facts.
func (e *Event) Score(round, table int) *rules.Account {
	if round < 1 || round > len(e.rounds) {
		return nil
	}
	r := e.rounds[round-1]
	if g := r.at(table); g != nil && !g.in.Key("facts").Missing() {
		if account, refusal := r.sheet.Explain(e.record(r, *g), e.lang); refusal == nil {
			return &account
		}
	}
	return nil
}

// judgeTotals lets the scenario's steps decide, unless a referee names the winner. Totals that were typed in version 1
// keep the winner that they had, and disagreement then says what the scenario makes of them.
func (e *Event) judgeTotals(r round, g game, in rules.Input) (result rules.Result, totals rules.Totals, disagreement string) {
	isOld, typed := e.version == 1 || in.Key("as_version_1").Flag(), in.Key("totals")
	if isOld {
		typed = typed.Apart()
	}
	result, totals = r.sheet.Judge(rules.Typed{Game: e.opening(r, e.idsAt(g)), Camps: r.camps, Totals: typed, Army: r.size()}, e.lang)
	winner := in.Key("winner").Choice(r.camps[0].ID, r.camps[1].ID, "draw")
	if isOld {
		kept := totalsOfVersion1(r, in.Key("totals"))
		if refusal := typed.Refusal(); refusal != nil {
			disagreement = refusal.Message
		} else if winner == none && kept["won"] != totals["won"] {
			disagreement = result.Why
		}
		if totals = kept; disagreement != "" || winner != none {
			result = rules.Result{}
		}
	}
	if winner != none && totals != nil {
		if won := [2]float64{count(winner == 0), count(winner == 1)}; won != totals["won"] {
			result = rules.Result{Overridden: !isOld}
		}
		totals.Settle(winner == 0, winner == 1)
	}
	if first := e.firstSheet(); r.sheet == anyGame && totals != nil && first.Headline != nil && first.Headline.Track != "" {
		totals[first.Headline.Track] = totals["headline"] // so that it counts in that scenario's ranking
	}
	return result, totals, disagreement
}

// totalsOfVersion1 takes any figures, and gives the game to the larger headline.
func totalsOfVersion1(r round, typed rules.Input) rules.Totals {
	names, totals := []string{"headline"}, rules.Totals{}
	for _, track := range r.sheet.Tracks {
		names = append(names, track.ID)
	}
	for _, fact := range r.sheet.Facts {
		if fact.IsTotal() {
			names = append(names, fact.ID)
		}
	}
	typed.Object(r.camps[0].ID, r.camps[1].ID)
	for _, name := range names {
		read := func(camp rules.Camp) float64 {
			return typed.Key(camp.ID).Object(names...).Key(name).Number(0, -rules.MaxNumber, rules.MaxNumber)
		}
		totals[name] = [2]float64{read(r.camps[0]), read(r.camps[1])}
	}
	if r.sheet.Headline != nil && r.sheet.Headline.Track != "" {
		totals["headline"] = totals[r.sheet.Headline.Track]
	}
	totals.Settle(totals["headline"][0] > totals["headline"][1], totals["headline"][1] > totals["headline"][0])
	return totals
}

// asked gives what the desk asks of a round's games.
func (e *Event) asked(r round) []rules.Asked {
	var ranked []string
	if ranking := e.firstSheet().Ranking; ranking != nil {
		ranked = ranking.Reads
	}
	asked := r.sheet.Asked(ranked)
	if r.sheet == anyGame {
		asked[0].ID = "headline"
	}
	return asked
}

// upgraded gives the file in the latest version. The totals that it would read otherwise are marked as they were.
func (e *Event) upgraded() any {
	var file any = e.file
	for _, r := range e.rounds {
		for _, g := range r.games {
			if e.version > 1 || g.in.Key("totals").Missing() {
				continue
			}
			in := g.in.Apart()
			_, now := r.sheet.Judge(rules.Typed{Game: e.opening(r, e.idsAt(g)), Camps: r.camps, Totals: in.Key("totals"), Army: r.size()}, e.lang)
			isAlike := in.Refusal() == nil
			for name, kept := range totalsOfVersion1(r, in.Key("totals")) {
				isAlike = isAlike && now[name] == kept
			}
			if !isAlike {
				file = record.With(file, g.in.Path()+".as_version_1", true)
			}
		}
	}
	return record.With(file, "version", float64(version))
}
