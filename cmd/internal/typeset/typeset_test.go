package typeset

import (
	"os"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

func TestFrenchTypography(t *testing.T) {
	visible := strings.NewReplacer("\u00a0", "~", "\u202f", "~")
	for typed, want := range map[string]string{
		"Bonus : l'ennemi fuit !": "Bonus~: l’ennemi fuit~!",
		"« Prise » à 20 cm":       "«~Prise~» à 20~cm",
		"à 14:30":                 "à 14:30",
	} {
		if got := visible.Replace(Text(typed, i18n.French)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSlug(t *testing.T) {
	for title, want := range map[string]string{"Déploiement": "deploiement", "L’Œil d'effroi": "l-oeil-d-effroi", "De\u0301cor / 2": "decor-2", "a-1": "a-1", "-a--b-": "a-b"} {
		if got := Slug(title); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// templates/scripts/search/fold.test.ts holds the browser to the same table.
func TestWordsFoldAsTheTableSays(t *testing.T) {
	table, err := os.ReadFile("testdata/words.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		typed, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		var words []string
		Words(typed, func(word []byte) { words = append(words, string(word)) })
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
