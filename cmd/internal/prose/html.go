package prose

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	markup "golang.org/x/net/html"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

// What is left of an author's HTML once it is sanitised is written again tag by tag, so that its links and images are
// resolved like any other, and no element stays open past the block that it was opened in.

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
		opening, closing = opening+scrolling, "</div>"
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
