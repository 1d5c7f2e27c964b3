package i18n

import "testing"

func TestFillLeavesWhatIsNoSlot(t *testing.T) {
	for text, want := range map[string]string{
		"{1} then {0}": "b then {1}", "{2} {x} {} {0": "{2} {x} {} {0", "{{1}}": "{b}",
	} {
		if got := (Text{EN: text}).Fill(English, "{1}", "b"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAMissingLanguageFallsBackOnTheOther(t *testing.T) {
	if french, english := (Text{EN: "Ford"}).In(French), (Text{FR: "Gué"}).In(English); french != "Ford" || english != "Gué" {
		t.Errorf("got %q and %q", french, english)
	}
}
