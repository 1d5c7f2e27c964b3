package rules

import (
	"slices"
	"strconv"
	"strings"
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
	Unit    Text `json:"unit"`
	Size    int  `json:"size,omitempty"` // the usual one; 0 when there is none
	Example Text `json:"example"`        // of a list

	CostFact   string   `json:"cost_fact,omitempty"` // the control rule's facts that a troop fills in
	WeightFact string   `json:"weight_fact,omitempty"`
	Weights    []Weight `json:"weights,omitempty"`

	Leader      Text     `json:"leader"` // the dearest of the troops that have one of LeaderWords
	Among       Text     `json:"among"`  // what such a troop is called
	LeaderWords []string `json:"leader_words,omitempty"`
	LeaderFact  string   `json:"leader_fact,omitempty"` // the sheet's fact that the leader's name goes beside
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
}

const (
	maxArmyLength = 50_000 // bytes
	maxNameLength = 200
)

var (
	armyTooLong = Fault{Code: "army_too_long", FR: "Une armée tient en {0} lignes et {1} caractères au plus.", EN: "An army has at most {0} lines and {1} characters."}

	passedOver  = Text{FR: "Ligne {0} ignorée (titre ou total)\u00a0: {1}", EN: "Line {0} is passed over as a heading or a total: {1}"}
	maybeTitle  = Text{FR: "Ligne {0} comptée comme un combattant. Si c’est un titre, commencez-la par #.", EN: "Line {0} counts as a fighter. If it is a heading, start it with #."}
	totalDiffer = Text{FR: "Ligne {0}\u00a0: la liste annonce {1}, mais ses lignes font {2}. Chaque coût est celui d’une seule figurine.", EN: "Line {0}: the list says {1}, but its lines come to {2}. Each cost is that of one figure."}
)

// ParseArmy reads a pasted army in Confrontation's words. See [ArmyRules.Read].
func ParseArmy(pasted string, lang Lang) (Army, *Refusal) {
	roster, refusal := Confrontation.Contest().Army.Read(pasted, lang)
	return roster.Troops, refusal
}

// Read takes one troop a line: name, cost, then in any order its number and the pack's words. Cells are parted by
// tabs, semicolons, bars or commas. "3 x Guard 25 PA" and "Troll (large) x2, 60" work too, and a name that starts or
// ends with * can be the leader's. Blank lines, a header and lines that start with # are passed over, and so, with a
// remark, are headings and totals.
func (r *ArmyRules) Read(pasted string, lang Lang) (Roster, *Refusal) {
	tooLong := armyTooLong.Refuse(lang, "", strconv.Itoa(MaxEntries), strconv.Itoa(maxArmyLength))
	if len(pasted) > maxArmyLength {
		return Roster{}, tooLong
	}
	pasted = strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(pasted, "\ufeff"), "\r\n", "\n"), "\r", "\n")
	roster := Roster{Troops: Army{}}
	var first, total *armyLine
	leaders := false // under a heading such as "Characters:"
	for i, text := range strings.Split(pasted, "\n") {
		line := &armyLine{rules: r, lang: lang, number: strconv.Itoa(i + 1), text: strings.TrimSpace(text), cells: armyCells(text)}
		if len(line.cells) == 0 || line.cells[0][0] == '#' || len(roster.Troops) == 0 && line.isHeader() {
			leaders = false
			continue
		}
		refusal := line.read()
		if line.isTotal() {
			total = line
		}
		if line.isTotal() || line.isHeading() {
			leaders = r.marksLeader(strings.TrimSuffix(plain(line.Name), "s"))
			roster.Remarks = append(roster.Remarks, passedOver.Fill(lang, line.number, line.text))
			continue
		}
		if refusal != nil {
			return Roster{}, refusal
		}
		if first == nil {
			first = line
		}
		line.Character = line.Character || leaders
		roster.Troops = append(roster.Troops, line.Troop)
		if len(roster.Troops) > MaxEntries {
			return Roster{}, tooLong
		}
	}
	roster.checkSums(first, total, lang)
	roster.Commanders = roster.Troops.Commanders()
	return roster, nil
}

// checkSums finds a title such as "Griffins 400 PA" by its cost, and holds the lines to a stated total.
func (roster *Roster) checkSums(first, total *armyLine, lang Lang) {
	if len(roster.Troops) > 2 && len(first.cells) == 1 && !first.Character && first.Number == 1 {
		switch rest := roster.Troops[1:].cost(); {
		case first.PA == rest && (total == nil || total.PA == rest):
			roster.Troops = roster.Troops[1:]
			roster.Remarks = append(roster.Remarks, passedOver.Fill(lang, first.number, first.text))
		case first.PA > rest:
			roster.Remarks = append(roster.Remarks, maybeTitle.Fill(lang, first.number))
		}
	}
	if sum := roster.Troops.cost(); total != nil && total.priced && total.PA != sum {
		roster.Remarks = append(roster.Remarks, totalDiffer.Fill(lang, total.number, strconv.Itoa(total.PA), strconv.Itoa(sum)))
	}
}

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
	return slices.ContainsFunc(words, func(known string) bool { return known != "" && plain(known) == word })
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
	return []string{plain(r.Unit.FR), plain(r.Unit.EN), "p.a.", "a.p.", "points", "pts"}
}
