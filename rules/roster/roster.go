// Package roster reads a list of players as organisers really have it: copied from a spreadsheet, saved as CSV by an
// online form, or typed as a numbered list.
package roster

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/scenarium-site/scenarium/rules/contacts"
	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/tournament"
)

// What a column can hold.
const (
	Name    = "name"
	First   = "first_name"
	Last    = "last_name"
	Partner = "partner"
	Club    = "club"
	Army    = "army"
	Skipped = "skip"
)

// List is a pasted list, as it was understood.
type List struct {
	Columns []Column
	Entries []tournament.SignIn
	Skipped []string // the rows that are not players
}

// Column is one column, and what it is taken for.
type Column struct{ Sample, Holds string }

const maxLength = 500_000 // bytes

var tooLong = i18n.Fault{Code: "roster_too_long", FR: "Cette liste dépasse 500 ko.", EN: "This list is over 500 kB."}

// headings are tried in order, so that "Club name" is a club and "Nom de l’armée" an army.
var headings = []struct{ holds, words string }{
	{Skipped, "mail email courriel telephone tel phone portable mobile adresse address horodateur horodatage timestamp date paye paid n no num numero number id rang rank"},
	{Club, "club clubs association asso ville city team equipe"},
	{Army, "armee armees army armies faction peuple liste list"},
	{Partner, "partenaire partner coequipier teammate 2"},
	{First, "prenom first firstname forename given"},
	{Last, "famille last lastname surname family"},
	{Name, "nom noms name names joueur joueurs joueuse player players pseudo participant participants"},
}

func wordsOf(cell string) []string {
	return strings.FieldsFunc(fold.Text(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func headed(cell string) string {
	const longest = 8 // words: a form's heading is a question
	for _, heading := range headings {
		if words := wordsOf(cell); len(words) <= longest && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(strings.Fields(heading.words), word) }) {
			return heading.holds
		}
	}
	return ""
}

// isHeader tells "Player, Club" from a player called "Player 1" of "Lyon Club".
func isHeader(row []string) bool {
	return slices.ContainsFunc(row, func(cell string) bool {
		words := wordsOf(cell)
		named := slices.Contains([]string{Name, First, Last}, headed(cell))
		return named && (len(words) == 1 || !strings.ContainsAny(cell, "0123456789") && (headed(cell) != Name || len(row) > 1 && count(row, isKnown) > 1))
	}) || count(row, isKnown) == len(row) && len(row) > 2
}

func isKnown(cell string) bool { return headed(cell) != "" }

func count(cells []string, fits func(string) bool) (n int) {
	for _, cell := range cells {
		if fits(cell) {
			n++
		}
	}
	return n
}

func isFilled(cell string) bool { return cell != "" }

// isAside reports a rank, a date, a phone number or an e-mail address.
func isAside(cell string) bool {
	digits := len(slices.DeleteFunc([]rune(cell), func(r rune) bool { return !unicode.IsDigit(r) }))
	letters := len(slices.DeleteFunc([]rune(cell), func(r rune) bool { return !unicode.IsLetter(r) }))
	return strings.Contains(cell, "@") && !strings.Contains(cell, " ") || digits > 0 && (letters == 0 || digits >= 10 && letters <= 6)
}

// rowsOf reads with the separator that parts the most lines. A tab wins, as a cell can hold the others.
func rowsOf(text string) (rows [][]string) {
	lines := strings.Split(text, "\n")
	separator, most := '\t', 0
	for _, mark := range "\t;," {
		if n := count(lines, func(line string) bool { return strings.ContainsRune(line, mark) }); n > 2*most {
			separator, most = mark, n
		}
	}
	rows = readCSV(text, separator)
	for i, row := range rows { // a list that was typed by hand can mix them
		if len(row) == 1 && separator != '\t' && !strings.Contains(text, `"`) {
			rows[i] = slices.Concat(readCSV(strings.ReplaceAll(row[0], ";", ","), ',')...)
		}
	}
	return slices.DeleteFunc(rows, func(row []string) bool { return count(row, isFilled) == 0 })
}

func readCSV(text string, separator rune) [][]string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	rows, _ := reader.ReadAll() // with lazy quotes and any number of fields, every text reads
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.Join(strings.Fields(cell), " ")
		}
	}
	return rows
}

