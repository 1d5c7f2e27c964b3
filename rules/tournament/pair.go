package tournament

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
)

// Pairing is an event with one more round paired.
type Pairing struct {
	Event   any      `json:"event"` // the file, with nothing else changed
	Round   int      `json:"round"`
	Remarks []string `json:"remarks"`
}

var (
	allPaired     = rules.Fault{Code: "all_paired", FR: "Toutes les rondes sont appariées. Ajoutez-en une, sans «\u00a0games\u00a0».", EN: "Every round is paired. Add one, with no “games”."}
	nobodyPresent = rules.Fault{Code: "nobody_present", FR: "Aucun joueur n’est présent à la ronde {0}.", EN: "No player is present in round {0}."}

	rematchText   = rules.Text{FR: "{0} et {1} se sont déjà rencontrés\u00a0: aucun appariement n’a moins de revanches.", EN: "{0} and {1} have already met: no pairing has fewer rematches."}
	fewTablesText = rules.Text{FR: "Cette ronde demande {0} tables, et le tournoi en a {1}.", EN: "This round needs {0} tables, and the event has {1}."}
	waitingText   = rules.Text{FR: "Parties sans résultat dans les rondes précédentes\u00a0: {0}. Elles ne comptent pas dans cet appariement.", EN: "Games of earlier rounds with no result: {0}. They do not count in this pairing."}
)

// seeker is a player who needs a game.
type seeker struct {
	player int
	rank   int
	points float64 // the first figure
}

// Pair pairs the first round that has no games.
func (e *Event) Pair() (Pairing, *rules.Refusal) {
	at := slices.IndexFunc(e.rounds, func(r round) bool { return !r.isPaired() })
	if at < 0 {
		return Pairing{}, allPaired.Refuse(e.lang, "rounds")
	}
	before := e.standingsAfter(at)
	if refusal := before.Refusal(); refusal != nil {
		return Pairing{}, refusal
	}
	seekers := e.seekers(at+1, before)
	if len(seekers) == 0 {
		return Pairing{}, nobodyPresent.Refuse(e.lang, "players", strconv.Itoa(at+1))
	}
	past := e.history()
	pairs, bye := e.choosePairs(at+1, seekers, past)
	tables := past.seat(pairs, e.tables)

	pairing := Pairing{Round: at + 1, Remarks: e.remarksOn(pairs, past, before)}
	games, sides := []any{}, sidesOf(e.rounds[at].sheet)
	order := upTo(len(pairs))
	slices.SortFunc(order, func(a, b int) int { return tables[a] - tables[b] })
	for _, i := range order {
		pair := past.takeSides(pairs[i])
		games = append(games, map[string]any{
			"table":   float64(tables[i]),
			"players": map[string]any{sides[0]: e.players[pair[0].player].id, sides[1]: e.players[pair[1].player].id},
			"why":     e.why(at+1, pair, past),
		})
	}
	pairing.Event = e.withRound(at, games, bye)
	return pairing, nil
}

// seekers gives those present, best first. The seed orders those who are level, anew in each round.
func (e *Event) seekers(round int, before Standings) (seekers []seeker) {
	for _, row := range before.Rows {
		if p := e.find(row.Player); e.players[p].playsIn(round) {
			seekers = append(seekers, seeker{p, row.Rank, row.Figures[0]})
		}
	}
	slices.SortFunc(seekers, func(a, b seeker) int {
		return cmp.Or(a.rank-b.rank, cmp.Compare(e.lot(round, a.player), e.lot(round, b.player)))
	})
	return seekers
}

// lot is SplitMix64, written out so that no release of Go can change a pairing.
func (e *Event) lot(round, player int) uint64 {
	mix := func(z uint64) uint64 {
		z += 0x9e3779b97f4a7c15
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return z ^ z>>31
	}
	return mix(mix(mix(e.seed)+uint64(round)) + uint64(player))
}

// choosePairs gives the pairs, best first, and the player who has the bye, or none.
func (e *Event) choosePairs(round int, seekers []seeker, past history) (pairs [][2]seeker, bye int) {
	gap := e.gapOf(round, seekers)
	costOf := func(a, b int) cost {
		if b == len(seekers) {
			return e.byeCost(round, seekers, a, past)
		}
		times, apart := past.met[pairOf([2]int{seekers[a].player, seekers[b].player})], b-a
		// A third meeting is worse than any distance in the standings.
		nearness := max(times-1, 0)*maxPlayers*maxPlayers*maxPlayers + apart*apart
		return cost{aimNoRematch: int64(min(times, 1)), aimCloseScores: gap(seekers[a], seekers[b]), aimCloseRanks: int64(nearness)}
	}
	bye = none
	for a, b := range match(len(seekers)+len(seekers)%2, costOf) {
		if b == len(seekers) {
			bye = seekers[a].player
		} else if a < b {
			pairs = append(pairs, [2]seeker{seekers[a], seekers[b]})
		}
	}
	return pairs, bye
}

