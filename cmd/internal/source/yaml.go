package source

import (
	"io/fs"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Limits on a YAML file.
const (
	maxDepth   = 32
	maxEntries = 1000    // of one list or mapping
	maxValues  = 30_000  // in the file, with aliases expanded
	maxLetters = 2 << 20 // likewise
	maxLine    = 10_000  // bytes
	maxKey     = 200     // bytes
)

var (
	cutByHash    = i18n.Fault{Code: "hash", FR: "« # » commence un commentaire : « #{0} » est perdu. Pour le garder, mettez tout le texte entre guillemets.", EN: "“#” starts a comment, so “#{0}” is lost. To keep it, put the whole text in quotes."}
	tabIndent    = i18n.Fault{Code: "tab", FR: "Cette ligne est décalée avec une tabulation. YAML n’accepte que des espaces.", EN: "This line is indented with a tab. YAML takes spaces only."}
	tooDeep      = i18n.Fault{Code: "too_deep", FR: "Plus de {0} niveaux d’imbrication.", EN: "More than {0} levels of nesting."}
	tooMany      = i18n.Fault{Code: "too_many", FR: "Plus de {0} éléments.", EN: "More than {0} entries."}
	tooLong      = i18n.Fault{Code: "too_long", FR: "Plus de {0} caractères d’affilée.", EN: "More than {0} characters in a row."}
	tooExpanded  = i18n.Fault{Code: "too_expanded", FR: "Ce fichier est trop gros une fois ses alias (*nom) développés.", EN: "This file is too large once its aliases (*name) are expanded."}
	unknownAlias = i18n.Fault{Code: "unknown_alias", FR: "Aucune ancre &{0} ne précède. Un texte qui commence par * se met entre guillemets.", EN: "No anchor &{0} comes before. A text that starts with * needs quotes."}
	repeatedKey  = i18n.Fault{Code: "repeated_key", FR: "« {0} » figure déjà à la ligne {1}.", EN: "“{0}” is already on line {1}."}
	secondPart   = i18n.Fault{Code: "second_document", FR: "Une ligne --- commence un second document, qui ne serait pas lu. Retirez-la.", EN: "A --- line starts a second document, which would not be read. Remove it."}
	needsQuotes  = i18n.Fault{Code: "needs_quotes", FR: "Un texte qui commence par « {0} » se met entre guillemets.", EN: "A text that starts with “{0}” needs quotes."}
)

// YAML reads a file. It gives nil when the file is empty or cannot be read.
func YAML(files fs.FS, name string, problems *problem.List) *Node {
	text, ok := Text(files, name, problems)
	if !ok {
		return nil
	}
	return Parse(name, text, 0, problems)
}

// Parse reads YAML that starts after linesBefore lines of its file.
func Parse(name, text string, linesBefore int, problems *problem.List) *Node {
	return (&reader{name: name, file: &file{problems, strings.Split(text, "\n"), linesBefore}}).parse(text)
}

// ParseForeign reads another program's YAML, which may have tags, and may give a key twice.
func ParseForeign(name, text string, problems *problem.List) *Node {
	return (&reader{name: name, file: &file{problems, strings.Split(text, "\n"), 0}, foreign: true}).parse(text)
}

func (r *reader) parse(text string) *Node {
	if !r.checkLines(text) {
		return nil
	}
	tokens := lexer.Tokenize(text)
	if !r.checkTokens(tokens) {
		return nil
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		r.explain(err)
		return nil
	}
	if !r.foreign {
		r.checkComments(tokens)
	}
	var root *Node
	for _, document := range parsed.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); document.Body == nil || directive {
			continue
		}
		if root != nil {
			r.problems.Error(r.place(document.Start), secondPart)
			break
		}
		root = r.convert(document.Body, 0)
	}
	if r.failed || root.Missing() {
		return nil
	}
	return root
}

type reader struct {
	*file
	name    string
	anchors map[string]*Node
	failed  bool
	foreign bool
}

func (r *reader) place(t *token.Token) problem.Place {
	if t == nil || t.Position == nil {
		return problem.Place{File: r.name, Line: r.linesBefore + 1, Column: 1}
	}
	return problem.Place{File: r.name, Line: r.linesBefore + max(t.Position.Line, 1), Column: max(t.Position.Column, 1)}
}

func (r *reader) fail(at problem.Place, f i18n.Fault, values ...any) {
	if !r.failed {
		r.problems.Error(at, f, values...)
	}
	r.failed = true
}

func (r *reader) checkLines(text string) bool {
	at := problem.Place{File: r.name, Line: r.linesBefore, Column: 1}
	for line := range strings.Lines(text) {
		at.Line++
		if indented := strings.TrimLeft(line, " "); strings.HasPrefix(indented, "\t") && strings.TrimSpace(line) != "" {
			r.fail(at, tabIndent)
		}
		if len(line) > maxLine {
			r.fail(at, tooLong, maxLine)
		}
	}
	return !r.failed
}

// checkTokens refuses what would be slow to parse, before the parser sees it.
func (r *reader) checkTokens(tokens token.Tokens) bool {
	type level struct{ column, entries int }
	var block []level
	flow := 0
	if len(tokens) > 4*maxValues {
		r.fail(r.place(nil), tooMany, maxValues)
	}
	for i, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			flow++
		case token.SequenceEndType, token.MappingEndType:
			flow = max(flow-1, 0)
		case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
			if t.Type == token.MappingValueType && i > 0 {
				t = tokens[i-1]
				if len(t.Value) > maxKey {
					r.fail(r.place(t), tooLong, maxKey)
				}
			}
			if flow > 0 {
				continue
			}
			for len(block) > 0 && block[len(block)-1].column > t.Position.Column {
				block = block[:len(block)-1]
			}
			if len(block) == 0 || block[len(block)-1].column < t.Position.Column {
				block = append(block, level{column: t.Position.Column})
			}
			block[len(block)-1].entries++
			if block[len(block)-1].entries > maxEntries {
				r.fail(r.place(t), tooMany, maxEntries)
			}
		}
		if flow+len(block) > maxDepth {
			r.fail(r.place(t), tooDeep, maxDepth)
		}
	}
	return !r.failed
}

