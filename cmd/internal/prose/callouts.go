package prose

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// callouts gives the look of our own kinds, and of GitHub's and Obsidian's. Any other is a note.
var callouts = map[string]string{
	"ruling": "ruling", "source": "source", "example": "example",
	"important": "warning", "warning": "warning", "caution": "warning", "attention": "warning", "danger": "warning", "error": "warning",
}

var calloutPattern = regexp.MustCompile(`^\[!([\w-]+)\][+-]?`)

// quote reads a block quote that starts with [!RULING] or the like as a callout.
func (w *walker) quote(node *ast.Blockquote) rendering {
	plain := rendering{before: "<blockquote>", after: "</blockquote>\n"}
	first, ok := node.FirstChild().(*ast.Paragraph)
	if !ok || first.Lines().Len() == 0 {
		return plain
	}
	line := first.Lines().At(0)
	found := calloutPattern.FindSubmatch(line.Value(w.body))
	if found == nil {
		return plain
	}
	dropUpTo(first, line.Start+len(found[0]))
	for child := first.FirstChild(); child != nil && child.Pos() < line.Stop; child = child.NextSibling() {
		if text, ok := child.(*ast.Text); ok && text.SoftLineBreak() { // words after the mark are the box's title
			text.SetHardLineBreak(true)
		}
	}
	name := cmp.Or(callouts[strings.ToLower(string(found[1]))], "note")
	return rendering{before: w.part(node, Part{Kind: Callout, Name: name}), after: w.part(node, Part{Kind: CalloutEnd})}
}

func dropUpTo(paragraph *ast.Paragraph, end int) {
	for {
		text, ok := paragraph.FirstChild().(*ast.Text)
		switch {
		case !ok || text.Segment.Start > end || text.Segment.Start == end && text.Segment.Len() > 0:
			return
		case text.Segment.Stop > end:
			text.Segment = text.Segment.WithStart(end)
		default:
			paragraph.RemoveChild(paragraph, text)
		}
	}
}
