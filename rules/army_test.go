package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

func parseArmy(pasted string, lang i18n.Lang) (Army, *i18n.Refusal) {
	roster, refusal := Confrontation.Contest().Army.Read(pasted, lang)
	return roster.Troops, refusal
}

func TestASpreadsheetsColumnsAreRead(t *testing.T) {
	want := Army{{"Captain", 80, 1, 1, false}, {"Guard", 25, 1, 3, false}}
	for _, pasted := range []string{
		"Name\tCost\tTotal\nCaptain\t80\t80\nGuard\t25\t75",
		"Name,Qty,Cost\nCaptain,1,80\nGuard,3,25",
		"Griffins\t400\nName\tCost\tTotal\nCaptain\t80\t80\nGuard\t25\t75\nTotal\t\t155",
		"Griffins\t400\nCaptain\t80\nGuard\t25\t3",
		"Ma liste\n\nN°;Nom;Qté;Coût (PA);Notes\n1;Captain;1;80,00;chef\n2;Guard;3;25,00;",
		"1\tCaptain\t80\n2\tGuard\t25\t3",
		"1\tCaptain\t80\n3\tGuard\t25",
		"Qty;Unit;Total\n1;Captain;80\n3;Guard;75",
		"Captain, 80,00\nGuard, 25.0, 3",
	} {
		if got, refusal := parseArmy(pasted, i18n.English); refusal != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", pasted, got, refusal)
		}
	}
}

func TestParseArmy(t *testing.T) {
	want := Army{{"Capitaine", 80, 1, 1, true}, {"Garde", 25, 1, 3, false}, {"Troll", 90, 3, 1, false}}
	for _, pasted := range []string{
		"Capitaine, 80, Personnage\nGarde, 25, normale, 3\nTroll, 90, très grande",
		"\ufeffNom;PA;Taille\r\n\r\nCapitaine*;80\r\nGarde;25;3;NORMALE\r\nTroll;90;Tre\u0300s grande\r\n",
		"# mine\n*Capitaine 80 PA\n3 x Garde 25\nTroll\t90\u00a0pts\tvery large",
	} {
		if got, refusal := parseArmy(pasted, i18n.English); refusal != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", pasted, got, refusal)
		}
	}
	for pasted, code := range map[string]string{
		"Garde": "army_no_cost", "Garde, 25, bleu": "army_cell", "Garde, 25,5, 3": "army_numbers", strings.Repeat("Garde, 25\n", 201): "army_too_long",
	} {
		if _, refusal := parseArmy(pasted, i18n.English); refusal == nil || refusal.Code != code {
			t.Errorf("want %s, got %v", code, refusal)
		}
	}
}

func TestTheCommanderIsTheDearestCharacter(t *testing.T) {
	army, _ := parseArmy("Troll, 200\nMage*, 80\nScout*, 40\nCaptain*, 80", i18n.English)
	if got := army.Commanders(); !slices.Equal(got, []string{"Mage", "Captain"}) {
		t.Errorf("got %v", got)
	}
}

func FuzzParseArmy(f *testing.F) {
	f.Add("Capitaine*, 80\n3 x Garde 25 PA\n\"A, b\";9;large;2")
	f.Fuzz(func(t *testing.T, pasted string) {
		army, _ := parseArmy(pasted, i18n.French)
		for _, troop := range army {
			if troop.Name == "" || troop.PA < 0 || troop.Number < 1 || troop.Power < 1 {
				t.Errorf("accepted %+v", troop)
			}
		}
	})
}
