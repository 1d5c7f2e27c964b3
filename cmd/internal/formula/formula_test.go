package formula

import (
	"strconv"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// workOut gives the value of a formula when three dice show 2, 5 and 5, or else the code and column of its problem.
func workOut(t *testing.T, formula string) string {
	problems := &problem.List{}
	scope := NewScope(nil)
	file := source.Parse("aid.yaml", "'"+formula+"'", 0, problems)
	term := scope.Check(file, Dice)
	if found := problems.Sorted(); found != nil {
		return found[0].Code + " at " + strconv.Itoa(found[0].Column-1)
	}
	if term.Expr == nil {
		return ""
	}
	row := rules.Row{When: Number(1), Text: i18n.Text{EN: "{0}"}, Slots: []rules.Slot{{Expr: term.Expr, Kind: rules.KindNumber}}}
	aid := rules.Aid{Dice: 3, Faces: Number(6), Rows: []rules.Row{row}}
	answer, refusal := aid.Consult(map[string]any{"dice": []any{2.0, 5.0, 5.0}}, i18n.English)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return answer.Answer
}

var formulas = map[string]string{
	"1 + 2 * 3":               "7",
	"(1 + 2) * 3":             "9",
	"7 - 2 - 1":               "4",
	"2--1":                    "3",
	"1 / 3 * 3 == 1":          "1",
	"round_up(0.1 * 30)":      "3",
	"round_down(-7 / 2)":      "-4",
	"5 / 0":                   "0",
	"ROLL":                    "12",
	"roll = 12 and not false": "1",
	"true or false and false": "1",
	"if(roll > 9, 1, 2)":      "1",
	"die[1]":                  "2",
	"sum(die * 2)":            "24",
	"count(die == 5)":         "2",
	"max(die) - min(die)":     "3",
	"repeats(die)":            "1",
	"1 + rol":                 "unknown_name at 5",
	"1 + (roll > 2)":          "wrong_kind at 5",
	"1 + * 2":                 "formula_syntax at 5",
	"roll // twice":           "formula_syntax at 6",
	"2 * 7,5":                 "formula_comma at 5",
}

func TestFormulasGiveTheirValueOrThePlaceOfTheirMistake(t *testing.T) {
	for formula, want := range formulas {
		if got := workOut(t, formula); got != want {
			t.Errorf("%s: got %q, want %q", formula, got, want)
		}
	}
}

func FuzzFormula(f *testing.F) {
	for formula := range formulas {
		f.Add(formula)
	}
	f.Fuzz(func(t *testing.T, formula string) {
		if got := workOut(t, source.Clean(strings.ToValidUTF8(formula, ""))); strings.Contains(got, "NaN") || strings.Contains(got, "Inf") {
			t.Errorf("got %s", got)
		}
	})
}
