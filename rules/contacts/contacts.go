// Package contacts finds e-mail addresses and phone numbers, which belong neither on a site nor in a list of players.
package contacts

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	email = regexp.MustCompile(`(?i)(?:mailto:)?[\pL\pN._%+'’-]+(?:[@＠]| [@＠] |\s*[(\[](?:at|arobase)[)\]]\s*)[\pL\pN-]+(?:(?:\.|\s*[(\[](?:dot|point)[)\]]\s*)[\pL\pN-]+)+|[\pL\pN._%+-]+@[\pL\pN-]+`)
	// A date and a time come first, so that their figures are not taken for a number's.
	figures = regexp.MustCompile(`\b(?:(?:19|20)\d\d-\d\d-\d\d|\d\d?[/.]\d\d?[/.](?:19|20)\d\d|\d\d?:\d\d)\b|((?i:tel:)?\(?\+?\(?\d(?:[\p{Zs}\t.()/‐‑–-]{0,3}\d)+)`)
	// What a detail leaves behind: its brackets, its label and its commas.
	leftovers = regexp.MustCompile(`(?i)[\s,;/|·–-]*[(<\[]?(?:\b(?:t[ée]l(?:[ée]phone)?|phone|mobile|portable|e-?mail|mail|courriel)\.?\s*:?\s*)?\x00+(?:[\s,;/|]*\x00)*[)>\]]?`)
)

// Without takes the e-mail addresses and the phone numbers out of a text.
func Without(text string) string {
	marked := email.ReplaceAllString(text, "\x00")
	marked = figures.ReplaceAllStringFunc(marked, func(run string) string {
		if figures.FindStringSubmatch(run)[1] == "" || !isPhone(run) {
			return run
		}
		return "\x00"
	})
	if marked == text {
		return text
	}
	kept := strings.Join(strings.Fields(leftovers.ReplaceAllString(marked, " ")), " ")
	return strings.Trim(strings.ReplaceAll(kept, " ,", ","), " ,;/|·–-:")
}

// localNumber is how North America writes one without its area code.
var localNumber = regexp.MustCompile(`^[2-9]\d\d-\d{4}$`)

// isPhone tells a phone number from years, scores and sizes of army that happen to stand together.
func isPhone(run string) bool {
	const fewest, fewestUnmarked = 7, 9
	groups := strings.FieldsFunc(run, func(r rune) bool { return !unicode.IsDigit(r) })
	digits := strings.Join(groups, "")
	isMarked := digits[0] == '0' || !unicode.IsDigit(rune(run[0])) || len(groups) == 1 || localNumber.MatchString(run)
	isEven := !slices.ContainsFunc(groups, func(group string) bool { return len(group) != 2 }) && !strings.Contains(run, "-")
	return len(digits) >= fewest && (isMarked || isEven || len(digits) >= fewestUnmarked)
}
