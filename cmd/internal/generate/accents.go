package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// accents gives package fold its table, so that no module carries the whole of Unicode's normalisation.
func accents() string {
	const firstIdeograph = 0x3400 // later characters decompose, but not by dropping an accent
	groups := map[rune]string{}
	for r := rune(utf8.RuneSelf); r < firstIdeograph; r++ {
		if base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r))); base != r && unicode.IsLetter(r) && unicode.ToLower(r) == r {
			groups[base] += string(r)
		}
	}
	var words []string
	for _, base := range slices.Sorted(maps.Keys(groups)) {
		words = append(words, string(base)+groups[base])
	}
	return fmt.Sprintf("package fold\n\n// accented has a word for each letter: the letter, then its accented forms.\nconst accented = %q\n", strings.Join(words, " "))
}
