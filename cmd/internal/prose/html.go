package prose

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	markup "golang.org/x/net/html"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/internal/i18n"
)

// An author's HTML goes through bluemonday. What is left is then written again tag by tag, so that its links and
// images are resolved like any other, and no element stays open past the block that it was opened in.

var droppedHTML = i18n.Fault{Code: "raw_html", FR: "La balise <{0}> n’est pas permise : elle est retirée de la page.", EN: "The <{0}> tag is not allowed, so it is left out of the page."}

var (
	keptElements = strings.Fields(`a abbr b blockquote br caption center cite code col colgroup dd del details dfn div dl dt em
		figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s samp small span strike strong sub summary sup
		table tbody td tfoot th thead tr tt u ul var`)
	// These only style or group their content, which stays.
	idleElements = strings.Fields("font picture source section article header footer main aside nav big nobr wbr html body")
	// Any other name between < and > is taken for words, such as <player name>.
	unsafeElements = strings.Fields(`script style iframe frame frameset object embed applet form input button select option textarea
		svg math template video audio canvas link meta base noscript dialog marquee head title xmp plaintext noembed noframes`)
	voidElements = strings.Fields("br col hr img")
)

var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowElements(keptElements...)
	p.AllowNoAttrs().OnElements(keptElements...)
	p.AllowAttrs("align").Matching(regexp.MustCompile(`(?i)^(left|center|right)$`)).Globally()
	p.AllowAttrs("title", "id").Globally()
	p.AllowAttrs("colspan", "rowspan", "start").Matching(bluemonday.Integer).Globally()
	p.AllowAttrs("open").OnElements("details")
	p.AllowAttrs("href", "name").OnElements("a") // package content checks the scheme
	p.AllowAttrs("src", "alt", "width").OnElements("img")
	return p
})

var (
	tagName    = regexp.MustCompile(`</?([a-zA-Z][\w:-]*)`)
	styleAlign = regexp.MustCompile(`(?i)\bstyle=["'][^"']*text-align: *(left|center|right)[^"']*["']`)
)

func (w *walker) sanitise(node ast.Node, typed string) string {
	typed = tagName.ReplaceAllStringFunc(typed, func(tag string) string {
		name := strings.ToLower(strings.TrimLeft(tag, "</"))
		switch {
		case slices.Contains(keptElements, name) || slices.Contains(idleElements, name):
			return tag
		case slices.Contains(unsafeElements, name):
			if tag[1] != '/' {
				w.problems.Warn(w.place(node), droppedHTML, name)
			}
			return tag
		}
		return "&lt;" + tag[1:]
	})
	return policy().Sanitize(styleAlign.ReplaceAllString(typed, `align="$1"`))
}

// closer is the last child of a node that holds HTML. It closes whatever is still open there.
type closer struct {
	ast.BaseInline
	open []element
}

type element struct{ name, closing string }

var kindCloser = ast.NewNodeKind("Closer")

func (c *closer) Kind() ast.NodeKind { return kindCloser }

func (c *closer) Dump(source []byte, level int) { ast.DumpHelper(c, source, level, nil, nil) }

func (c *closer) closeFrom(depth int) (closing string) {
	for _, e := range slices.Backward(c.open[depth:]) {
		closing += e.closing
	}
	c.open = c.open[:depth]
	return closing
}

func closerOf(parent ast.Node) *closer {
	last, found := parent.LastChild().(*closer)
	if !found {
		last = &closer{}
		parent.AppendChild(parent, last)
	}
	return last
}

func attribute(token markup.Token, key string) string {
	if i := slices.IndexFunc(token.Attr, func(a markup.Attribute) bool { return a.Key == key }); i >= 0 {
		return token.Attr[i].Val
	}
	return ""
}

func tokensOf(safe string) (tokens []markup.Token) {
	for tokenizer := markup.NewTokenizer(strings.NewReader(safe)); tokenizer.Next() != markup.ErrorToken; {
		tokens = append(tokens, tokenizer.Token())
	}
	return tokens
}

// wordsUpTo gives the text of tokens, as far as the end of an element.
func wordsUpTo(end string, tokens []markup.Token) (words string, length int) {
	for ; length < len(tokens) && (tokens[length].Type != markup.EndTagToken || tokens[length].Data != end); length++ {
		if tokens[length].Type == markup.TextToken {
			words += tokens[length].Data
		}
	}
	return strings.Join(strings.Fields(words), " "), length
}

