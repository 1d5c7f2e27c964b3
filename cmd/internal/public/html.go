package public

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
)

var hidingStyle = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)

// readHiddenHTML takes an element that a browser would not show.
func readHiddenHTML(text string, opening prose.Span) (note, bool) {
	tokenizer := html.NewTokenizer(strings.NewReader(text[opening.Start:opening.End]))
	tokenizer.Next()
	tag := tokenizer.Token()
	isCode := slices.Contains([]string{"script", "style", "template"}, tag.Data)
	if !isCode && !isHidden(tag) {
		return note{}, false
	}
	if tag.Type == html.SelfClosingTagToken || slices.Contains([]string{"img", "br", "hr", "input"}, tag.Data) {
		return note{Span: opening}, true
	}
	name := regexp.QuoteMeta(tag.Data)
	marks := regexp.MustCompile(`(?i)<` + name + `[\s>]|(</` + name + `\s*>)`)
	n := note{Span: prose.Span{Start: opening.Start, End: nestedEnd(text, opening.End, marks)}, opening: "<" + tag.Data + ">"}
	if isCode {
		n.leaves = n.opening + "</" + tag.Data + ">" // for the page to say that the tag is not allowed
	}
	return n, true
}

// isHidden takes <a hidden door> for words.
func isHidden(tag html.Token) (hidden bool) {
	for _, a := range tag.Attr {
		switch {
		case a.Key == "hidden", a.Key == "style" && hidingStyle.MatchString(a.Val):
			hidden = true
		case a.Val == "" && !prose.IsBareAttribute(a.Key):
			return false
		}
	}
	return hidden
}
