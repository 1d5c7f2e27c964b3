package rules

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	noCost     = i18n.Fault{Code: "army_no_cost", FR: "Ligne {0}\u00a0: il faut un nom, puis son coût ({1}). Un titre commence par #.", EN: "Line {0}: give a name, then its cost ({1}). A heading starts with #."}
	strayCell  = i18n.Fault{Code: "army_cell", FR: "Ligne {0}\u00a0: «\u00a0{1}\u00a0» n’est ni un nombre entier de figurines, ni un mot connu ({2}).", EN: "Line {0}: “{1}” is neither a whole number of figures nor a known word ({2})."}
	twoNumbers = i18n.Fault{Code: "army_numbers", FR: "Ligne {0}\u00a0: plusieurs nombres s’ajoutent au coût. Gardez seulement celui des figurines, et écrivez le coût sans virgule.", EN: "Line {0}: there is more than one number besides the cost. Keep only the number of figures, and write the cost without a comma."}

	totalWords   = []string{"total", "totaux", "sous-total", "subtotal"}
	titleWords   = []string{"armee", "army", "liste", "list", "format", "budget"}
	sectionWords = []string{"troupes", "troops", "unites", "units", "personnages", "characters", "heros", "heroes"}
)

// armyLine is a line of a pasted list.
type armyLine struct {
	Troop
	rules        *ArmyRules
	lang         i18n.Lang
	number, text string
	cells        []string
	priced       bool
}

func (l *armyLine) firstWord() string {
	word, _, _ := strings.Cut(fold.Text(l.Name), " ")
	return strings.TrimSuffix(word, ":")
}

func (l *armyLine) isTotal() bool { return slices.Contains(totalWords, l.firstWord()) }

func (l *armyLine) isHeading() bool {
	if !l.priced {
		return strings.HasSuffix(l.text, ":") || strings.HasPrefix(l.text, "==") || strings.HasPrefix(l.text, "--") || l.isNamedHeading()
	}
	return len(l.cells) == 1 && l.Number == 1 && l.isNamedHeading()
}

func (l *armyLine) isNamedHeading() bool {
	return slices.Contains(titleWords, l.firstWord()) || slices.Contains(sectionWords, fold.Text(l.Name))
}

func (l *armyLine) read() *i18n.Refusal {
	l.Power = 1
	traits := l.cells[1:]
	if len(traits) > 0 {
		l.PA, l.priced = l.costIn(traits[0])
	}
	if l.priced {
		traits = traits[1:]
	}
	words := strings.Fields(strings.ReplaceAll(l.cells[0], "×", " x "))
	for tail := 1; !l.priced && tail <= 2 && tail < len(words); tail++ { // "Guard 25", "Guard 25 PA"
		at := len(words) - tail
		if fold.Text(words[at-1]) == "x" {
			continue
		}
		l.PA, l.priced = l.costIn(strings.Join(words[at:], " "))
		if l.priced {
			words = words[:at]
		}
	}
	name, bracketed := l.withoutBrackets(strings.Join(words, " "))
	name, counts := withoutCounts(strings.Fields(name))
	l.Name = strings.Trim(name, "* :-–—=•")
	l.Character = strings.HasPrefix(name, "*") || strings.HasSuffix(name, "*")
	for _, trait := range slices.Concat(counts, bracketed, traits) {
		refusal := l.takeTrait(trait)
		if refusal != nil && l.priced {
			return refusal
		}
	}
	l.Number = max(l.Number, 1)
	if !l.priced || l.Name == "" || len(l.Name) > maxNameLength {
		return noCost.Refuse(l.lang, "", l.number, l.rules.Unit.In(l.lang))
	}
	return nil
}

func (l *armyLine) costIn(cell string) (cost int, isCost bool) {
	cell = strings.Trim(fold.Text(cell), "()[]")
	for _, unit := range l.rules.units() {
		cell = strings.TrimSuffix(cell, unit)
	}
	if n, ok := digits(withoutCents(strings.TrimSpace(cell))); ok && n <= MaxNumber {
		return int(n), true
	}
	return 0, false
}

// withoutBrackets takes the words that it knows out of a name's brackets. The rest, such as a weapon, is name.
func (l *armyLine) withoutBrackets(name string) (kept string, traits []string) {
	for {
		start, end := strings.IndexAny(name, "(["), strings.IndexAny(name, ")]")
		if start < 0 || end < start {
			return kept + name, traits
		}
		var unknown []string
		for _, part := range strings.Split(name[start+1:end], ",") {
			part = strings.TrimSpace(part)
			_, isNumber := figures(part)
			cost, isCost := l.costIn(part)
			switch {
			case !l.priced && isCost:
				l.PA, l.priced = cost, true
			case isNumber || l.rules.powerOf(fold.Text(part)) >= 0 || l.rules.marksLeader(fold.Text(part)):
				traits = append(traits, part)
			default:
				unknown = append(unknown, part)
			}
		}
		kept += name[:start]
		if unknown != nil {
			kept += name[start:start+1] + strings.Join(unknown, ", ") + name[end:end+1]
		}
		name = name[end+1:]
	}
}

// withoutCounts takes "3", "3x" or "3 x" off the start of a name, and "x3", "x 3" or "3x" off its end.
func withoutCounts(words []string) (name string, counts []string) {
	if len(words) > 1 && (words[0] == "-" || words[0] == "•") {
		words = words[1:]
	}
	if len(words) > 1 {
		if _, isNumber := figures(words[0]); isNumber {
			counts, words = []string{words[0]}, words[1:]
		}
	}
	if counts != nil && len(words) > 1 && fold.Text(words[0]) == "x" {
		words = words[1:]
	}
	for tail := 1; tail <= 2 && tail < len(words); tail++ {
		end := fold.Text(strings.Join(words[len(words)-tail:], ""))
		if _, isNumber := figures(strings.TrimRight(end, ":")); isNumber && strings.Contains(end, "x") {
			counts, words = append(counts, strings.TrimRight(end, ":")), words[:len(words)-tail]
			break
		}
	}
	return strings.Join(words, " "), counts
}

func (l *armyLine) takeTrait(cell string) *i18n.Refusal {
	n, isNumber := figures(cell)
	switch word := fold.Text(cell); {
	case isNumber && l.Number != 0:
		return twoNumbers.Refuse(l.lang, "", l.number)
	case isNumber:
		l.Number = n
	case l.rules.powerOf(word) >= 0:
		l.Power = l.rules.powerOf(word)
	case l.rules.marksLeader(word):
		l.Character = true
	default:
		known := []string{l.rules.Among.In(l.lang)}
		for _, weight := range l.rules.Weights {
			known = append(known, weight.Words...)
		}
		return strayCell.Refuse(l.lang, "", l.number, cell, strings.Trim(strings.Join(known, ", "), ", "))
	}
	return nil
}

func figures(cell string) (int, bool) {
	n, ok := digits(withoutCents(strings.Trim(cell, "xX× ")))
	return int(min(n, MaxEntries)), ok && n > 0 && n <= MaxEntries
}
