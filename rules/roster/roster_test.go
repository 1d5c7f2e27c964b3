package roster

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

func shown(t *testing.T, text string, chosen ...string) string {
	list, refusal := Read(text, chosen, i18n.English)
	if refusal != nil {
		t.Fatalf("%q: %v", text, refusal)
	}
	var players []string
	for _, e := range list.Entries {
		players = append(players, strings.Join(strings.Fields(fmt.Sprintf("%s %s/%s (%s)", e.Name, e.First, e.Last, e.Club)), " "))
	}
	return strings.Join(players, ", ")
}

func TestListsAreReadAsPeopleKeepThem(t *testing.T) {
	const apart, whole = "Ann Roy Ann/Roy (Lyon), Bo Roy Bo/Roy (Metz)", "Ann Roy / (Lyon), Bo Roy / (Metz)"
	for text, want := range map[string]string{
		"Nom;Prénom;Club\nRoy;Ann;Lyon\nRoy;Bo;Metz":                                                                              apart,
		"\ufeffFirst name,Last name,Club\r\nAnn,Roy,Lyon\r\n\r\nBo,Roy,Metz\r\n":                                                  apart,
		"Spring Cup\nNo\tName\tClub\n1\tAnn Roy\tLyon\n2\tBo Roy\tMetz\nTotal\t2":                                                 whole,
		"1. Ann Roy, Lyon\n2. Bo Roy, Metz":                                                                                       whole,
		"Timestamp,Email,Name,Club\n2026/03/01 10:02:11,a@example.org,Ann Roy,Lyon\n2026/03/02 9:15:00,b@example.org,Bo Roy,Metz": whole,
		"Ann Roy;06 12 34 56 78;Lyon\nBo Roy;06 98 76 54 32;Metz":                                                                 whole,
		"Name,Club\n\"Roy, Ann\",\"The \"\"Old\"\" Guard\"":                                                                       `Roy, Ann / (The "Old" Guard)`,
	} {
		if got := shown(t, text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTheGuessCanBeChanged(t *testing.T) {
	if got := shown(t, "Lyon;Ann\nMetz;Bo", "club", "name"); got != "Ann / (Lyon), Bo / (Metz)" {
		t.Errorf("got %s", got)
	}
}
