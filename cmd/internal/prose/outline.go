package prose

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

// Item is a line of a table of contents.
type Item struct {
	problem.Place
	Words, Target string // a heading or a group has no target
	Children      []*Item
}

// Outline reads a table of contents that is written as headings and lists of links.
func Outline(page *Text) []*Item {
	if !withinLimits(page.File, page.Body, &problem.List{}) {
		return nil
	}
	body := []byte(plainMarkdown(page.Body, problem.Place{}, &problem.List{}))
	o := outliner{page, body}
	root := &Item{}
	group := root
	for block := usualMarkdown.Parser().Parse(text.NewReader(body)).FirstChild(); block != nil; block = block.NextSibling() {
		heading, isHeading := block.(*ast.Heading)
		items := o.itemsOf(block)
		switch {
		case isHeading && heading.Level == 1 && block.PreviousSibling() == nil && len(items) == 1 && items[0].Target == "": // the file's own title
		case block.Kind() == ast.KindThematicBreak:
			group = root
		case len(items) == 1 && (isHeading || block.Kind() == ast.KindParagraph && items[0].Target == ""):
			group = items[0]
			root.Children = append(root.Children, group)
		default:
			group.Children = append(group.Children, items...)
		}
	}
	return root.Children
}

type outliner struct {
	page *Text
	body []byte
}

func (o outliner) itemsOf(block ast.Node) (items []*Item) {
	if block.Kind() == ast.KindList || block.Kind() == ast.KindListItem {
		for child := block.FirstChild(); child != nil; child = child.NextSibling() {
			if child.Kind() == ast.KindList && len(items) > 0 {
				last := items[len(items)-1]
				last.Children = append(last.Children, o.itemsOf(child)...)
			} else {
				items = append(items, o.itemsOf(child)...)
			}
		}
		return items
	}
	at := problem.Place{File: o.page.File, Line: o.page.Line(1 + strings.Count(string(o.body[:max(block.Pos(), 0)]), "\n")), Column: 1}
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, isLink := node.(*ast.Link); isLink && entering {
			items = append(items, &Item{Place: at, Words: plainText(link, o.body), Target: unescape(link.Destination)})
		}
		if link, isLink := node.(*bracket); isLink && entering && link.wiki && !pictureName.MatchString(link.name) {
			items = append(items, &Item{Place: at, Words: link.name, Target: cmp.Or(link.shown, link.name)}) // in a wiki's order
		}
		return ast.WalkContinue, nil
	})
	if words := plainText(block, o.body); items == nil && words != "" {
		return []*Item{{Place: at, Words: words}}
	}
	return items
}
