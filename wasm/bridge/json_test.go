package bridge

import (
	"encoding/json"
	"reflect"
	"strconv"
	"testing"
)

func parseFloat(s string) float64 {
	n, _ := strconv.ParseFloat(s, 64)
	return n
}

func FuzzValuesCrossAsTheStandardLibraryReadsThem(f *testing.F) {
	f.Add(`{"names":{"a":"Zoé \"\\ \n\t\u0001 🎲","":""},"facts":{"zones":[null,[],{},true,false]}}`)
	f.Add(`[0,7,-3,0.1,1e21,1e-7,9007199254740991,123456789012345678]`)
	f.Add(`12`)
	f.Fuzz(func(t *testing.T, text string) {
		var want, written any
		if json.Unmarshal([]byte(text), &want) != nil {
			return
		}
		compact, _ := json.Marshal(want)
		d := decoder{rest: string(compact), fraction: parseFloat}
		if got := d.value(len(text)); !reflect.DeepEqual(got, want) || d.rest != "" {
			t.Errorf("read %#v, want %#v", got, want)
		}
		if err := json.Unmarshal(new(JSON).Of(want), &written); err != nil || !reflect.DeepEqual(written, want) {
			t.Errorf("wrote %#v (%v), want %#v", written, err, want)
		}
	})
}

func TestAStructIsWrittenByItsOwnFunctionAndLeavesNothingForTheNextAnswer(t *testing.T) {
	var out JSON
	write := func(out *JSON, word *string) {
		out.Raw(`{"b":`)
		out.Text(*word)
		out.Raw(`"a":{`)
		out.Close('}')
		out.Close('}')
	}
	if got, want := string(out.Of([]any{As(`a "word"`, write), 2.5})), `[{"b":"a \u0022word\u0022","a":{}},2.5]`; got != want {
		t.Errorf("got %s", got)
	}
	if got := string(out.Of(nil)); got != "null" {
		t.Errorf("then got %s", got)
	}
}

func TestWhatIsTooDeepIsNoJSONValue(t *testing.T) {
	d := decoder{rest: `[[[1],2],3]`}
	if got, want := d.value(1), []any{[]any{struct{}{}, 2.0}, 3.0}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
