package rules

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

func decide(t *testing.T, question string) (Control, *i18n.Refusal) {
	var decoded any
	if err := json.Unmarshal([]byte(question), &decoded); err != nil {
		t.Fatal(err)
	}
	return DecideControl(nil, decoded, i18n.English)
}

func TestControlSaysWhyAFighterIsLeftOut(t *testing.T) {
	control, _ := decide(t, `{"rule":"confrontation","fighters":[{"side":"A","pa":30,"wound":"Critical"},{"side":"b","pa":90,"routed":true,"level":1}]}`)
	if *control.Controller != "a" || control.Sides["a"] != (Presence{20, 1}) || len(control.LeftOut) != 1 ||
		control.LeftOut[0].Fighter != 1 || !slices.Equal(control.LeftOut[0].Reasons, []string{"routed", "level"}) {
		t.Errorf("got %+v", control)
	}
}

func TestControlReadsADecimalComma(t *testing.T) {
	if control, _ := decide(t, `{"rule":"nearest-unit","fighters":[{"side":"a","distance":"3,7"},{"side":"b","distance":3.7}]}`); control.Controller != nil || control.Why == "" {
		t.Errorf("a tie gave %+v", control)
	}
}

func TestControlRefusals(t *testing.T) {
	for fighter, code := range map[string]string{
		`{"side":"a","pa":-1}`: "too_small", `{"side":"a","pa":1e99}`: "too_large", `{"side":"a","pa":"2,5"}`: "not_whole",
		`{"pa":1}`: "missing", `{"side":"a","wounds":1}`: "unknown_key", `{"side":"a","wound":"bad"}`: "unknown_value",
	} {
		if _, refusal := decide(t, `{"rule":"confrontation","fighters":[`+fighter+`]}`); refusal == nil || refusal.Code != code {
			t.Errorf("%s: got %v, want %s", fighter, refusal, code)
		}
	}
}
