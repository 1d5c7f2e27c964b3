package prose

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

var (
	rawHTML      = problem.New("raw_html", "Le HTML n’est pas interprété : il est affiché comme du texte.", "HTML is not interpreted: it is shown as text.")
	blockInline  = problem.New("block_inline", "{0} doit être seul sur sa ligne, entre deux lignes vides.", "{0} must be alone on its line, between blank lines.")
	repeatedID   = problem.New("repeated_id", "L’ancre « {0} » est déjà prise dans cette page.", "The anchor “{0}” is already taken on this page.")
	innerHeading = problem.New("inner_heading", "Un titre dans une liste ou une citation devient du texte en gras.", "A heading inside a list or a quote becomes bold text.")
)

// reservedIDs belong to the page's own furniture, whose other ids have an underscore.
var reservedIDs = []string{"calculator", "main"}

var callouts = map[string]string{
	"ruling": "ruling", "source": "source", "example": "example", "note": "note", "tip": "note", "important": "warning", "warning": "warning", "caution": "warning",
}

// walker decides what each of our nodes renders as, and collects the parts.
type walker struct {
	doc       *Doc
	body      []byte
	problems  *problem.List
	parts     []Part
	ids       map[string]int
	demote    int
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
	offset := min(max(node.Pos(), 0), len(w.body))
	if offset < w.offset {
		w.offset, w.at.Line = 0, w.firstLine
	}
	w.at.Line += bytes.Count(w.body[w.offset:offset], []byte("\n"))
	w.at.Column = utf8.RuneCount(w.body[bytes.LastIndexByte(w.body[:offset], '\n')+1:offset]) + 1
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
				if node.SetAttribute(renderingKey, r); r.leaf {
					return ast.WalkSkipChildren, nil
				}
			}
		}
		return ast.WalkContinue, nil
	})
}

// takeTitle removes a first heading that is the page's title. If first-rank headings remain, all go down a rank.
func (w *walker) takeTitle(root ast.Node) {
	if first, ok := root.FirstChild().(*ast.Heading); ok && first.Level == 1 {
		if title := w.words(first); w.doc.Title == "" || w.doc.Title == title {
			w.doc.Title = title
			root.RemoveChild(root, first)
		}
	}
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level == 1 {
			w.demote = 1
		}
	}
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
		return rendering{before: w.part(node, Part{Kind: Image, Name: unescape(node.Destination), Text: w.words(node)}), leaf: true}, true
	case *ast.Paragraph:
		if b, ok := node.FirstChild().(*bracket); ok && node.ChildCount() == 1 && !b.term && slices.Contains(Blocks, b.name) {
			return rendering{before: w.part(b, Part{Kind: Block, Name: b.name, Text: b.argument}), leaf: true}, true
		}
		if !node.HasChildren() {
			return rendering{}, true
		}
		return rendering{before: "<p>", after: "</p>\n"}, true
	case *ast.Blockquote:
		return w.quote(node), true
	case *bracket:
		return w.bracket(node), true
	case *extast.Table: // it can scroll sideways, so the keyboard must reach it
		return rendering{before: `<div class="scrolls" tabindex="0"><table>`, after: "</table></div>\n"}, true
	case *ast.RawHTML:
		return w.html(node, string(node.Segments.Value(w.body)), "", ""), true
	case *ast.HTMLBlock:
		typed := string(node.Lines().Value(w.body))
		if node.HasClosure() {
			typed += string(node.ClosureLine.Value(w.body))
		}
		return w.html(node, typed, "<p>", "</p>\n"), true
	}
	return rendering{}, false
}

func (w *walker) heading(node *ast.Heading) rendering {
	if node.Parent().Kind() != ast.KindDocument {
		w.problems.Warn(w.place(node), innerHeading)
		return rendering{before: "<p><strong>", after: "</strong></p>\n"}
	}
	words := w.words(node)
	id := cmp.Or(typeset.Slug(words), "section")
	chosen, _ := node.AttributeString("id")
	if chosen, ok := chosen.([]byte); ok && typeset.Slug(string(chosen)) != "" {
		if id = typeset.Slug(string(chosen)); w.ids[id] > 0 {
			w.problems.Error(w.place(node), repeatedID, id)
		}
	}
	for stem := id; w.ids[id] > 0 || slices.Contains(reservedIDs, id); {
		id = stem + "-" + strconv.Itoa(max(w.ids[stem], 1))
		w.ids[stem] = max(w.ids[stem], 1) + 1
	}
	w.ids[id]++
	level := min(node.Level+w.demote, 6)
	return rendering{
		before: w.part(node, Part{Kind: Heading, Name: id, Text: words, Level: uint8(level)}),
		after:  "</h" + strconv.Itoa(level) + ">\n",
	}
}

var calloutPattern = regexp.MustCompile(`^\[!(\w+)\]`)

// quote reads a block quote that starts with [!RULING] or the like as a callout.
func (w *walker) quote(node *ast.Blockquote) rendering {
	if first, ok := node.FirstChild().(*ast.Paragraph); ok && first.Lines().Len() > 0 {
		line := first.Lines().At(0)
		if found := calloutPattern.FindSubmatch(line.Value(w.body)); found != nil && callouts[strings.ToLower(string(found[1]))] != "" {
			end := line.Start + len(found[0])
			for mark, ok := first.FirstChild().(*ast.Text); ok && mark.Segment.Start < end; mark, ok = first.FirstChild().(*ast.Text) {
				if mark.Segment.Stop > end {
					mark.Segment = mark.Segment.WithStart(end)
				} else {
					first.RemoveChild(first, mark)
				}
			}
			name := callouts[strings.ToLower(string(found[1]))]
			return rendering{before: w.part(node, Part{Kind: Callout, Name: name}), after: w.part(node, Part{Kind: CalloutEnd})}
		}
	}
	return rendering{before: "<blockquote>", after: "</blockquote>\n"}
}

func (w *walker) bracket(node *bracket) rendering {
	shown := typeset.Text(node.shown, w.doc.Lang)
	switch {
	case node.term:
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

var (
	comment   = regexp.MustCompile(`(?s)<!--.*?-->`)
	lineBreak = regexp.MustCompile(`(?i)^<br */?>$`)
)

func (w *walker) html(node ast.Node, typed, before, after string) rendering {
	switch typed = strings.TrimSpace(comment.ReplaceAllString(typed, "")); {
	case typed == "":
		return rendering{leaf: true}
	case lineBreak.MatchString(typed):
		return rendering{before: "<br>", leaf: true}
	}
	w.problems.Warn(w.place(node), rawHTML)
	return rendering{before: before + html.EscapeString(typed), after: after, leaf: true}
}

type partRenderer struct{}

func (partRenderer) RegisterFuncs(register renderer.NodeRendererFuncRegisterer) {
	for _, kind := range []ast.NodeKind{
		ast.KindHeading, ast.KindLink, ast.KindAutoLink, ast.KindImage, ast.KindParagraph, ast.KindBlockquote,
		kindBracket, extast.KindTable, ast.KindRawHTML, ast.KindHTMLBlock,
	} {
		register.Register(kind, renderPart)
	}
}

func renderPart(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	attribute, _ := node.Attribute(renderingKey)
	r, _ := attribute.(rendering)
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