// checkComments finds a text that a # cuts short, such as Mission #3. A comment that is meant has a space after its #.
func (r *reader) checkComments(tokens token.Tokens) {
	for i, t := range tokens {
		if t.Type != token.CommentType || i == 0 || t.Position.Line > len(r.lines) || isBlank(r.lines[t.Position.Line-1]) {
			continue
		}
		before := tokens[i-1]
		afterText := before.Type == token.StringType || before.Type == token.MappingValueType
		afterWords := before.Type == token.StringType && strings.Contains(before.Value, " ")
		if afterText && notComment.MatchString(t.Value) || afterWords && spacedNumber.MatchString(t.Value) {
			r.problems.Warn(r.place(t), cutByHash, strings.TrimRight(t.Value, "\n"))
		}
	}
}

var (
	notComment   = regexp.MustCompile(`^([^\s#]| \d+($|\s+\p{Lu}))`)
	spacedNumber = regexp.MustCompile(`^ \d`)
)

func (r *reader) convert(from ast.Node, depth int) *Node {
	if from == nil {
		return &Node{Place: r.place(nil), file: r.file}
	}
	n := &Node{Place: r.place(from.GetToken()), file: r.file, values: 1}
	if depth > maxDepth {
		r.fail(n.Place, tooDeep, maxDepth)
	}
	if r.failed {
		return n
	}
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.AnchorNode:
		n = r.convert(from.Value, depth+1)
		if r.anchors == nil {
			r.anchors = map[string]*Node{}
		}
		r.anchors[from.Name.GetToken().Value] = n
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		if anchored := r.anchors[name]; anchored != nil {
			return anchored
		}
		r.fail(n.Place, unknownAlias, name)
	case *ast.TagNode:
		if r.foreign {
			return r.convert(from.Value, depth+1)
		}
		r.fail(n.Place, needsQuotes, from.GetToken().Value)
	case *ast.MappingKeyNode:
		r.fail(n.Place, needsQuotes, from.GetToken().Value)
	case *ast.MappingValueNode:
		r.addEntries(n, []*ast.MappingValueNode{from}, depth)
	case *ast.MappingNode:
		n.Flow = from.IsFlowStyle
		r.addEntries(n, from.Values, depth)
	case *ast.SequenceNode:
		n.shape, n.Flow = list, from.IsFlowStyle
		for _, item := range from.Values {
			n.items = append(n.items, r.adopt(n, r.convert(item, depth+1)))
		}
	case *ast.LiteralNode:
		n.shape, n.text = scalar, strings.TrimSpace(from.Value.Value)
		n.quoted, n.block = true, true
	default:
		t := from.GetToken()
		n.shape, n.text = scalar, strings.TrimSpace(t.Value)
		n.quoted = t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType
	}
	n.letters += len(n.text)
	if len(n.items) > maxEntries {
		r.fail(n.Place, tooMany, maxEntries)
	}
	return n
}

func (r *reader) adopt(parent, child *Node) *Node {
	parent.values += child.values
	parent.letters += child.letters
	parent.depth = max(parent.depth, child.depth+1)
	if parent.values > maxValues || parent.letters > maxLetters || parent.depth > maxDepth {
		r.fail(parent.Place, tooExpanded)
	}
	return child
}

func (r *reader) addEntries(n *Node, pairs []*ast.MappingValueNode, depth int) {
	n.shape = mapping
	if len(pairs) > maxEntries {
		r.fail(n.Place, tooMany, maxEntries)
		return
	}
	var merged []Entry
	for i, pair := range pairs {
		key, value := r.convert(pair.Key, depth+1), r.adopt(n, r.convert(pair.Value, depth+1))
		if r.failed {
			return
		}
		if i == 0 && !n.Flow {
			n.Place = key.Place
		}
		if value.Missing() {
			value.Place = key.Place
		}
		if pair.Key.IsMergeKey() {
			for _, other := range value.oneOrSeveralMappings() {
				merged = append(merged, other.Entries()...)
			}
		} else if first := n.entry(key.text); first != nil && !r.foreign {
			key.Error(repeatedKey, key.text, first.Key.Line)
		} else {
			n.entries = append(n.entries, Entry{strings.ToLower(key.text), key, value})
		}
	}
	for _, entry := range merged {
		if n.entry(entry.Name) == nil {
			n.entries = append(n.entries, entry)
		}
	}
}

func (n *Node) oneOrSeveralMappings() []*Node {
	if n.IsList() {
		return n.items
	}
	return []*Node{n}
}

// Data gives the value as a JSON decoder would.
func (n *Node) Data() any {
	switch {
	case n.Missing():
		return nil
	case n.shape == list:
		items := make([]any, len(n.items))
		for i, item := range n.items {
			items[i] = item.Data()
		}
		return items
	case n.shape == mapping:
		object := map[string]any{}
		for _, entry := range n.Entries() {
			object[entry.Name] = entry.Value.Data()
		}
		return object
	case n.quoted:
		return n.text
	case strings.EqualFold(n.text, "true") || strings.EqualFold(n.text, "false"):
		return strings.EqualFold(n.text, "true")
	}
	if number, ok := rules.ParseNumber(n.text); ok && !strings.Contains(n.text, ",") {
		return number
	}
	return n.text
}