// Read takes what the organiser says that each column holds, or else guesses. Contact details are always left out.
func Read(text string, chosen []string, lang i18n.Lang) (List, *i18n.Refusal) {
	if len(text) > maxLength {
		return List{}, tooLong.Refuse(lang, "")
	}
	var list List
	rows := rowsOf(strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n"), "\r", "\n"))
	const mostTitles = 3
	var header []string
	start := slices.IndexFunc(rows[:min(len(rows), mostTitles+1)], isHeader)
	if start >= 0 {
		header = rows[start]
	} else if hasTitle(rows) {
		start = 0
	}
	var body [][]string
	for i, row := range rows {
		if i > start && !isTotal(row) {
			body = append(body, row)
		} else {
			list.Skipped = append(list.Skipped, strings.Join(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" }), ", "))
		}
	}
	list.Columns = guess(header, body)
	for i := range min(len(chosen), len(list.Columns)) {
		list.Columns[i].Holds = cmp.Or(chosen[i], list.Columns[i].Holds)
	}
	for _, row := range body {
		if entry := entryOf(row, list.Columns); entry.Name != "" {
			list.Entries = append(list.Entries, entry)
		} else {
			list.Skipped = append(list.Skipped, withoutContacts(strings.Join(row, " ")))
		}
	}
	return list, nil
}

// hasTitle finds a first row of one cell above rows that all have more, or that are all numbered.
func hasTitle(rows [][]string) bool {
	if len(rows) < 3 || count(rows[0], isFilled) != 1 || withoutRank(rows[0][0]) != rows[0][0] {
		return false
	}
	isBare := func(row []string) bool {
		return count(row, isFilled) == 1 && withoutRank(row[0]) == row[0] && !isTotal(row)
	}
	return !slices.ContainsFunc(rows[1:], isBare) || strings.HasSuffix(rows[0][0], ":")
}

func isTotal(row []string) bool {
	words := wordsOf(strings.Join(row, " "))
	return len(words) > 0 && (words[0] == "total" || words[0] == "totaux")
}

func guess(header []string, body [][]string) []Column {
	var columns []Column
	usual := []string{Name, Club, Army}
	for i := 0; slices.ContainsFunc(body, func(row []string) bool { return i < len(row) }); i++ {
		var cells []string
		for _, row := range body {
			if i < len(row) && row[i] != "" {
				cells = append(cells, row[i])
			}
		}
		column := Column{Sample: cmp.Or(cells...), Holds: Skipped}
		isFree := func(holds string) bool {
			return !slices.ContainsFunc(columns, func(c Column) bool { return c.Holds == holds })
		}
		switch {
		case header != nil && i < len(header):
			column.Sample = cmp.Or(header[i], column.Sample)
			if holds := headed(header[i]); holds != "" && isFree(holds) {
				column.Holds = holds
			}
		case header == nil && len(usual) > 0 && (2*count(cells, isAside) <= len(cells)) && (cells != nil || usual[0] != Name):
			column.Holds, usual = usual[0], usual[1:]
		}
		columns = append(columns, column)
	}
	has := func(holds string) int {
		return slices.IndexFunc(columns, func(c Column) bool { return c.Holds == holds })
	}
	if has(First) >= 0 && has(Last) < 0 && has(Name) >= 0 { // beside "Prénom", "Nom" is the surname
		columns[has(Name)].Holds = Last
	}
	return columns
}

func entryOf(row []string, columns []Column) tournament.SignIn {
	cells := map[string]string{}
	for i, cell := range row {
		if i == 0 {
			cell = withoutRank(cell)
		}
		cells[columns[i].Holds] = strings.TrimSpace(cells[columns[i].Holds] + " " + withoutContacts(cell))
	}
	entry := tournament.SignIn{First: cells[First], Last: cells[Last], Partner: cells[Partner], Club: cells[Club], Army: cells[Army]}
	entry.Name = cmp.Or(cells[Name], strings.TrimSpace(entry.First+" "+entry.Last))
	return entry
}

// withoutRank takes "1.", "2)", "3 -" or a bullet off the start of a name.
func withoutRank(cell string) string {
	rest := strings.TrimLeft(strings.TrimPrefix(cell, "#"), "0123456789")
	if name := strings.TrimLeft(rest, ".)-–•*: "); name != "" && (rest != cell && name != rest && strings.TrimSpace(rest) != name || strings.ContainsAny(cell[:1], "-*") && rest[1] == ' ' || strings.HasPrefix(cell, "•")) {
		return name
	}
	return cell
}

func withoutContacts(cell string) string {
	cleaned := contacts.Without(cell)
	if isAside(cleaned) && cleaned != cell {
		return ""
	}
	return cleaned
}
