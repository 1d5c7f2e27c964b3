package prose

import (
	"regexp"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var unusedFootnote = i18n.Fault{Code: "unused_footnote", FR: "Cette note n’est pas publiée, car rien n’y renvoie. Écrivez {0} dans le texte.", EN: "This footnote is not published, because nothing refers to it. Write {0} in the text."}

var (
	footnoteMark = regexp.MustCompile(`\[\^[^\[\]\n]+\]`)
	footnoteText = regexp.MustCompile(`^ {0,3}(\[\^[^\[\]\n]+\]):`)
)

// checkFootnotes finds those that the parser drops. The body starts at start.
func checkFootnotes(body string, start problem.Place, problems *problem.List) {
	if !strings.Contains(body, "[^") {
		return
	}
	times := map[string]int{}
	for _, mark := range footnoteMark.FindAllString(body, -1) {
		times[mark]++
	}
	var code fence
	for line := range strings.Lines(body) {
		isCode := code.holds(line)
		if found := footnoteText.FindStringSubmatch(line); !isCode && found != nil && times[found[1]] == 1 {
			problems.Warn(start, unusedFootnote, found[1])
		}
		start.Line++
	}
}