func (e *Event) byeCost(round int, seekers []seeker, at int, past history) cost {
	s := seekers[at]
	byes := int64(past.byes[s.player] * maxPlayers)
	switch {
	case e.allPlayAll:
		return cost{aimFairBye: byes, aimCloseScores: e.offRota(round, s.player, len(e.players))}
	case round == 1:
		return cost{aimFairBye: byes + int64(len(seekers)-1-at)}
	}
	return cost{aimFairBye: byes + int64(maxPlayers-s.rank)}
}

// gapOf gives the cost of a pair on aimCloseScores.
func (e *Event) gapOf(round int, seekers []seeker) func(a, b seeker) int64 {
	if e.allPlayAll {
		return func(a, b seeker) int64 { return e.offRota(round, a.player, b.player) }
	}
	if round == 1 {
		return func(a, b seeker) int64 { return count(e.areClubmates(a.player, b.player)) }
	}
	// Gaps are in thousandths of a point, unless their squares would then overflow.
	const widest = 1 << 24
	scale := min(1000, widest/(seekers[0].points-seekers[len(seekers)-1].points))
	return func(a, b seeker) int64 {
		gap := int64(math.Round((a.points - b.points) * scale))
		return gap * gap
	}
}

func (e *Event) areClubmates(a, b int) bool {
	return e.players[a].club != "" && e.players[a].club == e.players[b].club
}

// offRota is 0 for two players that the circle method pairs in a round. With an odd number, the last seat is the bye.
func (e *Event) offRota(round, a, b int) int64 {
	last := len(e.players) + len(e.players)%2 - 1
	if max(a, b) == last {
		a, b = min(a, b), min(a, b)
	}
	return count((a+b)%last != (round-1)%last)
}

func count(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// why keeps what a pair was made on, as later corrections change the standings.
func (e *Event) why(round int, pair [2]seeker, past history) map[string]any {
	why, players := map[string]any{}, [2]int{pair[0].player, pair[1].player}
	switch {
	case e.allPlayAll:
		why["by"] = "rota"
	case round == 1:
		why["by"] = "lot"
	default:
		why["by"] = "standings"
		why["ranks"] = []any{float64(pair[0].rank), float64(pair[1].rank)}
		why["points"] = []any{pair[0].points, pair[1].points}
	}
	if why["by"] == "lot" && e.areClubmates(players[0], players[1]) {
		why["clubmates"] = true
	}
	if past.met[pairOf(players)] > 0 {
		why["rematch"] = true
	}
	return why
}

func (e *Event) remarksOn(pairs [][2]seeker, past history, before Standings) []string {
	remarks := slices.Clone(e.remarks)
	for _, pair := range pairs {
		if a, b := pair[0].player, pair[1].player; past.met[pairOf([2]int{a, b})] > 0 {
			remarks = append(remarks, rematchText.Fill(e.lang, e.players[a].name, e.players[b].name))
		}
	}
	if e.tables > 0 && len(pairs) > e.tables {
		remarks = append(remarks, fewTablesText.Fill(e.lang, strconv.Itoa(len(pairs)), strconv.Itoa(e.tables)))
	}
	waiting := slices.DeleteFunc(slices.Clone(before.Games), func(g Game) bool { return g.Status != StatusPlaying })
	if len(waiting) > 0 && !e.allPlayAll {
		remarks = append(remarks, waitingText.Fill(e.lang, strconv.Itoa(len(waiting))))
	}
	return remarks
}

// withRound copies as much of the file as it changes.
func (e *Event) withRound(at int, games []any, bye int) map[string]any {
	rounds := slices.Clone(rules.NewInput(e.file, e.lang).Key("rounds").Value().([]any))
	paired := withKey(rounds[at].(map[string]any), "games", games)
	if bye != none {
		paired = withKey(paired, "bye", e.players[bye].id)
	}
	rounds[at] = paired
	return withKey(e.file, "rounds", rounds)
}

func withKey(object map[string]any, key string, value any) map[string]any {
	changed := maps.Clone(object)
	maps.DeleteFunc(changed, func(other string, _ any) bool { return strings.EqualFold(other, key) })
	changed[key] = value
	return changed
}
