// Package prose turns a page's Markdown into HTML. What depends on the rest of the site (addresses, glossary terms,
// the sheet) is left as parts for later stages to check and fill in. Of an author's HTML, only a safe part is kept.
package prose

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Doc is one language of a page.
type Doc struct {
	File           string
	Lang           i18n.Lang
	Title, Summary string
	Order          int
	Aliases        []Alias
	IsUntitled     bool // its title comes from its name
	Parts          []Part
	Text           *Text // what it was read from
}

// Alias is a former name of the page's folder.
type Alias struct {
	problem.Place
	Name string
}

// Kind is a sort of part.
type Kind uint8

// The parts of a document.
const (
	HTML       Kind = iota // Text is finished markup
	Heading                // opens a heading: Name is its id, Text its words, Level its rank
	Link                   // opens a link: Name is the destination as typed, Text its title
	LinkEnd                // closes it
	Image                  // Name is the destination as typed, Text the alternative
	Term                   // Name is a glossary term, Text what is shown
	Quantity               // Name is a set-up quantity
	Block                  // Name is score, result, profile, aid or map, and Text its argument
	Callout                // opens a callout: Name is ruling, source, example, note or warning, Text its own title, Level its Folding
	CalloutEnd             // closes it
	Anchor                 // Name is an id that the author set in HTML
)

// Part is a stretch of finished HTML, or something to fill in.
type Part struct {
	Kind         Kind
	Level        uint8
	Lenient      bool   // the first release showed this link as text, so a dead one is only a warning
	Width        uint16 // of an image, in pixels; 0 for its own
	Line, Column int32
	Name, Text   string
	Target       any // what package content found for Name
}

// Place gives where a part was written.
func (d *Doc) Place(part *Part) problem.Place {
	return problem.Place{File: d.File, Line: int(part.Line), Column: int(part.Column)}
}

// Headings gives the headings, in order.
func (d *Doc) Headings() []*Part {
	var headings []*Part
	for i := range d.Parts {
		if d.Parts[i].Kind == Heading {
			headings = append(headings, &d.Parts[i])
		}
	}
	return headings
}

// Section gives the parts from the heading with that id to the next of the same rank, or nil.
func (d *Doc) Section(id string) []Part {
	start := slices.IndexFunc(d.Parts, func(p Part) bool { return p.Kind == Heading && p.Name == id })
	if start < 0 {
		return nil
	}
	rest := d.Parts[start:]
	if length := slices.IndexFunc(rest[1:], func(p Part) bool { return p.Kind == Heading && p.Level <= rest[0].Level }); length >= 0 {
		return rest[:length+1]
	}
	return rest
}

func newMarkdown(more ...goldmark.Extender) goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(newParser()),
		goldmark.WithExtensions(
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), // the pages' policy forbids style attributes
			extension.NewFootnote(extension.WithFootnoteBacklinkHTML("↩")), extension.Strikethrough, extension.TaskList,
		),
		goldmark.WithExtensions(more...),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(partRenderer{}, 100))),
	)
}

// Looking for bare addresses slows the parser at every space, so it is done only where there may be one.
var usualMarkdown, linkingMarkdown = newMarkdown(), newMarkdown(extension.Linkify)

// buffer has the methods that keep goldmark from putting a buffer of its own in front.
type buffer struct{ bytes.Buffer }

func (*buffer) Buffered() int { return 0 }
func (*buffer) Flush() error  { return nil }

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// Read parses a page's text. Its title is left empty when it gives none.
func Read(page *Text, lang i18n.Lang, problems *problem.List) *Doc {
	doc := &Doc{File: page.File, Lang: lang, Text: page}
	doc.readKeys(page.Front)
	inBody := &problem.List{}
	doc.readBody(page.Body, inBody)
	for _, p := range inBody.Sorted() {
		p.Line = page.Line(p.Line)
		problems.Add(p)
	}
	for i := range doc.Parts {
		doc.Parts[i].Line = int32(page.Line(int(doc.Parts[i].Line)))
	}
	return doc
}

// readBody counts lines from the top of the body.
func (d *Doc) readBody(typed string, problems *problem.List) {
	if !withinLimits(d.File, typed, problems) {
		return
	}
	at, lang := problem.In(d.File), d.Lang
	plain := plainMarkdown(typed, at, problems)
	checkFootnotes(plain, at, problems)
	body, markdown := []byte(plain), usualMarkdown
	if bytes.Contains(body, []byte("://")) {
		markdown = linkingMarkdown
	}
	root := markdown.Parser().Parse(text.NewReader(body))
	w := walker{doc: d, body: body, problems: problems, at: at, firstLine: at.Line, ids: map[string]int{}}
	w.walk(root)
	html := buffers.Get().(*buffer)
	defer buffers.Put(html)
	html.Reset()
	_ = markdown.Renderer().Render(html, body, root) // writing to memory cannot fail
	// A part stands in the HTML as its number between NULs, a byte that no content file holds.
	chunks := bytes.Split(html.Bytes(), []byte{0})
	d.Parts = make([]Part, 0, len(chunks))
	for i, chunk := range chunks {
		if i%2 == 1 {
			number, _ := strconv.Atoi(string(chunk))
			d.Parts = append(d.Parts, w.parts[number])
		} else if len(chunk) > 0 {
			d.Parts = append(d.Parts, Part{Text: typesetHTML(string(chunk), lang)})
		}
	}
}

// typesetHTML leaves code alone. Tags are safe too: goldmark's own hold no apostrophe or loose punctuation.
func typesetHTML(html string, lang i18n.Lang) string {
	if !strings.Contains(html, "<code") {
		return typeset.Text(html, lang)
	}
	var out strings.Builder
	for html != "" {
		before, rest, found := strings.Cut(html, "<code")
		out.WriteString(typeset.Text(before, lang))
		if !found {
			break
		}
		var code string
		code, html, _ = strings.Cut(rest, "</code>")
		out.WriteString("<code" + code + "</code>")
	}
	return out.String()
}

// plainText gives the words of a node without their markup.
func plainText(node ast.Node, body []byte) string {
	var out []byte
	_ = ast.Walk(node, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		if n.Kind() == ast.KindImage && n != node && node.Kind() == ast.KindHeading && node.ChildCount() > 1 {
			return ast.WalkSkipChildren, nil // a logo beside the words
		}
		switch n := n.(type) {
		case *ast.Text:
			out = append(out, n.Value(body)...)
			if n.SoftLineBreak() {
				out = append(out, ' ')
			}
		case *ast.AutoLink:
			out = append(out, n.Label(body)...)
		case *bracket:
			out = append(out, n.shown...)
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(unescape(out))
}

func unescape(markdown []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(markdown))))
}
