package prose

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	repeatedID   = i18n.Fault{Code: "repeated_id", FR: "L’ancre « {0} » est déjà prise dans cette page.", EN: "The anchor “{0}” is already taken on this page."}
	innerHeading = i18n.Fault{Code: "inner_heading", FR: "Un titre dans une liste ou une citation devient du texte en gras.", EN: "A heading inside a list or a quote becomes bold text."}
)

// reservedIDs belong to the page's own furniture, whose other ids have an underscore.
var reservedIDs = []string{"calculator", "main"}

// takeTitle removes a first heading that is the page's title. If first-rank headings remain, all go down a rank.
func (w *walker) takeTitle(root ast.Node) {
	var headings []*ast.Heading
	inHTML := false
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			headings = append(headings, heading)
		}
		if node.Kind() == ast.KindHTMLBlock && headings == nil {
			inHTML = inHTML || bytes.Contains(bytes.ToLower(node.Lines().Value(w.body)), []byte("<h1"))
		}
	}
	if len(headings) > 0 && !inHTML && w.standsAbove(headings[0], headings[1:]) && w.takesTitle(w.words(headings[0])) {
		keepImages(headings[0])
		root.RemoveChild(root, headings[0])
		headings = headings[1:]
	}
	w.titled = w.titled || !inHTML
	if slices.ContainsFunc(headings, func(heading *ast.Heading) bool { return heading.Level == 1 }) {
		w.demote = 1
	}
}

// standsAbove tells a title from the first of several sections.
func (w *walker) standsAbove(first *ast.Heading, others []*ast.Heading) bool {
	opensPage := true
	for node := first.PreviousSibling(); node != nil; node = node.PreviousSibling() {
		opensPage = opensPage && (node.Kind() == ast.KindHTMLBlock || !hasWords(node))
	}
	hasPeer := slices.ContainsFunc(others, func(other *ast.Heading) bool { return other.Level <= first.Level })
	if first.Level == 1 {
		return opensPage || !hasPeer || w.doc.Title != ""
	}
	return opensPage && !hasPeer && w.doc.Title == ""
}

// hasWords is false for a banner or a row of badges.
func hasWords(node ast.Node) bool {
	if text, ok := node.(*ast.Text); ok {
		return text.Segment.Len() > 1
	}
	for child := node.FirstChild(); child != nil && node.Kind() != ast.KindImage; child = child.NextSibling() {
		if hasWords(child) {
			return true
		}
	}
	return false
}

// keepImages moves the pictures of a title below it.
func keepImages(title *ast.Heading) {
	below := ast.NewParagraph()
	for child := title.FirstChild(); child != nil; {
		next := child.NextSibling()
		if child.Kind() == ast.KindImage {
			below.AppendChild(below, child)
		}
		child = next
	}
	title.Parent().InsertAfter(title.Parent(), title, below)
}

func (w *walker) takesTitle(words string) bool {
	if w.titled || words == "" || w.doc.Title != "" && w.doc.Title != words {
		return false
	}
	w.doc.Title, w.titled = words, true
	return true
}

func (w *walker) heading(node *ast.Heading) rendering {
	if node.Parent().Kind() != ast.KindDocument {
		w.problems.Warn(w.place(node), innerHeading)
		return rendering{before: "<p><strong>", after: "</strong></p>\n"}
	}
	attribute, _ := node.AttributeString("id")
	chosen, _ := attribute.([]byte)
	return w.section(node, w.words(node), typeset.Slug(string(chosen)), node.Level+w.demote)
}

func (w *walker) section(node ast.Node, words, chosenID string, rank int) rendering {
	if w.ids[chosenID] > 0 {
		w.problems.Error(w.place(node), repeatedID, chosenID)
	}
	stem := cmp.Or(chosenID, typeset.Slug(words), "section")
	id := stem
	for w.ids[id] > 0 || slices.Contains(reservedIDs, id) {
		id = stem + "-" + strconv.Itoa(max(w.ids[stem], 1))
		w.ids[stem] = max(w.ids[stem], 1) + 1
	}
	w.ids[id]++
	rank = min(rank, 6)
	return rendering{
		before: w.part(node, Part{Kind: Heading, Name: id, Text: words, Level: uint8(rank)}),
		after:  "</h" + strconv.Itoa(rank) + ">\n",
	}
}
