// Package i18n holds words in French and English: a Text, and a Fault, which is a text with a code for programs.
// The calculator carries it, so it must not import fmt or reflect.
package i18n

import (
	"strconv"
	"strings"
)

// Lang is a language of the site.
type Lang string

// The languages of the site.
const (
	French  Lang = "fr"
	English Lang = "en"
)

// Other gives the site's other language.
func (l Lang) Other() Lang {
	if l == French {
		return English
	}
	return French
}

// Text is the same words in both languages. Either may be missing.
type Text struct {
	FR string `json:"fr,omitempty"`
	EN string `json:"en,omitempty"`
}

// In gives the text in lang, or in the other language when it is not translated.
func (t Text) In(lang Lang) string {
	if t.EN == "" || lang == French && t.FR != "" {
		return t.FR
	}
	return t.EN
}

// Fill gives the text in lang with {0}, {1}… replaced by values. Braces inside a value stay as they are.
func (t Text) Fill(lang Lang, values ...string) string {
	var out strings.Builder
	rest := t.In(lang)
	for {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		slot, tail, closed := strings.Cut(after, "}")
		if i := slotOf(slot); closed && i >= 0 && i < len(values) {
			out.WriteString(values[i])
			rest = tail
		} else {
			out.WriteByte('{')
			rest = after
		}
	}
}

// slotOf gives the number that a slot's name is, or -1. strconv's parsers would take the calculator past its size budget.
func slotOf(name string) (i int) {
	const longest = 4
	if name == "" || len(name) > longest {
		return -1
	}
	for _, digit := range []byte(name) {
		if digit < '0' || digit > '9' {
			return -1
		}
		i = i*10 + int(digit-'0')
	}
	return i
}

// Number writes n as the language does: 7.5 or 7,5.
func (l Lang) Number(n float64) string {
	s := strconv.FormatFloat(n+0, 'f', -1, 64) // adding 0 turns -0 into 0
	if l == French {
		return strings.Replace(s, ".", ",", 1)
	}
	return s
}

// After gives a noun as it is written after a number. one is its singular, where that differs.
func (l Lang) After(n float64, noun, one Text) string {
	isSingular := n == 1 || n == -1 || l == French && -2 < n && n < 2
	if isSingular && one != (Text{}) {
		return one.In(l)
	}
	return noun.In(l)
}
