// Package typeset gives typed text its printed form, and folds words for addresses and look-ups.
package typeset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const noBreak = "\u00a0"

// Text curls apostrophes, ties a number to its unit and, in French, ties punctuation to its word.
func Text(s string, lang i18n.Lang) string {
	var out strings.Builder
	copied := 0
	replace := func(at, length int, with string) {
		if copied == 0 {
			out.Grow(len(s) + len(s)/32 + len(with))
		}
		out.WriteString(s[copied:at])
		out.WriteString(with)
		copied = at + length
	}
	for i := range len(s) {
		switch {
		case s[i] > '?': // most bytes are letters
		case s[i] == '\'':
			if opensQuote(s[:i], s[i+1:]) {
				replace(i, 1, "‘")
			} else {
				replace(i, 1, "’")
			}
		case s[i] == ' ' && ties(s[:i], s[i+1:], lang):
			replace(i, 1, noBreak)
		case lang == i18n.French && i > 0 && (s[i] == '?' || s[i] == '!' || s[i] == ':') && lacksSpace(s[:i], s[i+1:]):
			replace(i, 0, noBreak)
		}
	}
	if out.Len() == 0 {
		return s
	}
	out.WriteString(s[copied:])
	return out.String()
}

// opensQuote tells an opening quote from an apostrophe. A text can start with either: it may follow a link.
func opensQuote(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	if after != "" && after[0] <= '9' && decade.MatchString(after) {
		return false
	}
	if unicode.IsSpace(last) || strings.ContainsRune("([“«—", last) {
		return true
	}
	if before != "" && (last != '>' || strings.HasPrefix(before[strings.LastIndexByte(before, '<')+1:], "/")) {
		return false
	}
	word := after[:len(after)-len(strings.TrimLeftFunc(after, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }))]
	return word != "" && !slices.Contains(contractions, word)
}

var decade = regexp.MustCompile(`^\d0s\b`) // the ’90s

var contractions = []string{"s", "d", "t", "ll", "re", "ve"}

var units = []string{"cm", "mm", "ps", "in", "PA", "AP", "PV", "VP", "PS", "%", "×"}

func ties(before, after string, lang i18n.Lang) bool {
	if lang == i18n.French && after != "" && (strings.IndexByte(":;!?", after[0]) >= 0 || strings.HasPrefix(after, "»")) {
		return true
	}
	if before == "" {
		return false
	}
	if last := before[len(before)-1]; last < '0' || last > '9' {
		return strings.HasSuffix(before, "«")
	}
	for _, unit := range units {
		if rest, found := strings.CutPrefix(after, unit); found {
			next, _ := utf8.DecodeRuneInString(rest)
			return !unicode.IsLetter(next)
		}
	}
	return false
}

func lacksSpace(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return unicode.IsLetter(last) && (after == "" || after[0] == ' ' || after[0] == '\n')
}

// Both typesets each language of a text.
func Both(t i18n.Text) i18n.Text {
	return i18n.Text{FR: Text(t.FR, i18n.French), EN: Text(t.EN, i18n.English)}
}

// Words calls yield with each word of s in lower case, without accents and with œ as oe. Anything but a letter or
// a digit parts words. The slice is reused between calls. The browser folds the same way: see testdata/words.tsv.
func Words(s string, yield func(word []byte)) {
	word := make([]byte, 0, 32)
	for _, r := range s {
		switch {
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
			word = append(word, byte(r))
		case 'A' <= r && r <= 'Z':
			word = append(word, byte(r)+'a'-'A')
		case r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r)):
			word = fold.Letter(word, r)
		case len(word) > 0:
			yield(word)
			word = word[:0]
		}
	}
	if len(word) > 0 {
		yield(word)
	}
}

// Slug joins the folded words of s with hyphens: "Déploiement" gives "deploiement".
func Slug(s string) string {
	if isSlug(s) { // as most names of files are
		return s
	}
	var slug []byte
	Words(s, func(word []byte) { slug = append(append(slug, word...), '-') })
	return strings.TrimSuffix(string(slug), "-")
}

func isSlug(s string) bool {
	for i := range len(s) {
		joins := s[i] == '-' && i > 0 && i < len(s)-1 && s[i-1] != '-'
		if !joins && (s[i] < 'a' || s[i] > 'z') && (s[i] < '0' || s[i] > '9') {
			return false
		}
	}
	return true
}
