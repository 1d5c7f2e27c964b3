package fold

import "testing"

func TestNamesMeetWhateverTheirAccents(t *testing.T) {
	for typed, want := range map[string]string{
		"Málaga": "malaga", "MA\u0301LAGA ": "malaga", "L’Œil-d'Or": "loeildor", "Świętochłowice": "swietochłowice", "Nguyễn": "nguyen", "Ёлка": "елка", "?": "?",
	} {
		if got := Name(typed); got != want {
			t.Errorf("%s gives %s, not %s", typed, got, want)
		}
	}
}
