package tournament

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Pairing is an event with one more round paired.
type Pairing struct {
	Event   any      `json:"event"` // the file, with nothing else changed
	Round   int      `json:"round"`
	Remarks []string `json:"remarks"`
}

var (
	allPaired     = i18n.Fault{Code: "all_paired", FR: "Toutes les rondes sont appariées. Ajoutez-en une, sans «\u00a0games\u00a0».", EN: "Every round is paired. Add one, with no “games”."}
	nobodyPresent = i18n.Fault{Code: "nobody_present", FR: "Aucun joueur n’est présent à la ronde {0}.", EN: "No player is present in round {0}."}

	rematchText   = i18n.Text{FR: "{0} et {1} se sont déjà rencontrés\u00a0: aucun appariement n’a moins de revanches.", EN: "{0} and {1} have already met: no pairing has fewer rematches."}
	fewTablesText = i18n.Text{FR: "Cette ronde demande {0} tables, et le tournoi en a {1}.", EN: "This round needs {0} tables, and the event has {1}."}
	waitingText   = i18n.Text{FR: "Parties sans résultat dans les rondes précédentes\u00a0: {0}. Elles ne comptent pas dans cet appariement.", EN: "Games of earlier rounds with no result: {0}. They do not count in this pairing."}
)

// seeker is a player who needs a game.
type seeker struct {
	player int
	rank   int
	points float64 // the first figure
}

// Pair pairs the first round that has no games.
func (e *Event) Pair() (Pairing, *i18n.Refusal) {
	at := slices.IndexFunc(e.rounds, func(r round) bool { return !r.isPaired() })
	if at < 0 {
		return Pairing{}, allPaired.Refuse(e.lang, "rounds")
	}
	before := e.standingsAfter(at)
	if refusal := before.Refusal(); refusal != nil {
		return Pairing{}, refusal
	}
	number, seekers, past := at+1, e.seekers(at+1, before), e.history(len(e.rounds))
	if len(seekers) == 0 {
		return Pairing{}, nobodyPresent.Refuse(e.lang, "players", strconv.Itoa(number))
	}
	cut := e.bracketOf(number, before.Games)
	inCut := e.playing(cut, number)
	isAwaited := func(g Game) bool { return g.Status == StatusPlaying }
	if slices.Contains(inCut, pending) || inCut != nil && at == e.cut.After && slices.ContainsFunc(before.Games, isAwaited) {
		return Pairing{}, cutWaits.Refuse(e.lang, "rounds", strconv.Itoa(at))
	}
	matches := matchesOf(inCut, seekers)
	others, byes := e.choosePairs(number, slices.DeleteFunc(seekers, func(s seeker) bool { return slices.Contains(inCut, s.player) }), past)
	pairs := append(matches, others...)
	tables, paired := past.seat(pairs, e.tables), e.byeKeys(byes)

	games, camps := []any{}, e.rounds[at].camps
	order := upTo(len(pairs))
	slices.SortFunc(order, func(a, b int) int { return tables[a] - tables[b] })
	for _, i := range order {
		pair := past.takeSides(pairs[i])
		games = append(games, map[string]any{
			"table":   float64(tables[i]),
			"players": map[string]any{camps[0].ID: e.players[pair[0].player].id, camps[1].ID: e.players[pair[1].player].id},
			"why":     e.why(number, pair, past, i < len(matches)),
		})
	}
	paired["games"] = games
	for i := 0; inCut != nil && at == e.cut.After && i < len(cut.seeds); i++ {
		paired["seeds"] = record.Added(paired["seeds"], "", e.players[cut.seeds[i]].id)
	}
	return Pairing{Event: e.withRound(at, paired), Round: number, Remarks: e.remarksOn(pairs, len(matches), past, before)}, nil
}

// matchesOf gives the games of the cut that both players are there for.
func matchesOf(inCut []int, seekers []seeker) (pairs [][2]seeker) {
	for match := range slices.Chunk(inCut, 2) {
		both := slices.DeleteFunc(slices.Clone(seekers), func(s seeker) bool { return !slices.Contains(match, s.player) })
		if len(both) == 2 {
			pairs = append(pairs, [2]seeker(both))
		}
	}
	return pairs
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

// choosePairs gives the pairs, best first, and the players who have a bye.
func (e *Event) choosePairs(round int, seekers []seeker, past history) (pairs [][2]seeker, byes []int) {
	if len(seekers) == 0 {
		return nil, nil
	}
	if e.allPlayAll {
		if pairs, byes, holds := e.rota(round, seekers, past); holds {
			return pairs, byes
		}
	}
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
	mates := match(len(seekers)+len(seekers)%2, costOf)
	if later := e.futureOf(round, seekers, past); later != nil {
		mates = later.lookAhead(seekers, mates, costOf)
	}
	for a, b := range mates {
		if b == len(seekers) {
			byes = []int{seekers[a].player}
		} else if a < b {
			pairs = append(pairs, [2]seeker{seekers[a], seekers[b]})
		}
	}
	return pairs, byes
}

func (e *Event) byeCost(round int, seekers []seeker, at int, past history) cost {
	s := seekers[at]
	byes := int64(past.byes[s.player] * maxPlayers)
	if round == 1 {
		return cost{aimFairBye: byes + int64(len(seekers)-1-at)}
	}
	return cost{aimFairBye: byes + int64(maxPlayers-s.rank)}
}

// gapOf gives the cost of a pair on aimCloseScores.
func (e *Event) gapOf(round int, seekers []seeker) func(a, b seeker) int64 {
	if round == 1 {
		return func(a, b seeker) int64 { return int64(count(e.areClubmates(a.player, b.player))) }
	}
	// Gaps are in thousandths of a point, unless their squares would then overflow.
	const widest = 1 << 24
	byPoints := func(a, b seeker) int { return cmp.Compare(a.points, b.points) }
	scale := min(1000, widest/(slices.MaxFunc(seekers, byPoints).points-slices.MinFunc(seekers, byPoints).points))
	return func(a, b seeker) int64 {
		gap := int64(math.Round((a.points - b.points) * scale))
		return gap * gap
	}
}

func (e *Event) areClubmates(a, b int) bool {
	return e.players[a].club != "" && e.players[a].club == e.players[b].club
}

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func (e *Event) remarksOn(pairs [][2]seeker, inCut int, past history, before Standings) []string {
	remarks := slices.Clone(before.Remarks)
	for _, pair := range pairs[inCut:] {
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
func (e *Event) withRound(at int, members record.Object) map[string]any {
	rounds := slices.Clone(record.List(e.in.Key("rounds").Value(), ""))
	paired := record.Members(rounds[at], "")
	for key, value := range members {
		if value != nil {
			paired = withKey(paired, key, value)
		}
	}
	rounds[at] = paired
	return withKey(e.file, "rounds", rounds)
}

func withKey(object map[string]any, key string, value any) map[string]any {
	changed := map[string]any{}
	maps.Copy(changed, object)
	maps.DeleteFunc(changed, func(other string, _ any) bool { return strings.EqualFold(other, key) })
	changed[key] = value
	return changed
}
