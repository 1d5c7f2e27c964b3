package rules

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Limits on dice tables, whose odds are found by trying every roll.
const (
	MaxDice  = 4
	maxRolls = 6 * 6 * 6 * 6
)

// Aid is a dice table or a small computation that a scenario's rules call for.
type Aid struct {
	ID string `json:"id"`
	Scope
	Dice  int   `json:"dice,omitempty"`
	Faces *Expr `json:"faces,omitempty"`
	Rows  []Row `json:"rows"`
	Every bool  `json:"every,omitempty"` // all the rows that fit are the answer, not just the first

	// For the form only.
	Title      i18n.Text   `json:"title"`
	Help       i18n.Text   `json:"help,omitzero"`
	DiceLabels []i18n.Text `json:"dice_labels,omitempty"`
}

// Row is a sentence that applies under a condition. Its {0}, {1}… are worked out from Slots.
type Row struct {
	When  *Expr     `json:"when"`
	Text  i18n.Text `json:"text"`
	Slots []Slot    `json:"slots,omitempty"`
}

// Slot is a formula whose value is shown.
type Slot struct {
	Expr *Expr `json:"expr"`
	Kind Kind  `json:"kind"`
}

// Advice is an aid's answer.
type Advice struct {
	Settled bool   // no die is left that could change the answer
	Answer  string // once settled; one line a row
	Faces   int
	Matters []bool // for each die, whether it can change the answer, given the dice before it
	Odds    []Odds // before any die is rolled
	Rolls   int    // the number of equally likely rolls
}

// Odds is how many of the possible rolls give an answer.
type Odds struct {
	Answer string
	Ways   int
}

var noRow = i18n.Text{FR: "Aucun résultat ne s’applique.", EN: "No result applies."}

// Consult answers {"facts": {…}, "dice": [3, null]}, where null is a die not rolled yet.
func (a *Aid) Consult(question any, lang i18n.Lang) (Advice, *i18n.Refusal) {
	in := NewInput(question, lang).Object("facts", "dice")
	facts := in.Key("facts")
	facts.path = ""
	p := newPosition(&a.Scope, []Side{{}}, lang)
	p.readFacts(facts)
	advice := Advice{Faces: 1, Rolls: 1, Matters: make([]bool, a.Dice)}
	if a.Dice > 0 {
		advice.Faces = int(min(max(p.eval(a.Faces, view{}).n, 1), maxRolls))
	}
	rolled := make([]int, a.Dice)
	for i, die := range in.Key("dice").List(a.Dice) {
		// The faces can follow the facts, so a die that no longer fits is simply rolled again.
		if face := die.Whole(0, 1, MaxNumber); face <= advice.Faces {
			rolled[i] = face
		}
	}
	for range a.Dice {
		advice.Rolls *= advice.Faces
		if advice.Rolls > maxRolls {
			in.Key("dice").Refuse(tooLarge, lang.Number(maxRolls))
		}
	}
	if in.Refusal() != nil {
		return Advice{}, in.Refusal()
	}
	answers := make([]string, advice.Rolls)
	for roll := range answers {
		answers[roll] = a.answer(p, diceOf(roll, a.Dice, advice.Faces))
		at := slices.IndexFunc(advice.Odds, func(o Odds) bool { return o.Answer == answers[roll] })
		if at < 0 {
			at, advice.Odds = len(advice.Odds), append(advice.Odds, Odds{Answer: answers[roll]})
		}
		advice.Odds[at].Ways++
	}
	advice.settle(answers, rolled)
	return advice, nil
}

// diceOf gives the faces of a roll, which is a number with one digit a die, the first die leading.
func diceOf(roll, dice, faces int) []float64 {
	shown := make([]float64, dice)
	for i := dice - 1; i >= 0; i, roll = i-1, roll/faces {
		shown[i] = float64(roll%faces + 1)
	}
	return shown
}

func (advice *Advice) settle(answers []string, rolled []int) {
	var possible []string
	for roll, answer := range answers {
		fits, weight := true, len(answers)
		for i, face := range diceOf(roll, len(rolled), advice.Faces) {
			weight /= advice.Faces
			if fits && face > 1 && answers[roll-weight] != answer {
				advice.Matters[i] = true
			}
			fits = fits && (rolled[i] == 0 || rolled[i] == int(face))
		}
		if fits && !slices.Contains(possible, answer) {
			possible = append(possible, answer)
		}
	}
	advice.Settled = len(possible) == 1
	if advice.Settled {
		advice.Answer = possible[0]
	}
}

func (a *Aid) answer(p *position, dice []float64) string {
	p.give("die", value{list: dice})
	p.give("roll", value{n: value{list: dice}.sum()})
	var lines []string
	for _, row := range a.Rows {
		if p.holds(row.When, view{}) {
			lines = append(lines, p.word(row, view{}))
			if !a.Every {
				break
			}
		}
	}
	if lines == nil {
		return noRow.In(p.lang)
	}
	return strings.Join(lines, "\n")
}

func (p *position) word(row Row, from view) string {
	values := make([]string, len(row.Slots))
	for i, slot := range row.Slots {
		v := p.eval(slot.Expr, from)
		v.n = exact(v.n)
		values[i] = p.describe(&Fact{Kind: slot.Kind}, v)
	}
	return row.Text.Fill(p.lang, values...)
}
