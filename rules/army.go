package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Troop is one line of an army: a number of identical fighters.
type Troop struct {
	Name      string
	PA        int // the cost of one fighter, in the pack's unit
	Power     int // follows from the pack's words, such as those for sizes
	Number    int
	Character bool // can be the leader
}

// Army is a player's list of troops.
type Army []Troop

// ArmyRules is what a pack says of its game's armies.
type ArmyRules struct {
	Unit    i18n.Text `json:"unit"`
	Size    int       `json:"size,omitempty"` // the usual one; 0 when there is none
	Example i18n.Text `json:"example"`        // of a list

	CostFact   string   `json:"cost_fact,omitempty"` // the control rule's facts that a troop fills in
	WeightFact string   `json:"weight_fact,omitempty"`
	Weights    []Weight `json:"weights,omitempty"`

	Leader      i18n.Text `json:"leader"` // the dearest of the troops that have one of LeaderWords
	Among       i18n.Text `json:"among"`  // what such a troop is called
	LeaderWords []string  `json:"leader_words,omitempty"`
	LeaderFact  string    `json:"leader_fact,omitempty"` // the sheet's fact that the leader's name goes beside
}

// Weight gives a troop's Power by any of some words.
type Weight struct {
	Power int      `json:"power"`
	Words []string `json:"words"`
}

// Roster is a pasted list, as it was understood.
type Roster struct {
	Troops     Army     `json:"troops"`
	Commanders []string `json:"commanders"`
	Remarks    []string `json:"remarks"` // lines that were passed over, or are in doubt
	Figures    int      `json:"figures"`
	Cost       int      `json:"cost"`
	Lost       []int    `json:"lost"` // of each troop, in a game
}

const (
	maxArmyLength = 50_000 // bytes
	maxNameLength = 200
)

var (
	armyTooLong = i18n.Fault{Code: "army_too_long", FR: "Une armée tient en {0} lignes et {1} caractères au plus.", EN: "An army has at most {0} lines and {1} characters."}

	passedOver  = i18n.Text{FR: "Ligne {0} ignorée (titre ou total)\u00a0: {1}", EN: "Line {0} is passed over as a heading or a total: {1}"}
	maybeTitle  = i18n.Text{FR: "Ligne {0} comptée comme un combattant. Si c’est un titre, commencez-la par #.", EN: "Line {0} counts as a fighter. If it is a heading, start it with #."}
	totalDiffer = i18n.Text{FR: "Ligne {0}\u00a0: la liste annonce {1}, mais ses lignes font {2}. Chaque coût est celui d’une seule figurine.", EN: "Line {0}: the list says {1}, but its lines come to {2}. Each cost is that of one figure."}
)

// Read takes one troop a line: name, cost, then in any order its number and the pack's words. Cells are parted by
// tabs, semicolons, bars or commas, and a header can name the columns. "3 x Guard 25 PA" and "Troll (large) x2, 60" work
// too, and a name that starts or ends with * can be the leader's. Blank lines and lines that start with # are passed
// over, and so, with a remark, are headings and totals. With the refusal of one line come the troops of the others.
func (r *ArmyRules) Read(pasted string, lang i18n.Lang) (Roster, *i18n.Refusal) {
	tooLong := armyTooLong.Refuse(lang, "", strconv.Itoa(MaxEntries), strconv.Itoa(maxArmyLength))
	if len(pasted) > maxArmyLength {
		return Roster{}, tooLong
	}
	pasted = strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(pasted, "\ufeff"), "\r\n", "\n"), "\r", "\n")
	roster, lines := Roster{Troops: Army{}}, strings.Split(pasted, "\n")
	layout := r.layoutOf(lines)
	var first, total *armyLine
	var firstRefusal *i18n.Refusal
	leaders := false // under a heading such as "Characters:"
	for i, text := range lines {
		line := &armyLine{rules: r, lang: lang, number: strconv.Itoa(i + 1), text: strings.TrimSpace(text), cells: layout.cellsOf(text, r)}
		if len(line.cells) == 0 || line.text[0] == '#' || i == layout.header {
			leaders = false
			continue
		}
		refusal := line.read()
		if line.isTotal() {
			total = line
		}
		if line.isTotal() || line.isHeading() || i < layout.header {
			leaders = r.marksLeader(strings.TrimSuffix(fold.Text(line.Name), "s"))
			roster.Remarks = append(roster.Remarks, passedOver.Fill(lang, line.number, line.text))
			continue
		}
		if refusal != nil {
			firstRefusal = cmp.Or(firstRefusal, refusal)
			continue
		}
		first = cmp.Or(first, line)
		line.Character = line.Character || leaders
		roster.Troops = append(roster.Troops, line.Troop)
		if len(roster.Troops) > MaxEntries {
			return Roster{}, tooLong
		}
	}
	roster.checkSums(first, total, lang)
	roster.Commanders, roster.Cost = roster.Troops.Commanders(), roster.Troops.cost()
	for _, troop := range roster.Troops {
		roster.Figures += troop.Number
	}
	return roster, firstRefusal
}

// checkSums finds a title such as "Griffins 400 PA" by its cost, and holds the lines to a stated total.
func (roster *Roster) checkSums(first, total *armyLine, lang i18n.Lang) {
	if len(roster.Troops) > 2 && len(first.cells) <= 2 && !first.Character && first.Number == 1 {
		switch rest := roster.Troops[1:].cost(); {
		case (first.PA == rest || isArmySize(first.PA, rest)) && !strings.Contains(first.text, ",") && (total == nil || total.PA == rest):
			roster.Troops = roster.Troops[1:]
			roster.Remarks = append(roster.Remarks, passedOver.Fill(lang, first.number, first.text))
		case first.PA > rest && len(first.cells) == 1:
			roster.Remarks = append(roster.Remarks, maybeTitle.Fill(lang, first.number))
		}
	}
	if sum := roster.Troops.cost(); total != nil && total.priced && total.PA != sum {
		roster.Remarks = append(roster.Remarks, totalDiffer.Fill(lang, total.number, strconv.Itoa(total.PA), strconv.Itoa(sum)))
	}
}

// isArmySize tells the round figure that a list was built to from the cost of a fighter who outweighs all the others.
func isArmySize(figure, rest int) bool { return figure >= 100 && figure%50 == 0 && figure > rest }

func (army Army) cost() (sum int) {
	for _, troop := range army {
		sum += troop.PA * troop.Number
	}
	return sum
}

// Commanders gives the most expensive Characters. When there are several, the player picks one.
func (army Army) Commanders() []string {
	var names []string
	highest := 0
	for _, troop := range army {
		if troop.Character && troop.PA > highest {
			names, highest = nil, troop.PA
		}
		if troop.Character && troop.PA == highest {
			names = append(names, troop.Name)
		}
	}
	return names
}

func among(words []string, word string) bool {
	return slices.ContainsFunc(words, func(known string) bool { return known != "" && fold.Text(known) == word })
}

func (r *ArmyRules) marksLeader(word string) bool {
	return word == "*" || among(append([]string{r.Among.FR, r.Among.EN}, r.LeaderWords...), word)
}

func (r *ArmyRules) powerOf(word string) int {
	word = strings.TrimSpace(strings.ReplaceAll(strings.ReplaceAll(word, "taille", ""), "size", ""))
	for _, weight := range r.Weights {
		if among(weight.Words, word) {
			return weight.Power
		}
	}
	return -1
}

func (r *ArmyRules) units() []string {
	return []string{fold.Text(r.Unit.FR), fold.Text(r.Unit.EN), "p.a.", "a.p.", "points", "pts"}
}
