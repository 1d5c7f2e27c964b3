package tournament

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type object = map[string]any

var duel = &rules.Sheet{Sides: []rules.Side{{ID: "a"}, {ID: "b"}}}

func onlyDuel(string) *rules.Sheet { return duel }

func read(t *testing.T, file any) *Event {
	t.Helper()
	event, refusal := Read(file, onlyDuel, i18n.English)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return event
}

func newEvent(seed, players, rounds int) object {
	file := object{"version": 1.0, "seed": float64(seed), "players": []any{}, "rounds": []any{}}
	for i := range players {
		file["players"] = append(file["players"].([]any), object{"id": fmt.Sprint("p", i)})
	}
	for range rounds {
		file["rounds"] = append(file["rounds"].([]any), object{"scenario": "club/duel"})
	}
	return file
}

func item(file object, list string, i int) object { return file[list].([]any)[i].(object) }

// play pairs the next round and types a result for each table.
func play(t *testing.T, file object, random *rand.Rand) (object, Pairing) {
	t.Helper()
	pairing, refusal := read(t, file).Pair()
	if refusal != nil {
		t.Fatal(refusal)
	}
	file = pairing.Event.(object)
	for _, game := range item(file, "rounds", pairing.Round-1)["games"].([]any) {
		game.(object)["totals"] = object{"a": object{"headline": float64(random.IntN(3))}, "b": object{"headline": float64(random.IntN(3))}}
	}
	return file, pairing
}

// referee judges a pairing by the aims as they are written, with none of the costs that the matching uses.
type referee struct {
	event   *Event
	round   int
	rows    map[int]Row
	present []int
}

func newReferee(event *Event, round int) referee {
	r := referee{event: event, round: round, rows: map[int]Row{}}
	for _, row := range event.Standings().Rows {
		r.rows[event.find(row.Player)] = row
	}
	for i, p := range event.players {
		if p.from <= round && round <= p.until {
			r.present = append(r.present, i)
		}
	}
	return r
}

func (r referee) earlier() []round { return r.event.rounds[:r.round-1] }

// marks gives the rematches, the earlier byes and the rank of who has the bye, and the fourth aim.
func (r referee) marks(pairs [][2]int, bye int) []float64 {
	marks := make([]float64, 4)
	for _, pair := range pairs {
		isSame := func(g game) bool { return pairOf(g.players) == pairOf(pair) }
		if slices.ContainsFunc(r.earlier(), func(past round) bool { return slices.ContainsFunc(past.games, isSame) }) {
			marks[0]++
		}
		gap := r.rows[pair[0]].Figures[0] - r.rows[pair[1]].Figures[0]
		marks[3] += gap * gap
		if club := r.event.players[pair[0]].club; r.round == 1 && club != "" && club == r.event.players[pair[1]].club {
			marks[3]++
		}
	}
	for _, past := range r.earlier() {
		if bye != none && slices.Contains(past.byes, bye) {
			marks[1]++
		}
	}
	marks[2] = -float64(r.rows[bye].Rank)
	return marks
}

// best tries every way of pairing those who are left.
func (r referee) best(left []int, pairs [][2]int, bye int) (best []float64) {
	if len(left) == 0 {
		return r.marks(pairs, bye)
	}
	for i, other := range left {
		var marks []float64
		rest := slices.Delete(slices.Clone(left), i, i+1)
		if len(left)%2 == 1 {
			marks = r.best(rest, pairs, other)
		} else if i > 0 {
			marks = r.best(rest[1:], append(pairs, [2]int{left[0], other}), bye)
		}
		if marks != nil && (best == nil || slices.Compare(marks, best) < 0) {
			best = marks
		}
	}
	return best
}

func (r referee) repeats(pair [2]int, table int) (players int) {
	for _, p := range pair {
		satThere := func(g game) bool { return g.table == table && slices.Contains(g.players[:], p) }
		if slices.ContainsFunc(r.earlier(), func(past round) bool { return slices.ContainsFunc(past.games, satThere) }) {
			players++
		}
	}
	return players
}

func (r referee) fewestRepeats(pairs [][2]int, tables []int) int {
	if len(pairs) == 0 {
		return 0
	}
	fewest := maxPlayers
	for i, table := range tables {
		rest := slices.Delete(slices.Clone(tables), i, i+1)
		fewest = min(fewest, r.repeats(pairs[0], table)+r.fewestRepeats(pairs[1:], rest))
	}
	return fewest
}

func (r referee) check(t *testing.T, paired round) {
	t.Helper()
	var pairs [][2]int
	seated, repeats := []int{}, 0
	for _, g := range paired.games {
		pairs, seated = append(pairs, g.players), append(seated, g.players[:]...)
		repeats += r.repeats(g.players, g.table)
	}
	seated = append(seated, paired.byes...)
	bye := append(paired.byes, none)[0]
	slices.Sort(seated)
	if !slices.Equal(seated, r.present) {
		t.Fatalf("round %d seats %v of %v", r.round, seated, r.present)
	}
	got, want := r.marks(pairs, bye), r.best(r.present, nil, none)
	if r.round == 1 && bye != none { // the bye is drawn before clubs are looked at
		want = r.best(slices.DeleteFunc(slices.Clone(r.present), func(p int) bool { return p == bye }), nil, bye)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("round %d has the marks %v, and the best pairing %v", r.round, got, want)
	}
	tables := upTo(max(r.event.tables, len(pairs)) + 1)[1:]
	if fewest := r.fewestRepeats(pairs, tables); repeats != fewest {
		t.Fatalf("round %d sends %d players back to a table, where %d would do", r.round, repeats, fewest)
	}
}