func (w *walker) html(node ast.Node, typed string) rendering {
	var out strings.Builder
	scope, tokens := closerOf(node.Parent()), tokensOf(w.sanitise(node, typed))
	for i := 0; i < len(tokens); i++ {
		switch token := tokens[i]; token.Type {
		case markup.TextToken:
			out.WriteString(textEscaper.Replace(token.Data))
		case markup.EndTagToken:
			for depth, e := range slices.Backward(scope.open) {
				if e.name == token.Data {
					out.WriteString(scope.closeFrom(depth))
					break
				}
			}
		case markup.StartTagToken, markup.SelfClosingTagToken:
			words, length := "", 0
			if rankOf(token) > 0 {
				words, length = wordsUpTo(token.Data, tokens[i:])
				words = typeset.Text(words, w.doc.Lang)
			}
			if rankOf(token) == 1 && node.Kind() == ast.KindHTMLBlock && w.takesTitle(words) {
				tokens = slices.Replace(tokens, i, min(i+length+1, len(tokens)), imagesIn(tokens[i:i+length])...)
				i--
				continue
			}
			opening, closing := w.openElement(node, token, words)
			out.WriteString(opening)
			if len(scope.open) >= maxNesting {
				out.WriteString(closing)
			} else if closing != "" {
				scope.open = append(scope.open, element{token.Data, closing})
			}
		}
	}
	return rendering{before: out.String(), leaf: true}
}

// textEscaper leaves apostrophes for typeset to curl.
var textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "")

func imagesIn(tokens []markup.Token) []markup.Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t markup.Token) bool { return t.Type == markup.TextToken || t.Data != "img" })
}

func rankOf(token markup.Token) int {
	if name := token.Data; len(name) == 2 && name[0] == 'h' && '1' <= name[1] && name[1] <= '6' {
		return int(name[1] - '0')
	}
	return 0
}

// openElement gives what stands for a start tag and for its end. words are a heading's.
func (w *walker) openElement(node ast.Node, token markup.Token, words string) (opening, closing string) {
	name := token.Data
	for _, key := range []string{"id", "name"} {
		if id := typeset.Slug(attribute(token, key)); id != "" && w.ids[id] == 0 && !slices.Contains(reservedIDs, id) && id != typeset.Slug(words) {
			w.ids[id]++
			opening += w.part(node, Part{Kind: Anchor, Name: id})
		}
	}
	switch {
	case name == "img":
		width, _ := strconv.ParseUint(strings.TrimSuffix(attribute(token, "width"), "px"), 10, 16)
		image := Part{Kind: Image, Name: attribute(token, "src"), Text: attribute(token, "alt"), Width: uint16(width), Lenient: true}
		return opening + w.part(node, image), ""
	case name == "a" && attribute(token, "href") == "":
		return opening, ""
	case name == "a":
		link := Part{Kind: Link, Name: attribute(token, "href"), Text: attribute(token, "title"), Lenient: true}
		return opening + w.part(node, link), w.part(node, Part{Kind: LinkEnd})
	case rankOf(token) > 0 && node.Kind() == ast.KindHTMLBlock && node.Parent().Kind() == ast.KindDocument:
		heading := w.section(node, words, "", max(rankOf(token), 2))
		return opening + heading.before, heading.after
	case rankOf(token) > 0:
		name = "strong"
	case name == "table":
		opening, closing = opening+scrollingTable, "</div>"
	}
	opening += "<" + name
	for _, a := range token.Attr {
		if a.Key != "id" && a.Key != "name" {
			opening += " " + a.Key + `="` + html.EscapeString(strings.ReplaceAll(a.Val, "\x00", "")) + `"`
		}
	}
	if slices.Contains(voidElements, name) {
		return opening + ">", ""
	}
	return opening + ">", "</" + name + ">" + closing
}

// lineBreakParser takes a <br> that is alone on its line. As an ordinary HTML block, it would swallow the Markdown below.
type lineBreakParser struct{}

var lineBreak = regexp.MustCompile(`(?i)^ *(</?br */?> *)+$`)

func (lineBreakParser) Trigger() []byte { return []byte("<") }

func (lineBreakParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !lineBreak.Match(bytes.TrimSpace(line)) {
		return nil, parser.NoChildren
	}
	block := ast.NewHTMLBlock(ast.HTMLBlockType7)
	block.Lines().Append(segment)
	reader.AdvanceToEOL()
	return block, parser.NoChildren
}

func (lineBreakParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (lineBreakParser) Close(ast.Node, text.Reader, parser.Context) {}

func (lineBreakParser) CanInterruptParagraph() bool { return false }

func (lineBreakParser) CanAcceptIndentedLine() bool { return false }
