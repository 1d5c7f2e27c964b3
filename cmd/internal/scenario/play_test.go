package scenario

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// table is a game that is played by actions, as a calculator plays it.
type table struct {
	*testing.T
	sheet *rules.Sheet
	game  any
}

func sitDown(t *testing.T, sheet, game string) *table {
	t.Helper()
	s, problems := read(sheetOf(sheet))
	if problems != nil {
		t.Fatal(problems)
	}
	return (&table{T: t, sheet: s.Sheet}).with(game)
}

func relayNine(t *testing.T, name, game string) *table {
	t.Helper()
	files := sheetOf(fileText(t, "../../../content/relay-nine/"+name+"/scenario.yaml"))
	files["pack.yaml"] = sheetOf(fileText(t, "../../../content/relay-nine/pack.yaml"))["scenario.yaml"]
	s, _ := read(files)
	return (&table{T: t, sheet: s.Sheet}).with(game)
}

func fileText(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (t *table) with(game string) *table {
	t.Helper()
	t.game = nil
	if err := json.Unmarshal([]byte(game), &t.game); err != nil {
		t.Fatal(err)
	}
	return t
}

// do applies actions, and checks that each one can be undone.
func (t *table) do(actions ...rules.Action) {
	t.Helper()
	for _, action := range actions {
		applied, refusal := t.sheet.Apply(t.game, action, i18n.English)
		if refusal != nil {
			t.Fatalf("%+v: %v", action, refusal)
		}
		if undone := record.Changed(applied.Game, applied.Back); !record.Equal(undone, t.game) {
			t.Fatalf("undoing %+v gives %v, not %v", action, undone, t.game)
		}
		t.game = applied.Game
	}
}

func (t *table) refuses(action rules.Action) {
	t.Helper()
	if applied, refusal := t.sheet.Apply(t.game, action, i18n.English); refusal == nil {
		t.Errorf("%+v is accepted, and gives %v", action, applied.Game)
	}
}

// stands checks the deciding figures and the outcome, such as "3 1 a", or "refused".
func (t *table) stands(want string) {
	t.Helper()
	play, got := t.sheet.Play(t.game, i18n.English), "refused"
	if result := play.Result; result != nil {
		got = ""
		for _, player := range play.Verdict.Players {
			got += fmt.Sprint(result.Headline[player.ID], " ")
		}
		got += map[bool]string{true: strings.Join(result.Leaders, "+"), false: result.Outcome}[result.Outcome == "win"]
	}
	if got != want {
		t.Errorf("%v\n stands at %q, want %q (%v)", t.game, got, want, play.Refusal)
	}
}

func (t *table) onCard(do, deck string, index int) rules.Action {
	return rules.Action{Do: do, Deck: deck, Index: index, Card: record.Text(t.game, record.Item("cards."+deck, index)+".card")}
}

func set(path string, value any) rules.Action {
	return rules.Action{Do: "set", Path: path, Value: value}
}

func TestCardsPayOnceInTheirRoundAndWithinItsCap(t *testing.T) {
	game := sitDown(t, fileText(t, "testdata/errands.yaml"), "{}")
	const farms = `"facts": {"farms": [["a", "b"], ["a", "a"]]}`
	for cards, want := range map[string]string{
		``: "3 1 a",
		`{"card": "both", "side": "a", "drawn": 1}`:                                                                                          "3 1 a",
		`{"card": "both", "side": "a", "drawn": 1, "scored": 1}`:                                                                             "3 1 a",
		`{"card": "both", "side": "a", "drawn": 1, "scored": 2}`:                                                                             "6 1 a",
		`{"card": "forage", "side": "b", "drawn": 1, "scored": 1, "facts": {"sacks": 3}}`:                                                    "3 5 b",
		`{"card": "scout", "side": "b", "drawn": 1, "scored": 1}, {"card": "scout", "side": "b", "drawn": 2, "scored": 2}`:                   "3 3 draw",
		`{"card": "both", "side": "a", "drawn": 1}, {"card": "both", "side": "a", "drawn": 2}`:                                               "refused",
		`{"card": "both", "side": "a", "drawn": 2, "scored": 1}`:                                                                             "refused",
		`{"card": "both", "side": "a", "drawn": 1, "scored": 2, "discarded": 2}`:                                                             "refused",
		`{"card": "lost", "side": "a", "drawn": 1}`:                                                                                          "refused",
		`{"card": "both", "side": "a", "drawn": 1}, {"card": "scout", "side": "a", "drawn": 1}, {"card": "forage", "side": "a", "drawn": 1}`: "refused",
	} {
		game.with(`{` + farms + `, "cards": {"weather": [{"card": "fair"}], "jobs": [` + cards + `]}}`).stands(want)
	}
	game.with(`{` + farms + `, "cards": {"weather": [{"card": "foul"}]}}`).stands("3 0 a")
	game.with(`{` + farms + `}`).stands("0 0 undecided")
}

func TestADrawGivesNoCardThatIsOutAndIsTheSameAfterUndo(t *testing.T) {
	game := sitDown(t, fileText(t, "testdata/errands.yaml"), "{}")
	hands := map[string]bool{}
	for seed := range 20 {
		draw := rules.Action{Do: "draw", Deck: "jobs", Side: "a", Seed: fmt.Sprint(seed)}
		game.with("{}").do(draw)
		first := game.game
		game.with("{}").do(draw)
		if !record.Equal(first, game.game) {
			t.Errorf("seed %d drew %v, then %v", seed, first, game.game)
		}
		hands[fmt.Sprint(first)] = true
		game.do(game.onCard("discard_card", "jobs", 0), game.onCard("score_card", "jobs", 1), rules.Action{Do: "round", Round: 2}, draw)
		counts := map[string]int{}
		for _, held := range record.List(game.game, "cards.jobs") {
			counts[record.Text(held, "card")]++
		}
		if fmt.Sprint(counts) != "map[both:1 forage:1 scout:2]" {
			t.Errorf("seed %d went through the deck as %v", seed, counts)
		}
	}
	if len(hands) < 4 {
		t.Errorf("20 shuffles gave only %d hands", len(hands))
	}
}

func TestAMissionIsRedrawnOnlyAsOftenAsItsDeckAllows(t *testing.T) {
	game := sitDown(t, fileText(t, "testdata/errands.yaml"), "{}")
	game.do(rules.Action{Do: "choose", Deck: "weather", Card: "fair"})
	game.do(game.onCard("redraw", "weather", 0))
	if card := record.Text(game.game, "cards.weather.0.card"); card != "foul" {
		t.Errorf("the second card is %q", card)
	}
	game.refuses(game.onCard("redraw", "weather", 0))
}

func TestEachSideVetoesOneCardBeforeTheDraw(t *testing.T) {
	const sheet = "facts: {hill: {kind: control, label: Hill}}\nscore: [{per: held(hill), text: Hill}]\n" +
		"decks: {sky: {label: Sky, take: 1, vetoes: 1, cards: {sun: {label: Sun}, fog: {label: Fog}, hail: {label: Hail}}}}"
	veto := func(side, card string) rules.Action {
		return rules.Action{Do: "veto", Deck: "sky", Side: side, Card: card}
	}
	for seed := range 20 {
		game := sitDown(t, sheet, "{}")
		game.do(veto("a", "sun"))
		game.refuses(veto("a", "fog"))
		game.refuses(veto("b", "sun"))
		game.refuses(rules.Action{Do: "choose", Deck: "sky", Card: "sun"})
		game.do(veto("b", "hail"), rules.Action{Do: "draw", Deck: "sky", Seed: fmt.Sprint(seed)})
		if card := record.Text(game.game, "cards.sky.0.card"); card != "fog" {
			t.Fatalf("seed %d draws %q", seed, card)
		}
	}
	late := sitDown(t, sheet, `{"cards": {"sky": [{"card": "sun"}]}}`)
	late.refuses(veto("b", "fog"))
}

func TestWhatAPublicDeckOffersDoesNotGiveASecretCardAway(t *testing.T) {
	const sheet = "facts: {hill: {kind: control, label: Hill}}\nscore: [{per: held(hill), text: Hill}]\ndecks:\n" +
		"  sky: {label: Sky, take: 1, vetoes: 1, cards: {sun: {label: Sun}, fog: {label: Fog}}}\n" +
		"  plot: {label: Plot, take: 1, each: true, secret: true, cards: {spy: {label: Spy}, thief: {label: Thief, not_with: sky.sun}}}"
	choose := func(deck, side, card string) rules.Action {
		return rules.Action{Do: "choose", Deck: deck, Side: side, Card: card}
	}
	for seed := range 20 {
		game := sitDown(t, sheet, "{}")
		game.do(choose("plot", "a", "thief"))
		if left := game.sheet.Play(game.game, i18n.English).Position.Decks[0].Left; len(left) != 2 {
			t.Fatalf("the sky offers only %q", left)
		}
		game.refuses(choose("sky", "", "sun"))
		game.do(rules.Action{Do: "draw", Seed: fmt.Sprint(seed)})
		if card := record.Text(game.game, "cards.sky.0.card"); card != "fog" {
			t.Fatalf("seed %d draws %q", seed, card)
		}
	}
}

func TestASideAloneShowsItsTotalOnce(t *testing.T) {
	for game, want := range map[string]string{`{"absent": {"kilo": true, "lima": true}}`: "vp ground mission", `{"teams": true}`: " ground mission vp"} {
		table := relayNine(t, "dead-drop", game)
		var tracks []string
		for _, score := range table.sheet.Play(table.game, i18n.English).Verdict.Players[0].Scores {
			tracks = append(tracks, score.Track)
		}
		if got := strings.Join(tracks, " "); got != want {
			t.Errorf("%s shows %q", game, got)
		}
	}
}

func TestASecretCardIsInNothingThatLeavesThePhone(t *testing.T) {
	game := sitDown(t, fileText(t, "testdata/errands.yaml"), "{}")
	isTold := func() bool {
		return strings.Contains(fmt.Sprint(game.sheet.WithoutSecrets(game.game)), "ambush")
	}
	game.do(rules.Action{Do: "choose", Deck: "plots", Side: "b", Card: "ambush"})
	if isTold() {
		t.Error("a card in hand is told")
	}
	if game.do(game.onCard("score_card", "plots", 0)); !isTold() {
		t.Error("a scored card is still secret")
	}
}

func TestATurnPaysOnlyTheSideThatPlaysIt(t *testing.T) {
	game := sitDown(t, `rounds: 3
facts: {farms: {kind: control, count: 2, per_turn: true, label: Farm}}
score: [{each_turn: held(farms), text: For each farm}]`, "{}")
	const farms = `"facts": {"farms": [[["a", "a"], ["a", "b"]], [["b", "b"]]]}`
	game.with(`{` + farms + `}`).stands("2 1 a")
	game.with(`{` + farms + `, "first": ["a", "b"]}`).stands("2 3 b")
	game.with(`{` + farms + `, "first": ["b"]}`).stands("1 2 b")
}

func TestASuddenDeathOutlastsTheNextRound(t *testing.T) {
	relayNine(t, "breaking-point", `{"facts": {"relays": [["a", "a", "a"], ["a", "a", "b"], ["b", "b", "b"], ["b", "b", "b"]]}}`).stands("5 1 a")
}

func TestAHolderKeepsARelayAfterWalkingAway(t *testing.T) {
	game := relayNine(t, "standing-orders", "{}")
	game.do(set("relays.0.0", "a"), rules.Action{Do: "round", Round: 2})
	game.stands("2 0 a")
	game.do(set("relays.1.0", record.Object{"fighters": []any{}}))
	game.stands("2 0 a")
}

func TestATeamKeepsARelayOnItsTotal(t *testing.T) {
	fighters := `{"side": "bravo", "presence": 2}, {"side": "alpha", "presence": 1}, {"side": "kilo", "presence": 1}`
	game := relayNine(t, "crossed-lines", `{"facts": {"relays": [["bravo"], [{"fighters": [`+fighters+`]}]]}}`)
	if holder := game.sheet.Table(game.game, i18n.English).Holders["relays.1.0"]; holder != "bravo" {
		t.Errorf("the relay goes to %q", holder)
	}
}

func TestABidNamesNoWinnerUntilItIsRevealedAndIsThenFixed(t *testing.T) {
	game := relayNine(t, "sealed-bid", "{}")
	game.do(rules.Action{Do: "note", Path: "secrets.bid.a", Value: 2.0}, rules.Action{Do: "note", Path: "secrets.bid.b", Value: 1.0}, set("depots.0", "a"))
	for _, seen := range []any{game.game, game.sheet.WithoutSecrets(game.game)} {
		if play := game.sheet.Play(seen, i18n.English); play.Verdict.State != "secret" || play.Result.Winner != nil {
			t.Errorf("%v gives %+v", seen, play.Verdict)
		}
	}
	game.do(rules.Action{Do: "reveal", Path: "secrets.bid.a"})
	game.refuses(rules.Action{Do: "note", Path: "secrets.bid.a", Value: 3.0})
	game.refuses(set("bid.a", 3.0))
}

func TestASideThatMustPlayStaysAndOneDriveIsSingular(t *testing.T) {
	game := relayNine(t, "the-keeper", "{}")
	game.refuses(set("absent.keeper", true))
	headline := game.sheet.Headline
	if one, two := i18n.English.After(1, headline.Label, headline.One), i18n.English.After(2, headline.Label, headline.One); one != "Drive" || two != "Drives" {
		t.Errorf("got 1 %s and 2 %s", one, two)
	}
}

func TestLossesAndFightersFollowACorrectedArmy(t *testing.T) {
	game := sitDown(t, `facts:
  hill: {kind: control, label: Hill}
  lost: {kind: losses, label: Lost}
score: [{per: enemy.lost + held(hill), text: Kills}]`, "{}")
	place := rules.Action{Do: "place", Path: "hill", Side: "a", Troop: "Chief"}
	game.do(set("armies.a.text", "Chief, 83\nGuard, 60"), rules.Action{Do: "losses", Path: "lost.a", Value: []any{1.0, 1.0}}, place)
	game.refuses(place)
	game.do(set("armies.a.text", "Chief, 83\nGuard, 24"))
	game.stands("1 107 b")
	game.do(set("armies.a.text", "Chief, 90\nGuard, 24"))
	if cost := record.At(game.game, "facts.hill.fighters.0.pa"); cost != 90.0 {
		t.Errorf("the chief on the hill costs %v", cost)
	}
}

func TestTeamsAreOfferedWhileEachHasSomeone(t *testing.T) {
	for game, want := range map[string]bool{
		`{}`:                         true,
		`{"absent": {"lima": true}}`: true,
		`{"absent": {"kilo": true, "lima": true}}`:                false,
		`{"absent": {"kilo": true, "lima": true}, "teams": true}`: true, // to be taken back
	} {
		at := relayNine(t, "dead-drop", game)
		if got := at.sheet.Table(at.game, i18n.English).CanTeamUp; got != want {
			t.Errorf("%s: got %v", game, got)
		}
	}
	if fixed := relayNine(t, "crossed-lines", "{}"); fixed.sheet.Table(fixed.game, i18n.English).CanTeamUp {
		t.Error("teams that are fixed are offered as a choice")
	}
}

func TestAKeyIsReadWhateverItsCaseButNotTwice(t *testing.T) {
	game := relayNine(t, "three-masts", "{}")
	game.with(`{"facts": {"relays": [["a", "a", "b"]], "leader_lost": {"a": false}}}`).stands("2 1 a")
	game.with(`{"Facts": {"RELAYS": [["a", "a", "b"]], "leader_lost": {"A": false}}}`).stands("2 1 a")
	game.with(`{"facts": {"relays": [["a", "a", "b"]], "Relays": [["b", "b", "b"]]}}`).stands("refused")
}
