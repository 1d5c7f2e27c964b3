package tournament

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

const (
	version      = 2
	maxPlayers   = 512
	maxRounds    = 30
	maxTables    = maxPlayers / 2
	maxMinutes   = 1440
	usualMinutes = 120
)

// Sheets gives a scenario's sheet by its id, or nil.
type Sheets func(scenario string) *rules.Sheet

// Event is a checked event file.
type Event struct {
	file        map[string]any
	in          rules.Input
	sheets      Sheets
	lang        i18n.Lang
	version     int
	seed        uint64
	tables      int // 0 for as many as there are games
	minutes     int
	allPlayAll  bool
	doubles     bool
	cut         Cut
	players     []player
	byID        map[string]int
	rounds      []round
	adjustments []adjustment
	prizes      []Prize
	figures     []rules.RankingFigure // all that the event can rank on
	ranking     []int                 // those that it does, in order
	remarks     []string
}

// SignIn is what is known of an entry: one player or, in doubles, two.
type SignIn struct {
	Name    string `json:"name"`
	First   string `json:"first_name,omitempty"`
	Last    string `json:"last_name,omitempty"`
	Partner string `json:"partner,omitempty"`
	Club    string `json:"club,omitempty"`
	Army    string `json:"army,omitempty"`
}

type player struct {
	SignIn
	id, name, club string // the name as it is shown, and the club as it is compared
	from, until    int
	away           []int
}

func (p player) playsIn(round int) bool {
	return p.from <= round && round <= p.until && !slices.Contains(p.away, round)
}

// adjustment is a penalty or an award.
type adjustment struct {
	kind           string
	player, figure int
	points         float64 // less than 0 for a penalty
	reason         string
}

// Prize is a title that the organiser gives, such as best painted army.
type Prize struct{ Name, Player string }

var (
	sameID       = i18n.Fault{Code: "same_player", FR: "Deux joueurs ont l’identifiant «\u00a0{0}\u00a0».", EN: "Two players have the id “{0}”."}
	noPlayer     = i18n.Fault{Code: "unknown_player", FR: "Aucun joueur n’a l’identifiant «\u00a0{0}\u00a0».", EN: "No player has the id “{0}”."}
	notADate     = i18n.Fault{Code: "not_a_date", FR: "Une date s’écrit année-mois-jour, comme 2026-03-14.", EN: "A date is written year-month-day, as in 2026-03-14."}
	strayKeyText = i18n.Text{FR: "La clé «\u00a0{0}\u00a0» est inconnue\u00a0: elle est gardée, mais ne compte pas.", EN: "The key “{0}” is unknown: it is kept, but has no effect."}
)

// Read checks an event file. A game whose result is at fault does not stop it: [Event.Standings] reports that.
func Read(file any, sheets Sheets, lang i18n.Lang) (*Event, *i18n.Refusal) {
	e := &Event{file: record.Members(file, ""), sheets: sheets, lang: lang, byID: map[string]int{}}
	in := e.object(rules.NewInput(file, lang).Required(), "version", "id", "name", "date", "seed", "tables", "system", "minutes", "doubles", "cut", "exported",
		"players", "rounds", "ranking", "penalties", "awards", "prizes")
	e.in, e.version = in, in.Version(version)
	in.Key("name").Text()
	if date := in.Key("date").Text(); date != "" && !isDate(date) {
		in.Key("date").Refuse(notADate)
	}
	const largestSeed = 1<<53 - 1
	e.seed = uint64(int64(in.Key("seed").Number(0, -largestSeed, largestSeed)))
	e.tables, e.minutes = in.Key("tables").Whole(0, 1, maxTables), in.Key("minutes").Apart().Whole(usualMinutes, 1, maxMinutes)
	e.allPlayAll = in.Key("system").Choice("swiss", "all_play_all") == 1
	e.doubles = in.Key("doubles").Flag()
	if cut := in.Key("cut"); !cut.Missing() {
		e.object(cut, "after", "size")
		e.cut = Cut{cut.Key("after").Required().Whole(1, 1, maxRounds), cut.Key("size").Required().Whole(2, 2, maxCut)}
	}
	for _, entry := range in.Key("players").List(maxPlayers) {
		e.readPlayer(entry)
	}
	for _, entry := range in.Key("rounds").List(maxRounds) {
		e.readRound(entry)
	}
	if in.Refusal() != nil {
		return nil, in.Refusal()
	}
	e.readRanking(in.Key("ranking"))
	e.readAdjustments(in.Key("penalties"), GainPenalty, -1)
	e.readAdjustments(in.Key("awards"), GainAward, 1)
	for _, entry := range in.Key("prizes").List(maxPlayers) {
		if p := e.readPlayerID(e.object(entry, "name", "player").Key("player")); p != none {
			e.prizes = append(e.prizes, Prize{entry.Key("name").Required().Text(), e.players[p].id})
		}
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
	e.object(in, "id", "name", "first_name", "last_name", "partner", "club", "army", "from", "until", "away")
	text := func(key string) string { return in.Key(key).Text() }
	p := player{id: in.Key("id").Required().Text(), SignIn: SignIn{text("name"), text("first_name"), text("last_name"), text("partner"), text("club"), text("army")}}
	p.Name = cmp.Or(p.Name, strings.TrimSpace(p.First+" "+p.Last), p.id)
	p.name, p.club = p.shown(), fold.Name(p.Club)
	if e.find(p.id) != none {
		in.Key("id").Refuse(sameID, p.id)
	}
	p.from = in.Key("from").Whole(1, 1, rules.MaxNumber)
	p.until = in.Key("until").Whole(maxRounds+1, 0, rules.MaxNumber)
	for _, missed := range in.Key("away").List(maxRounds) {
		p.away = append(p.away, missed.Whole(0, 1, maxRounds))
	}
	e.byID[strings.ToLower(p.id)] = len(e.players)
	e.players = append(e.players, p)
}

func (s SignIn) shown() string {
	if s.Partner != "" {
		return s.Name + " & " + s.Partner
	}
	return s.Name
}

func (e *Event) find(id string) int {
	if found, known := e.byID[strings.ToLower(id)]; known {
		return found
	}
	return none
}

func (e *Event) readPlayerID(in rules.Input) int {
	found := e.find(in.Required().Text())
	if found == none {
		in.Refuse(noPlayer, in.Text())
	}
	return found
}

func (e *Event) idsOf(players []int) []string {
	ids := make([]string, len(players))
	for i, p := range players {
		ids[i] = e.players[p].id
	}
	return ids
}

func (e *Event) readAdjustments(list rules.Input, kind string, sign float64) {
	for _, in := range list.List(maxPlayers) {
		e.object(in, "player", "figure", "points", "reason")
		figure := in.Key("figure").Choice(e.figureIDs()...)
		if figure == none {
			figure = e.ranking[0]
		}
		points := sign * in.Key("points").Required().Number(0, 0, rules.MaxNumber)
		e.adjustments = append(e.adjustments, adjustment{kind, e.readPlayerID(in.Key("player")), figure, points, in.Key("reason").Text()})
	}
}

// present gives those who play in a round.
func (e *Event) present(round int) (players []int) {
	for i, p := range e.players {
		if p.playsIn(round) {
			players = append(players, i)
		}
	}
	return players
}
