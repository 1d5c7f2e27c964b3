package tournament

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/scenarium-site/scenarium/rules"
)

const (
	version    = 1
	maxPlayers = 512
	maxRounds  = 30
	maxTables  = maxPlayers / 2
)

// Sheets gives a scenario's sheet by its id, or nil.
type Sheets func(scenario string) *rules.Sheet

// Event is a checked event file.
type Event struct {
	file       map[string]any
	lang       rules.Lang
	seed       uint64
	tables     int // 0 for as many as there are games
	allPlayAll bool
	players    []player
	rounds     []round
	penalties  []penalty
	figures    []rules.RankingFigure // all that the event can rank on
	ranking    []int                 // those that it does, in order
	remarks    []string
}

type player struct {
	id, name, club string
	from, until    int
	away           []int
}

func (p player) playsIn(round int) bool {
	return p.from <= round && round <= p.until && !slices.Contains(p.away, round)
}

type round struct {
	sheet *rules.Sheet
	army  int // 0 for the scenario's usual size
	bye   int // a player, or none
	games []game
}

func (r round) isPaired() bool { return len(r.games) > 0 || r.bye != none }

type game struct {
	table   int
	players [2]int
	in      rules.Input
}

type penalty struct {
	player, figure int
	points         float64
	reason         string
}

var (
	sameID       = rules.Fault{Code: "same_player", FR: "Deux joueurs ont l’identifiant «\u00a0{0}\u00a0».", EN: "Two players have the id “{0}”."}
	noPlayer     = rules.Fault{Code: "unknown_player", FR: "Aucun joueur n’a l’identifiant «\u00a0{0}\u00a0».", EN: "No player has the id “{0}”."}
	noScenario   = rules.Fault{Code: "unknown_scenario", FR: "Ce site n’a pas le scénario «\u00a0{0}\u00a0».", EN: "This site does not have the scenario “{0}”."}
	notForTwo    = rules.Fault{Code: "not_for_two", FR: "«\u00a0{0}\u00a0» ne se joue pas à deux.", EN: "“{0}” is not played by two."}
	playsTwice   = rules.Fault{Code: "plays_twice", FR: "{0} figure deux fois dans cette ronde.", EN: "{0} is in this round twice."}
	notADate     = rules.Fault{Code: "not_a_date", FR: "Une date s’écrit année-mois-jour, comme 2026-03-14.", EN: "A date is written year-month-day, as in 2026-03-14."}
	sameTable    = rules.Fault{Code: "same_table", FR: "Deux parties de cette ronde ont la table {0}.", EN: "Two games of this round have table {0}."}
	strayKeyText = rules.Text{FR: "La clé «\u00a0{0}\u00a0» est inconnue\u00a0: elle est gardée, mais ne compte pas.", EN: "The key “{0}” is unknown: it is kept, but has no effect."}
)

// Read checks an event file. A game whose result is at fault does not stop it: [Event.Standings] reports that.
func Read(file any, sheets Sheets, lang rules.Lang) (*Event, *rules.Refusal) {
	e := &Event{lang: lang}
	e.file, _ = file.(map[string]any)
	in := e.object(rules.NewInput(file, lang).Required(), "version", "id", "name", "date", "seed", "tables", "system", "minutes", "players", "rounds", "ranking", "penalties")
	in.Version(version)
	in.Key("name").Text()
	if date := in.Key("date").Text(); date != "" && !isDate(date) {
		in.Key("date").Refuse(notADate)
	}
	const largestSeed = 1<<53 - 1
	e.seed = uint64(int64(in.Key("seed").Number(0, -largestSeed, largestSeed)))
	e.tables = in.Key("tables").Whole(0, 1, maxTables)
	e.allPlayAll = in.Key("system").Choice("swiss", "all_play_all") == 1
	for _, entry := range in.Key("players").List(maxPlayers) {
		e.readPlayer(entry)
	}
	for _, entry := range in.Key("rounds").List(maxRounds) {
		e.readRound(entry, sheets)
	}
	if in.Refusal() != nil {
		return nil, in.Refusal()
	}
	e.readRanking(in.Key("ranking"))
	for _, entry := range in.Key("penalties").List(maxPlayers) {
		e.readPenalty(entry)
	}
	if in.Refusal() != nil {
		return nil, in.Refusal()
	}
	return e, nil
}

