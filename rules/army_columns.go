package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/fold"
)

// An army list copied from a spreadsheet has columns, which its header names.

type column int

const (
	otherColumn column = iota // the pack's words, or notes
	nameColumn
	costColumn
	numberColumn
	totalColumn
	rankColumn // the rows' own numbers
)

var columnWords = [...]string{
	nameColumn:   "nom name troupe troop unite unit figurine combattant fighter model modele profil profile",
	costColumn:   "cout cost prix price valeur value unitaire each",
	numberColumn: "qty qte quantite quantity nombre number nb count effectif x figurines figures models",
	totalColumn:  "total subtotal sous-total somme sum",
	rankColumn:   "# n° no no. id rang",
}

// layout is how a list is set out.
type layout struct {
	header  int // its line, or -1
	columns []column
}

func (r *ArmyRules) columnOf(cell string) column {
	words := strings.Fields(strings.Trim(strings.ReplaceAll(strings.ReplaceAll(fold.Text(cell), "(", " "), "/", " "), " .:)"))
	for _, kind := range []column{totalColumn, costColumn, numberColumn, nameColumn, rankColumn} {
		known := strings.Fields(columnWords[kind])
		if kind == costColumn {
			known = append(known, r.units()...)
		}
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(known, word) }) {
			return kind
		}
	}
	return otherColumn
}

// layoutOf looks for a header among the first lines, as a title can stand above it.
func (r *ArmyRules) layoutOf(lines []string) layout {
	const mostTitles = 2
	l, seen, ranked := layout{header: -1}, 0, 0
	for i, line := range lines {
		cells := armyCells(line)
		if strings.Join(cells, "") == "" {
			continue
		}
		var columns []column
		for _, cell := range cells {
			columns = append(columns, r.columnOf(cell))
		}
		isPriced := slices.Contains(columns, costColumn) || slices.Contains(columns, totalColumn)
		if seen <= mostTitles && len(cells) > 1 && isPriced && !strings.ContainsAny(line, "0123456789") {
			if other := slices.Index(columns, otherColumn); other >= 0 && !slices.Contains(columns, nameColumn) {
				columns[other] = nameColumn
			}
			return layout{i, columns}
		}
		seen++
		if n, _ := digits(strings.TrimSuffix(cells[0], ".")); len(cells) > 2 && int(n) == ranked+1 {
			ranked++
		}
	}
	if ranked > 1 && ranked >= seen-mostTitles {
		l.columns = []column{rankColumn}
	}
	return l
}

// cellsOf gives a line's cells in the usual order: its name, its cost, then the rest.
func (l layout) cellsOf(line string, r *ArmyRules) []string {
	cells := armyCells(line)
	var own [rankColumn + 1]string
	var rest []string
	for i, cell := range cells {
		_, isNumber := digits(withoutCents(strings.TrimSuffix(cell, ".")))
		switch {
		case cell == "":
		case l.header < 0 && i == 0 && isNumber && len(cells) > 2 && l.columns == nil:
			own[numberColumn] = cell
		case l.header < 0 && (i > 0 || !isNumber || l.columns == nil) || len(cells) == 1:
			rest = append(rest, cell)
		case i < len(l.columns) && l.columns[i] != otherColumn && own[l.columns[i]] == "":
			own[l.columns[i]] = cell
		case !isNumber && (r.powerOf(fold.Text(cell)) >= 0 || r.marksLeader(fold.Text(cell))):
			rest = append(rest, cell)
		case !slices.Contains(l.columns, numberColumn) && i >= len(l.columns) || isNumber && !slices.Contains(l.columns, numberColumn) && len(l.columns) <= 3:
			rest = append(rest, cell) // a number in the column of the pack's words
		}
	}
	cost, _ := digits(withoutCents(own[costColumn]))
	total, _ := digits(withoutCents(own[totalColumn]))
	number, _ := digits(withoutCents(own[numberColumn]))
	if own[costColumn] == "" && total > 0 {
		own[costColumn] = strconv.Itoa(int(total / max(number, 1)))
	} else if own[numberColumn] == "" && cost > 0 && total > cost && int(total)%int(cost) == 0 && !slices.Contains(rest, strconv.Itoa(int(total/cost))) {
		own[numberColumn] = strconv.Itoa(int(total / cost))
	}
	ordered := slices.Concat(own[nameColumn:costColumn+1], rest, own[numberColumn:numberColumn+1])
	return slices.DeleteFunc(ordered, func(cell string) bool { return cell == "" })
}

// withoutCents drops the decimals that a spreadsheet adds to a whole number.
func withoutCents(cell string) string {
	if whole, cents, found := strings.Cut(strings.ReplaceAll(cell, ",", "."), "."); found && len(cents) <= 2 && strings.Trim(cents, "0") == "" {
		return whole
	}
	return cell
}

// armyCells keeps the empty cells, which hold a column's place.
func armyCells(line string) (cells []string) {
	separators := "\t;|"
	if !strings.ContainsAny(strings.TrimSpace(line), separators) {
		separators = ","
	}
	start, quoted, bracketed := 0, false, false
	for i, r := range line + separators[:1] {
		quoted = quoted != (r == '"')
		bracketed = r == '(' && strings.Contains(line[i:], ")") || bracketed && r != ')'
		if i < len(line) && (quoted || bracketed || !strings.ContainsRune(separators, r)) {
			continue
		}
		if cell := strings.Join(strings.Fields(strings.ReplaceAll(line[start:i], `"`, "")), " "); separators != "," || cell != "00" {
			cells = append(cells, cell)
		}
		start = i + 1
	}
	return cells
}
