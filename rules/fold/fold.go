// Package fold tells which words are the same but for their accents and case. Addresses, search, army lists, clubs and
// players' names all go by it. The search box folds a query the same way: see typeset/testdata/words.tsv.
package fold

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Letter appends a character in lower case, without its accents, and with œ as oe.
func Letter(word []byte, r rune) []byte {
	r = unicode.ToLower(r)
	switch {
	case r < utf8.RuneSelf:
		return append(word, byte(r))
	case r == 'œ':
		return append(word, "oe"...)
	case r == 'æ':
		return append(word, "ae"...)
	case unicode.IsMark(r):
		return word
	}
	if at := strings.IndexRune(accented, r); at >= 0 {
		r, _ = utf8.DecodeRuneInString(accented[strings.LastIndexByte(accented[:at], ' ')+1:])
	}
	return utf8.AppendRune(word, r)
}

// Text folds each letter, and leaves the rest as it is.
func Text(text string) string {
	folded := make([]byte, 0, len(text))
	for _, r := range text {
		folded = Letter(folded, r)
	}
	return string(folded)
}

// Name gives what is the same in two names that differ only by accents, case, spacing or punctuation.
func Name(name string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, Text(name))
	if letters == "" {
		return strings.TrimSpace(name)
	}
	return letters
}
