package prose

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// box is a callout as other generators write it: ":::note" up to ":::", "!!! note" above indented lines, or Homebrewery's
// "{{note" up to "}}".
type box struct {
	ast.BaseBlock
	kind, title string
	folding     Folding
	closing     string // "" when it ends with its indent
}

var kindBox = ast.NewNodeKind("Box")

func (b *box) Kind() ast.NodeKind { return kindBox }

func (b *box) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

var (
	fencedBox   = regexp.MustCompile(`^(:{3,}) *\{?\.?([a-zA-Z][\w-]*)\}?(?:\[(.*)\]| +(.*))?(?:\{.*\})?$`)
	indentedBox = regexp.MustCompile(`^(!!!|\?\?\?\+?) *([a-zA-Z][\w-]*)[\w -]*(?:"(.*)")?$`)
	tabBox      = regexp.MustCompile(`^===[+!]? +"(.*)"$`)
	brewedBox   = regexp.MustCompile(`^\{\{(note|descriptive|quote|monster|classTable|wide)(?:,[^{} ]*)?$`)
)

func boxOf(line string) *box {
	if found := fencedBox.FindStringSubmatch(line); found != nil {
		return &box{kind: found[2], title: cmp.Or(found[3], found[4]), closing: found[1], folding: map[string]Folding{"details": Folded}[found[2]]}
	}
	if found := indentedBox.FindStringSubmatch(line); found != nil {
		return &box{kind: found[2], title: found[3], folding: map[string]Folding{"???": Folded, "???+": Unfolded}[found[1]]}
	}
	if found := tabBox.FindStringSubmatch(line); found != nil {
		return &box{title: found[1]}
	}
	if brewedBox.MatchString(line) {
		return &box{closing: "}}"}
	}
	return nil
}

type boxParser struct{}

func (boxParser) Trigger() []byte { return []byte(":!?={") }

func (boxParser) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	depth := 0
	for outer := parent; outer != nil; outer = outer.Parent() {
		depth++
	}
	line, _ := reader.PeekLine()
	opened := boxOf(strings.TrimSpace(string(line)))
	if opened == nil || depth > maxNesting {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return opened, parser.HasChildren
}

func (boxParser) Continue(node ast.Node, reader text.Reader, context parser.Context) parser.State {
	line, _ := reader.PeekLine()
	switch closing := node.(*box).closing; {
	case closing != "":
		if string(bytes.TrimSpace(line)) == closing && isInnermost(node, closing, context) {
			reader.AdvanceToEOL()
			return parser.Close
		}
	case util.IsBlank(line):
		reader.AdvanceToEOL()
	default:
		const indent = 4
		if width, _ := util.IndentWidth(line, reader.LineOffset()); width < indent {
			return parser.Close
		}
		reader.AdvanceAndSetPadding(util.IndentPosition(line, reader.LineOffset(), indent))
	}
	return parser.Continue | parser.HasChildren
}

// isInnermost reports whether a closing mark is a box's own, and not that of a box or a piece of code inside it.
func isInnermost(node ast.Node, closing string, context parser.Context) bool {
	var last ast.Node
	for _, block := range context.OpenedBlocks() {
		if inner, isBox := block.Node.(*box); isBox && inner.closing == closing || block.Node.Kind() == ast.KindFencedCodeBlock {
			last = block.Node
		}
	}
	return last == node
}

func (boxParser) Close(ast.Node, text.Reader, parser.Context) {}

func (boxParser) CanInterruptParagraph() bool { return true }

func (boxParser) CanAcceptIndentedLine() bool { return false }
