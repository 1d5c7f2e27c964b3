package prose

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

// walker decides what each of our nodes renders as, and collects the parts.
type walker struct {
	doc       *Doc
	body      []byte
	problems  *problem.List
	parts     []Part
	ids       map[string]int
	demote    int
	titled    bool // no later heading can be the title
	firstLine int
	offset    int // of at
	at        problem.Place
}

// rendering is what partRenderer writes round a node.
type rendering struct {
	before, after string
	leaf          bool
}

var renderingKey = []byte("rendering")

func (w *walker) place(node ast.Node) problem.Place {
	offset := min(node.Pos(), len(w.body))
	if offset < 0 {
		return w.at
	}
	if offset < w.offset {
		w.offset, w.at.Line, w.at.Column = 0, w.firstLine, 1
	}
	passed := w.body[w.offset:offset]
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		w.at.Line, w.at.Column = w.at.Line+bytes.Count(passed, []byte("\n")), 1
		passed = passed[last+1:]
	}
	w.at.Column += utf8.RuneCount(passed)
	w.offset = offset
	return w.at
}

func (w *walker) part(node ast.Node, part Part) string {
	at := w.place(node)
	part.Line, part.Column = int32(at.Line), int32(at.Column)
	w.parts = append(w.parts, part)
	return "\x00" + strconv.Itoa(len(w.parts)-1) + "\x00"
}

func (w *walker) walk(root ast.Node) {
	w.takeTitle(root)
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			if r, ours := w.rendering(node); ours {
				node.SetAttribute(renderingKey, r)
				if r.leaf {
					return ast.WalkSkipChildren, nil
				}
			}
		}
		return ast.WalkContinue, nil
	})
}

func (w *walker) words(node ast.Node) string {
	return typeset.Text(plainText(node, w.body), w.doc.Lang)
}

func (w *walker) rendering(node ast.Node) (rendering, bool) {
	switch node := node.(type) {
	case *ast.Heading:
		return w.heading(node), true
	case *ast.Link:
		link := Part{Kind: Link, Name: unescape(node.Destination), Text: unescape(node.Title)}
		return rendering{before: w.part(node, link), after: w.part(node, Part{Kind: LinkEnd})}, true
	case *ast.AutoLink:
		address := string(node.URL(w.body))
		if node.AutoLinkType == ast.AutoLinkEmail {
			address = "mailto:" + address
		}
		opening := w.part(node, Part{Kind: Link, Name: address}) + html.EscapeString(string(node.Label(w.body)))
		return rendering{before: opening, after: w.part(node, Part{Kind: LinkEnd}), leaf: true}, true
	case *ast.Image:
		image := Part{Kind: Image, Name: unescape(node.Destination), Text: w.words(node)}
		if found := sizedWords.FindStringSubmatch(image.Text); found != nil {
			width, _ := strconv.Atoi(found[2])
			image.Text, image.Width = found[1], uint16(width)
		}
		return rendering{before: w.part(node, image), leaf: true}, true
	case *ast.FencedCodeBlock:
		return w.fenced(node), true
	case *ast.Paragraph:
		if b, ok := node.FirstChild().(*bracket); ok && node.ChildCount() == 1 && !b.wiki && slices.Contains(Blocks, b.name) {
			return rendering{before: w.part(b, Part{Kind: Block, Name: b.name, Text: b.argument}), leaf: true}, true
		}
		if first, ok := node.FirstChild().(*ast.RawHTML); ok && node.Lines().Len() > 0 && isMixedLine(w.body[first.Segments.At(0).Start:node.Lines().At(0).Stop]) {
			return rendering{}, true // its own tags stand for the paragraph's
		}
	case *ast.Text:
		if node.SoftLineBreak() && w.doc.Text.KeepsLines {
			node.SetHardLineBreak(true)
		}
	case *box:
		return w.callout(node, node.kind, node.title, node.folding), true
	case *highlight:
		return rendering{before: "<mark>", after: "</mark>"}, true
	case *ast.Blockquote:
		return w.quote(node), true
	case *bracket:
		return w.bracket(node), true
	case *closer:
		return rendering{before: node.closeFrom(0)}, true
	case *extast.TaskCheckBox:
		return w.task(node), true
	case *extast.Table:
		return rendering{before: scrolling + "<table>", after: "</table></div>\n"}, true
	case *ast.RawHTML:
		return w.html(node, string(node.Segments.Value(w.body))), true
	case *ast.HTMLBlock:
		typed := string(node.Lines().Value(w.body))
		if node.HasClosure() {
			typed += string(node.ClosureLine.Value(w.body))
		}
		return w.html(node, typed), true
	}
	return rendering{}, false
}

// sizedWords is how Obsidian gives an image's width: ![The ford|300](ford.png).
var sizedWords = regexp.MustCompile(`^(.*)\|(\d{2,4})(?:x\d+)?$`)

// fenced lets code wrap, but not plain text, which may be a map drawn in letters.
func (w *walker) fenced(node *ast.FencedCodeBlock) rendering {
	typed, language := textEscaper.Replace(string(node.Lines().Value(w.body))), string(node.Language(w.body))
	if language == "" || language == "text" || language == "txt" {
		return rendering{before: scrolling + "<pre><code>" + typed + "</code></pre></div>\n", leaf: true}
	}
	return rendering{before: `<pre><code class="language-` + html.EscapeString(language) + `">` + typed + "</code></pre>\n", leaf: true}
}

// What can scroll sideways must be within the keyboard's reach.
const scrolling = `<div class="scrolls" tabindex="0">`

func (w *walker) task(node *extast.TaskCheckBox) rendering {
	box := `<input type="checkbox" disabled aria-label="` + html.EscapeString(plainText(node.Parent(), w.body)) + `"`
	if node.IsChecked {
		box += " checked"
	}
	return rendering{before: box + "> "}
}

type partRenderer struct{}

func (partRenderer) RegisterFuncs(register renderer.NodeRendererFuncRegisterer) {
	for _, kind := range []ast.NodeKind{
		ast.KindHeading, ast.KindLink, ast.KindAutoLink, ast.KindImage, ast.KindParagraph, ast.KindBlockquote,
		kindBracket, kindCloser, kindBox, kindHighlight, extast.KindTaskCheckBox, extast.KindTable, ast.KindRawHTML, ast.KindHTMLBlock, ast.KindFencedCodeBlock,
	} {
		register.Register(kind, renderPart)
	}
}

func renderPart(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	attribute, ours := node.Attribute(renderingKey)
	r, _ := attribute.(rendering)
	if !ours && node.Kind() == ast.KindParagraph && node.HasChildren() { // the usual node, spared an attribute
		r = rendering{before: "<p>", after: "</p>\n"}
	}
	if !entering {
		_, err := out.WriteString(r.after)
		return ast.WalkContinue, err
	}
	_, err := out.WriteString(r.before)
	if r.leaf {
		return ast.WalkSkipChildren, err
	}
	return ast.WalkContinue, err
}
