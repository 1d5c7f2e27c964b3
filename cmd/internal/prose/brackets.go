package prose

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// bracket is [[term]], [[term|shown]], ![[image]], {{quantity}} or {{block argument}}. A term may turn out to be a page.
type bracket struct {
	ast.BaseInline
	wiki           bool
	name, argument string
	shown          string
}

var kindBracket = ast.NewNodeKind("Bracket")

func (b *bracket) Kind() ast.NodeKind { return kindBracket }

func (b *bracket) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

var (
	termPattern      = regexp.MustCompile(`^(!?)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]+))?\]\](\(?)`)
	directivePattern = regexp.MustCompile(`^\{\{ *([A-Za-z]\w{0,60})(?: +(\w{1,60}))? *\}\}`)
)

type bracketParser struct{}

func (bracketParser) Trigger() []byte { return []byte("![{") }

func (bracketParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	const longest = 400
	line = line[:min(len(line), longest)]
	if start := bytes.TrimPrefix(line, []byte("!")); len(start) < 2 || start[0] != start[1] {
		return nil
	}
	if found := termPattern.FindSubmatch(line); found != nil && len(found[4]) == 0 {
		block.Advance(len(found[0]))
		name := strings.TrimSpace(string(found[2]))
		return &bracket{wiki: true, name: name, shown: cmp.Or(strings.TrimSpace(string(found[3])), name)}
	}
	if found := directivePattern.FindSubmatch(line); found != nil {
		block.Advance(len(found[0]))
		return &bracket{name: strings.ToLower(string(found[1])), argument: strings.ToLower(string(found[2])), shown: string(found[0])}
	}
	return nil
}

// Blocks lists what can stand alone on a line between double braces.
var Blocks = []string{"score", "result", "profile", "aid", "map", "deck", "workflow"}

var blockInline = i18n.Fault{Code: "block_inline", FR: "{0} doit être seul sur sa ligne, entre deux lignes vides.", EN: "{0} must be alone on its line, between blank lines."}

var pictureName = regexp.MustCompile(`(?i)\.(svg|png|jpe?g|gif|webp)$`)

func (w *walker) bracket(node *bracket) rendering {
	shown := typeset.Text(node.shown, w.doc.Lang)
	switch {
	case node.wiki && pictureName.MatchString(node.name):
		image := Part{Kind: Image, Name: node.name, Text: node.name, Lenient: true}
		for option := range strings.SplitSeq(strings.ReplaceAll(node.shown, `\|`, "|"), "|") {
			pixels, _, _ := strings.Cut(strings.TrimSpace(option), "x")
			if width, err := strconv.ParseUint(pixels, 10, 16); err == nil {
				image.Width = uint16(width)
			} else {
				image.Text = typeset.Text(strings.TrimPrefix(strings.TrimSpace(option), "alt="), w.doc.Lang)
			}
		}
		return rendering{before: w.part(node, image)}
	case node.wiki:
		for outer := node.Parent(); outer != nil; outer = outer.Parent() {
			if outer.Kind() == ast.KindLink { // links cannot nest
				return rendering{before: html.EscapeString(shown)}
			}
		}
		return rendering{before: w.part(node, Part{Kind: Term, Name: node.name, Text: shown})}
	case slices.Contains(Blocks, node.name):
		w.problems.Error(w.place(node), blockInline, node.shown)
		return rendering{}
	}
	return rendering{before: w.part(node, Part{Kind: Quantity, Name: strings.TrimSpace(node.name + " " + node.argument), Text: shown})}
}
