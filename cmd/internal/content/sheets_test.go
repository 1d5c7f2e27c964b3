package content

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

func scenarios(t testing.TB) []*Page {
	site, _ := bundled(t)
	pages := slices.DeleteFunc(site.Pages(), func(p *Page) bool { return !p.Scored() })
	if len(pages) < 44 {
		t.Fatalf("%d scenarios", len(pages))
	}
	return pages
}

func randomEntry(random *rand.Rand, f *rules.Fact, sides []string) any {
	side := func() any { return sides[random.IntN(len(sides))] }
	switch {
	case f.Kind == rules.KindControl && random.IntN(4) == 0:
		return nil
	case f.Kind == rules.KindControl || f.Kind == rules.KindSide:
		return side()
	case f.Kind == rules.KindFlag:
		return random.IntN(2) == 0
	case f.Kind == rules.KindChoice:
		return f.Choices[random.IntN(len(f.Choices))].ID
	case f.Allowed != nil:
		return f.Allowed[random.IntN(len(f.Allowed))]
	}
	spans := []int{2, 4, 7, 20, 900}
	return min(max(f.Min, 0)+float64(random.IntN(spans[random.IntN(len(spans))])), f.Max)
}

// randomGame may be one that the sheet refuses.
func randomGame(random *rand.Rand, sheet *rules.Sheet) map[string]any {
	sides, facts := rules.SideIDs(sheet.Sides), map[string]any{}
	for _, f := range sheet.Facts {
		value := func() any { return randomEntry(random, &f, sides) }
		repeated := func(times func() int, one func() any) func() any {
			return func() any {
				list := make([]any, times())
				for i := range list {
					list[i] = one()
				}
				return list
			}
		}
		if f.List {
			value = repeated(func() int { return random.IntN(4) }, value)
		}
		if one := value; f.Each {
			value = func() any {
				each := map[string]any{}
				for _, side := range sides {
					each[side] = one()
				}
				return each
			}
		}
		if f.Count > 0 {
			value = repeated(func() int { return f.Count }, value)
		}
		if f.PerRound {
			value = repeated(func() int { return random.IntN(3) }, value)
		}
		if random.IntN(3) > 0 {
			facts[f.ID] = value()
		}
	}
	return map[string]any{"facts": facts}
}

var swap = strings.NewReplacer(`"a"`, `"b"`, `"b"`, `"a"`)

func swapped[T any](value T) (other T) {
	data, _ := json.Marshal(value)
	_ = json.Unmarshal([]byte(swap.Replace(string(data))), &other) // what was just encoded
	return other
}

// mirrored gives the game with its players changed over, and with them the facts that name a player's end.
func mirrored(id string, game map[string]any) map[string]any {
	game = swapped(game)
	facts := game["facts"].(map[string]any)
	switch id {
	case "confrontation-2007/les-teleporteurs":
		zones, _ := facts["deployment_zones"].([]any)
		slices.Reverse(zones)
	case "confrontation-2007/escarmouches-frontalieres":
		stones, _ := facts["stones"].([]any)
		for i, stone := range stones {
			stones[i] = -stone.(float64)
		}
	}
	return game
}

func TestRandomGamesOnEverySheet(t *testing.T) {
	for _, page := range scenarios(t) {
		t.Run(page.Path(), func(t *testing.T) {
			sheet, random, scored := page.Scenario.Sheet, rand.New(rand.NewPCG(2007, 1)), 0
			for range 300 {
				game := randomGame(random, sheet)
				result, refusal := sheet.Score(game, i18n.English)
				want := result
				want.Lines, want.Ranking = want.Lines[:0], nil
				if play := sheet.Play(game, i18n.English); !reflect.DeepEqual(play.Refusal, refusal) || refusal == nil && !reflect.DeepEqual(*play.Result, want) {
					t.Fatalf("%v: Play gives %+v %v, and Score %+v %v", game, play.Result, play.Refusal, want, refusal)
				}
				if refusal != nil {
					continue
				}
				scored++
				for side, totals := range result.Sides {
					left := maps.Clone(totals)
					for _, line := range result.Lines {
						if line.Side == side {
							left[line.Track] -= line.Points
						}
						if line.Why == "" || line.Text == "" {
							t.Fatalf("%v: %+v is not explained", game, line)
						}
					}
					if slices.ContainsFunc(slices.Collect(maps.Values(left)), func(n int) bool { return n != 0 }) {
						t.Fatalf("%v: the lines of %s miss its totals by %v", game, side, left)
					}
					if page.Pack.ID == "confrontation-2007" && (totals["pv"] > 3 || totals["bonus"] > 100 || min(totals["pv"], totals["bonus"]) < 0) {
						t.Fatalf("%v: %s has %v", game, side, totals)
					}
				}
				if sheet.Sides[0].ID != "a" {
					continue // named roles are not equal
				}
				other, refusal := sheet.Score(mirrored(page.Path(), game), i18n.English)
				if refusal != nil || !maps.EqualFunc(swapped(other.Sides), result.Sides, maps.Equal) || other.Outcome != result.Outcome ||
					result.Winner != nil && swapped(*other.Winner) != *result.Winner {
					t.Fatalf("%v gives %v, but with the sides swapped %v %v", game, result.Sides, other.Sides, refusal)
				}
			}
			if scored < 20 {
				t.Errorf("only %d random games were possible", scored)
			}
		})
	}
}

func FuzzGameRecord(f *testing.F) {
	pages, random := scenarios(f), rand.New(rand.NewPCG(2007, 2))
	for i, page := range pages {
		record, _ := json.Marshal(randomGame(random, page.Scenario.Sheet))
		f.Add(uint(i), string(record))
	}
	f.Add(uint(0), `{"round":2,"names":{"a":"x"},"overrides":{"pv-1":{"a":"3"}},"facts":{"zones":[{"fighters":[{"side":"a","pa":"3,7"}]}]}}`)
	f.Fuzz(func(t *testing.T, scenario uint, record string) {
		var game any
		if json.Unmarshal([]byte(record), &game) != nil {
			return
		}
		sheet := pages[scenario%uint(len(pages))].Scenario.Sheet
		sheet.Table(game, i18n.French)
		for _, aid := range sheet.Aids {
			_, _ = aid.Consult(game, i18n.French) // it must only not panic
		}
		if result, refusal := sheet.Score(game, i18n.French); refusal == nil && result.Verdict == "" || refusal != nil && refusal.Message == "" {
			t.Error("neither a verdict nor a reason")
		}
	})
}

func TestEveryScenarioHasAMapAndExamples(t *testing.T) {
	for _, page := range scenarios(t) {
		if len(page.Scenario.Maps) == 0 || page.SheetAsTyped.Get("examples") == nil {
			t.Errorf("%s lacks one", page.Path())
		}
	}
}
