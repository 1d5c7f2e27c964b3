package prose

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	markup "golang.org/x/net/html"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

// Relink says what a link, an image or a term becomes away from its site: an address, or with "" its words alone.
type Relink func(part *Part) (address string)

var (
	inlineLink  = regexp.MustCompile(`(!?)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*(<[^<>]*>|(?:[^\s()]|\([^\s()]*\))*)(\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?\s*\)`)
	definedLink = regexp.MustCompile(`(?m)^([ >]*\[[^\[\]^][^\[\]]*\]:\s*)(<[^<>]*>|\S+)`)
	wikiLink    = regexp.MustCompile(`!?\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]+))?\]\]`)
	openingTag  = regexp.MustCompile(`<([a-zA-Z]\w*)\s[^<>]*=[^<>]*>`)
)

// Standalone gives Markdown for what a page shows and no more, with links that need nothing else of its site. body is
// what the page was read from.
func (d *Doc) Standalone(body string, relink Relink) string {
	r := relinker{map[string]*Part{}, relink}
	for i := range d.Parts {
		if part := &d.Parts[i]; part.Kind == Link || part.Kind == Image || part.Kind == Term {
			r.parts[part.Name], r.parts[part.Name+"|"+typeset.Slug(part.Text)] = part, part
		}
	}
	body = plainMarkdown(body, problem.Place{}, &problem.List{})
	if strings.Contains(body, "]:") {
		body = withoutUnusedDefinitions(body)
	}
	body = replaceOutsideCode(body, wikiLink, r.wiki)
	body = replaceOutsideCode(body, inlineLink, r.inline)
	body = replaceOutsideCode(body, definedLink, r.defined)
	return replaceOutsideCode(body, openingTag, r.tag)
}

func replaceOutsideCode(body string, pattern *regexp.Regexp, change func(found []string) string) string {
	places := pattern.FindAllStringIndex(body, -1)
	if places == nil {
		return body
	}
	var out strings.Builder
	code, copied := CodeIn(body), 0
	for _, at := range places {
		if !code.Holds(at[0]) {
			out.WriteString(body[copied:at[0]] + change(pattern.FindStringSubmatch(body[at[0]:at[1]])))
			copied = at[1]
		}
	}
	return out.String() + body[copied:]
}

type relinker struct {
	parts  map[string]*Part // by the name that was typed, and by that with the words shown
	relink Relink
}

// address reports whether what was typed is one of the page's links.
func (r relinker) address(typed string) (string, bool) {
	part := r.parts[unescape([]byte(strings.Trim(typed, "<>")))]
	if part == nil {
		return "", false
	}
	return r.relink(part), true
}

func (r relinker) wiki(found []string) string {
	name := strings.TrimSpace(found[1])
	part := cmp.Or(r.parts[name+"|"+typeset.Slug(found[2])], r.parts[name+"|"+typeset.Slug(name)], r.parts[name])
	if part == nil {
		return found[0]
	}
	switch address := r.relink(part); {
	case address == "":
		return part.Text
	case part.Kind == Image:
		return strings.Replace(found[0], found[1], address, 1)
	default:
		return "[" + part.Text + "](" + address + ")"
	}
}

func (r relinker) inline(found []string) string {
	words := inlineLink.ReplaceAllStringFunc(found[2], func(image string) string { return r.inline(inlineLink.FindStringSubmatch(image)) })
	address, isLink := r.address(found[3])
	if !isLink {
		address = found[3]
	} else if address == "" {
		return words
	}
	return found[1] + "[" + words + "](" + address + found[4] + ")"
}

func (r relinker) defined(found []string) string {
	if address, isLink := r.address(found[2]); isLink {
		return found[1] + cmp.Or(address, "#top")
	}
	return found[0]
}

// tag keeps only the attributes that the page kept.
func (r relinker) tag(found []string) string {
	name := strings.ToLower(found[1])
	if !slices.Contains(slices.Concat(keptElements, idleElements, unsafeElements), name) {
		return found[0] // words, which show
	}
	tokens := tokensOf(policy().Sanitize(styleAlign.ReplaceAllString(found[0], `align="$1"`)))
	if len(tokens) == 0 || tokens[0].Type == markup.TextToken {
		return "<" + name + ">"
	}
	kept := "<" + name
	for _, a := range tokens[0].Attr {
		if a.Key == "href" || a.Key == "src" {
			a.Val, _ = r.address(a.Val)
		}
		if a.Val == "" && a.Key == "src" {
			return html.EscapeString(attribute(tokens[0], "alt"))
		}
		if a.Val != "" || a.Key != "href" {
			kept += " " + a.Key + `="` + html.EscapeString(a.Val) + `"`
		}
	}
	return kept + ">"
}

// withoutUnusedDefinitions drops the footnotes and the definitions of links that nothing refers to, and so every line
// of words that the parser makes nothing of.
func withoutUnusedDefinitions(body string) string {
	root := usualMarkdown.Parser().Parse(text.NewReader([]byte(body)))
	shown := make([]bool, len(body)+1)
	show := func(node ast.Node) {
		shown[min(max(node.Pos(), 0), len(body))] = node.Pos() >= 0
		for i := range node.Lines().Len() {
			shown[node.Lines().At(i).Start] = true
		}
	}
	definitions := map[string]ast.Node{}
	var references []*ast.ReferenceLink
	_ = ast.Walk(root, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.LinkReferenceDefinition:
			label := util.ToLinkReference(node.Label)
			definitions[label] = cmp.Or(definitions[label], ast.Node(node))
		case *ast.Link:
			references = append(references, node.Reference)
		case *ast.Image:
			references = append(references, node.Reference)
		case *ast.Document, *extast.FootnoteList:
		default:
			if node.Type() == ast.TypeBlock {
				show(node)
			}
			if block, isHTML := node.(*ast.HTMLBlock); isHTML && block.HasClosure() {
				shown[block.ClosureLine.Start] = true
			}
		}
		return ast.WalkContinue, nil
	})
	for _, reference := range references {
		if reference != nil && definitions[util.ToLinkReference(reference.Value)] != nil {
			show(definitions[util.ToLinkReference(reference.Value)])
		}
	}
	var out strings.Builder
	for line := range strings.Lines(body) {
		hasWords := strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
		if !hasWords || slices.Contains(shown[:len(line)], true) {
			out.WriteString(line)
		}
		shown = shown[len(line):]
	}
	return out.String()
}
