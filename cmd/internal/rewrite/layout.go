package rewrite

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

type span struct{ start, end int } // in bytes

// entry is where a key and its value, or an item of a list, are written. The whole file is an entry too.
type entry struct {
	span
	key   string // in lower case; an item's place, from 0
	after int    // the end of its colon, its hyphen or its anchor
	value span   // empty when it has none

	isList, isMapping bool
	inBrackets        bool // its own members are
	onLines           bool // its value takes the lines below
	alias, anchor     string
	parent            *entry
	members           []*entry
}

func (e *entry) path() []string {
	if e.parent == nil {
		return nil
	}
	return append(e.parent.path(), e.key)
}

func (e *entry) member(key string) *entry {
	for _, m := range e.members {
		if m.key == key {
			return m
		}
	}
	return nil
}

// each visits the entry and all below it, in the order of the file.
func (e *entry) each(visit func(*entry)) {
	visit(e)
	for _, m := range e.members {
		m.each(visit)
	}
}

// spans finds each token in the text. The lexer's offsets drift, but it keeps every character that is not a space.
type spans map[*token.Token]span

func spansOf(text string, tokens token.Tokens) spans {
	found, at := spans{}, 0
	for _, t := range tokens {
		here := span{at, at}
		for i, word := range strings.Fields(t.Origin) {
			at = len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
			if i == 0 {
				here.start = at
			}
			at = min(at+len(word), len(text))
		}
		if t.Type == token.DoubleQuoteType { // but for the digits of its escapes
			at = closingQuote(text, here.start)
		}
		here.end = at
		found[t] = here
	}
	return found
}

func closingQuote(text string, opening int) int {
	for at := opening + 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

// layoutOf takes YAML that is known to parse.
func layoutOf(text string) *entry {
	tokens := lexer.Tokenize(text)
	found := spansOf(text, tokens)
	root := &entry{}
	parsed, _ := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	for _, document := range parsed.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); document.Body != nil && !directive {
			found.fill(root, document.Body)
		}
	}
	return root
}

func (s spans) fill(e *entry, n ast.Node) {
	e.value = span{e.after, e.after}
	switch n := n.(type) {
	case nil:
	case *ast.AnchorNode:
		e.anchor, e.after = n.Name.GetToken().Value, s[n.Name.GetToken()].end
		s.fill(e, n.Value)
	case *ast.AliasNode:
		e.alias, e.value = n.Value.GetToken().Value, span{s[n.Start].start, s[n.Value.GetToken()].end}
	case *ast.LiteralNode:
		e.value = span{s[n.Start].start, max(s[n.Start].end, s[n.Value.GetToken()].end)}
	case *ast.MappingValueNode:
		s.fillMapping(e, &ast.MappingNode{Values: []*ast.MappingValueNode{n}})
	case *ast.MappingNode:
		s.fillMapping(e, n)
	case *ast.SequenceNode:
		s.fillList(e, n)
	default:
		if written, found := s[n.GetToken()]; found { // a missing value has no token
			e.value = written
		}
	}
	e.end = e.value.end
}

func (s spans) fillMapping(e *entry, n *ast.MappingNode) {
	e.isMapping, e.inBrackets = true, n.IsFlowStyle
	for _, pair := range n.Values {
		key := pair.Key.GetToken()
		m := &entry{key: strings.ToLower(key.Value), after: max(s[key].end, s[pair.Start].end), parent: e}
		m.start = s[key].start
		s.fill(m, pair.Value)
		e.members = append(e.members, m)
	}
	s.enclose(e, n.Start, n.End)
}

func (s spans) fillList(e *entry, n *ast.SequenceNode) {
	e.isList, e.inBrackets = true, n.IsFlowStyle
	for i, item := range n.Values {
		m := &entry{key: strconv.Itoa(i), parent: e}
		if !n.IsFlowStyle {
			m.start, m.after = s[n.Entries[i].Start].start, s[n.Entries[i].Start].end
		}
		s.fill(m, item)
		if n.IsFlowStyle {
			m.start = m.value.start
			if m.anchor != "" {
				m.start = s[item.GetToken()].start
			}
		}
		e.members = append(e.members, m)
	}
	s.enclose(e, n.Start, n.End)
}

func (s spans) enclose(e *entry, opening, closing *token.Token) {
	if e.inBrackets {
		e.value = span{s[opening].start, s[closing].end}
	} else if len(e.members) > 0 {
		e.value, e.onLines = span{e.members[0].start, e.members[len(e.members)-1].end}, true
	}
}
