package prose

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

// callouts gives the look of our own kinds, and of GitHub's and Obsidian's. Any other is a note.
var callouts = map[string]string{
	"ruling": "ruling", "source": "source", "example": "example",
	"important": "warning", "warning": "warning", "caution": "warning", "attention": "warning", "danger": "warning", "error": "warning",
}

var calloutPattern = regexp.MustCompile(`^\[!([\w-]+)\]([+-]?)`)

// Folding says whether a callout can be closed, and how it starts.
type Folding = uint8

// A callout that is neither always shows.
const (
	Folded Folding = iota + 1
	Unfolded
)

func (w *walker) callout(node ast.Node, kind, title string, folding Folding) rendering {
	opening := Part{Kind: Callout, Name: cmp.Or(callouts[strings.ToLower(kind)], "note"), Text: typeset.Text(title, w.doc.Lang), Level: folding}
	return rendering{before: w.part(node, opening), after: w.part(node, Part{Kind: CalloutEnd, Level: folding})}
}

// takeLine removes the first line of a paragraph, which ends at end, and gives its words.
func (w *walker) takeLine(paragraph *ast.Paragraph, end int) string {
	line := ast.NewParagraph()
	for child := paragraph.FirstChild(); child != nil && child.Pos() < end; child = paragraph.FirstChild() {
		line.AppendChild(line, child)
	}
	return plainText(line, w.body)
}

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
	if folding := map[string]Folding{"-": Folded, "+": Unfolded}[string(found[2])]; folding != 0 {
		return w.callout(node, string(found[1]), w.takeLine(first, line.Stop), folding)
	}
	for child := first.FirstChild(); child != nil && child.Pos() < line.Stop; child = child.NextSibling() {
		if text, ok := child.(*ast.Text); ok && text.SoftLineBreak() { // words after the mark are the box's title
			text.SetHardLineBreak(true)
		}
	}
	return w.callout(node, string(found[1]), "", 0)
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
