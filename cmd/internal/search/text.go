package search

import (
	"html"
	"slices"
	"strings"
)

// Text gives the words of HTML that the generator wrote.
func Text(markup string) string {
	var out strings.Builder
	out.Grow(len(markup))
	spaced := true
	for markup != "" {
		text, rest, _ := strings.Cut(markup, "<")
		if spaced {
			text = strings.TrimLeft(text, " \n")
		}
		if text != "" {
			out.WriteString(strings.ReplaceAll(text, "\n", " "))
			spaced = text[len(text)-1] == ' ' || text[len(text)-1] == '\n'
		}
		var tag string
		tag, markup, _ = strings.Cut(rest, ">")
		if tag == "pre" { // the names in a sample are not what its page is about
			_, markup, _ = strings.Cut(markup, "</pre>")
		}
		if name, _, _ := strings.Cut(strings.TrimPrefix(tag, "/"), " "); !spaced && !slices.Contains(inlineTags, name) {
			out.WriteByte(' ')
			spaced = true
		}
	}
	return html.UnescapeString(strings.TrimSpace(out.String()))
}

var inlineTags = []string{"a", "em", "strong", "span", "code", "del"}