// isDate asks for the one form that sorts as text, which is how a league orders its events.
func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// object lets other tools keep their own keys in the file, and names them in case they are slips.
func (e *Event) object(in rules.Input, known ...string) rules.Input {
	keys := in.Keys()
	for _, key := range keys {
		if slices.Contains(known, key) {
			continue
		}
		if remark := strayKeyText.Fill(e.lang, key); !slices.Contains(e.remarks, remark) {
			e.remarks = append(e.remarks, remark)
		}
	}
	return in.Object(append(keys, known...)...)
}

func (e *Event) readPlayer(in rules.Input) {
	e.object(in, "id", "name", "club", "army", "from", "until", "away")
	p := player{id: in.Key("id").Required().Text(), name: in.Key("name").Text(), club: clubOf(in.Key("club").Text())}
	if p.name == "" {
		p.name = p.id
	}
	if e.find(p.id) != none {
		in.Key("id").Refuse(sameID, p.id)
	}
	in.Key("army").Text()
	p.from = in.Key("from").Whole(1, 1, rules.MaxNumber)
	p.until = in.Key("until").Whole(maxRounds, 0, rules.MaxNumber)
	for _, missed := range in.Key("away").List(maxRounds) {
		p.away = append(p.away, missed.Whole(0, 1, maxRounds))
	}
	e.players = append(e.players, p)
}

// plainLetters spares the browser Unicode's tables: a club is the same whatever its case, accents and spacing.
var plainLetters = strings.NewReplacer(
	"à", "a", "â", "a", "ä", "a", "ç", "c", "é", "e", "è", "e", "ê", "e", "ë", "e", "î", "i", "ï", "i", "ô", "o", "ö", "o",
	"ù", "u", "û", "u", "ü", "u", "ÿ", "y", "œ", "oe", "’", "'", "-", " ",
	"\u0300", "", "\u0301", "", "\u0302", "", "\u0308", "", "\u0327", "",
)

func clubOf(typed string) string {
	return strings.Join(strings.Fields(plainLetters.Replace(strings.ToLower(typed))), " ")
}

func (e *Event) find(id string) int {
	return slices.IndexFunc(e.players, func(p player) bool { return strings.EqualFold(p.id, id) })
}

func (e *Event) readPlayerID(in rules.Input) int {
	found := e.find(in.Required().Text())
	if found == none {
		in.Refuse(noPlayer, in.Text())
	}
	return found
}

func (e *Event) readRound(in rules.Input, sheets Sheets) {
	e.object(in, "scenario", "army", "bye", "games")
	scenario := strings.ToLower(in.Key("scenario").Required().Text())
	r := round{sheet: sheets(scenario), army: in.Key("army").Whole(0, 1, rules.MaxNumber), bye: none}
	if r.sheet == nil {
		in.Key("scenario").Refuse(noScenario, scenario)
		return
	}
	if len(r.sheet.Sides) != 2 && r.sheet.FewestSides != 2 {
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
	if !in.Key("bye").Missing() {
		r.bye = seat(in.Key("bye"))
	}
	sides := sidesOf(r.sheet)
	for i, entry := range in.Key("games").List(maxTables) {
		e.object(entry, slices.Concat(recordKeys, []string{"table", "players", "why", "totals", "winner", "forfeit", "reason", "corrections"})...)
		players := entry.Key("players").Required().Object(sides[:]...)
		g := game{table: entry.Key("table").Whole(i+1, 1, rules.MaxNumber), in: entry}
		g.players = [2]int{seat(players.Key(sides[0])), seat(players.Key(sides[1]))}
		if tables[g.table] {
			entry.Key("table").Refuse(sameTable, strconv.Itoa(g.table))
		}
		tables[g.table] = true
		r.games = append(r.games, g)
	}
	e.rounds = append(e.rounds, r)
}

func sidesOf(sheet *rules.Sheet) [2]string { return [2]string{sheet.Sides[0].ID, sheet.Sides[1].ID} }

func (e *Event) readPenalty(in rules.Input) {
	e.object(in, "player", "figure", "points", "reason")
	figure := in.Key("figure").Choice(e.figureIDs()...)
	if figure == none {
		figure = e.ranking[0]
	}
	e.penalties = append(e.penalties, penalty{
		player: e.readPlayerID(in.Key("player")), figure: figure,
		points: in.Key("points").Required().Number(0, 0, rules.MaxNumber), reason: in.Key("reason").Text(),
	})
}