// The events have late players, drops just after a result, and more rounds than opponents.
func TestEachAimIsMetAsWellAsByExhaustiveSearch(t *testing.T) {
	for seed := range 300 {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		players, rounds := 2+random.IntN(8), 2+random.IntN(6)
		file := newEvent(seed, players, rounds)
		file["tables"] = float64(1 + random.IntN(6))
		for i := range players {
			item(file, "players", i)["club"] = []string{"", "Lyon", "LYON", "Metz"}[random.IntN(4)]
			if key := []string{"from", "until", "", "", "", ""}[random.IntN(6)]; key != "" && i > 0 {
				item(file, "players", i)[key] = float64(1 + random.IntN(rounds))
			}
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			for round := 1; round <= rounds; round++ {
				planned := file["rounds"].([]any)
				file["rounds"] = planned[:round] // with later rounds, a pairing looks ahead
				judge := newReferee(read(t, file), round)
				file, _ = play(t, file, random)
				file["rounds"] = append(file["rounds"].([]any), planned[round:]...)
				judge.check(t, read(t, file).rounds[round-1])
			}
		})
	}
}

func TestTheLastPlayerLeftHasAByeAndNobodyIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	file := newEvent(1, 4, 3)
	for i, until := range []float64{1, 1, 2, 1} {
		item(file, "players", i)["until"] = until
	}
	file, _ = play(t, file, random)
	file, _ = play(t, file, random)
	if bye := item(file, "rounds", 1)["bye"]; bye != "p2" {
		t.Errorf("the bye goes to %v", bye)
	}
	if _, refusal := read(t, file).Pair(); refusal == nil || refusal.Code != "nobody_present" {
		t.Errorf("an empty round gives %v", refusal)
	}
}

func TestARematchIsSaidAndSidesAlternate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	file, _ := play(t, withoutScenario(1, 2, 2), random)
	file, pairing := play(t, file, random)
	if len(pairing.Remarks) != 1 || !strings.Contains(pairing.Remarks[0], "have already met") {
		t.Errorf("the remarks are %q", pairing.Remarks)
	}
	if rounds := read(t, file).rounds; rounds[0].games[0].players[0] != rounds[1].games[0].players[1] {
		t.Error("a player has the same side twice")
	}
}

func TestNeighboursMeetWhenPointsAreLevel(t *testing.T) {
	file := newEvent(1, 8, 2)
	var games []any
	for i := range 4 {
		games = append(games, object{
			"players": object{"a": fmt.Sprint("p", i), "b": fmt.Sprint("p", 7-i)},
			"totals":  object{"a": object{"headline": float64(9 - i)}},
		})
	}
	item(file, "rounds", 0)["games"] = games
	file, _ = play(t, file, rand.New(rand.NewPCG(1, 1)))
	for _, g := range read(t, file).rounds[1].games {
		if g.players[0]/2 != g.players[1]/2 {
			t.Errorf("places %v meet", g.players)
		}
	}
}

func TestAllPlayAllMeetsEveryoneOnce(t *testing.T) {
	for players := 2; players <= 12; players++ {
		rounds := players - 1 + players%2
		file := newEvent(players, players, rounds)
		file["system"] = "all_play_all"
		for range rounds {
			file, _ = play(t, file, rand.New(rand.NewPCG(1, 1)))
		}
		past := read(t, file).history(rounds)
		if len(past.met) != players*(players-1)/2 || slices.Max(past.byes) != players%2 {
			t.Errorf("%d players make %d pairs, with byes %v", players, len(past.met), past.byes)
		}
	}
}

func TestTheSeedAloneDecidesTheDraw(t *testing.T) {
	draw := func(seed int) string {
		pairing, _ := read(t, newEvent(seed, 15, 1)).Pair()
		text, _ := json.Marshal(pairing.Event.(object)["rounds"])
		return string(text)
	}
	if first := draw(7); first != draw(7) || first == draw(8) {
		t.Error("the draw does not follow the seed")
	}
}

func FuzzEvent(f *testing.F) {
	f.Add(`{"version":1,"tables":2,"players":[{"id":"x"},{"id":"y","until":1},{"id":"z","away":[2]}],
		"ranking":[{"figure":"difference","bye":1}],"penalties":[{"player":"x","points":1}],
		"rounds":[{"scenario":"d","bye":"z","games":[{"players":{"a":"x","b":"y"},"forfeit":"a"}]},{"scenario":"d"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var file any
		if json.Unmarshal([]byte(text), &file) != nil {
			return
		}
		event, refusal := Read(file, onlyDuel, i18n.English)
		if refusal != nil {
			return
		}
		event.Standings()
		if pairing, refusal := event.Pair(); refusal == nil {
			read(t, pairing.Event)
		}
	})
}
