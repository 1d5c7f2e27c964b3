package render

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// callout is a box of a page: parts[start:end] is its text.
type callout struct {
	section    *prose.Part // the heading that it stands under, or nil
	start, end int
}

func calloutsIn(parts []prose.Part, name string) (found []callout) {
	var section *prose.Part
	var open []int
	for i := range parts {
		switch parts[i].Kind {
		case prose.Heading:
			section = &parts[i]
		case prose.Callout:
			open = append(open, i)
		case prose.CalloutEnd:
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if parts[start].Name == name {
				found = append(found, callout{section, start + 1, i})
			}
		}
	}
	return found
}

// withoutSourceNotes gives the text that is read at the table.
func withoutSourceNotes(parts []prose.Part) []prose.Part {
	notes := calloutsIn(parts, "source")
	if notes == nil {
		return parts
	}
	var kept []prose.Part
	from := 0
	for _, note := range notes {
		kept = append(kept, parts[from:max(from, note.start-1)]...)
		from = max(from, note.end+1)
	}
	return append(kept, parts[from:]...)
}

// quoted is a box that is shown away from its section, which it links to.
type quoted struct {
	link
	ID   string
	Text template.HTML
}

func (f *frame) quote(page *content.Page, name string) (boxes []quoted, err error) {
	doc := page.Doc(f.Lang)
	for i, box := range calloutsIn(doc.Parts, name) {
		q := quoted{link: link{f.Link(page.Path()), doc.Title}, ID: anchorOf(page) + "_" + strconv.Itoa(i+1)}
		if box.section != nil {
			q.link = link{q.URL + "#" + box.section.Name, box.section.Text}
		}
		q.Text, err = f.excerptOf(page, doc.Parts[box.start:box.end])
		if err != nil {
			return nil, err
		}
		boxes = append(boxes, q)
	}
	return boxes, nil
}

func anchorOf(page *content.Page) string {
	if page == page.Pack.Page {
		return page.ID + "_"
	}
	return strings.ReplaceAll(page.Path(), "/", "_")
}

// ruledPack is the rulings of a pack, page by page.
type ruledPack struct {
	Pack  *content.Pack
	Pages []ruledPage
}

type ruledPage struct {
	Page    *content.Page
	ID      string
	Lang    i18n.Lang
	Rulings []quoted
}

// Rulings gives every ruling of the site.
func (v toolView) Rulings() (packs []ruledPack, err error) {
	for _, pack := range v.Site.Packs {
		ruled := ruledPack{Pack: pack}
		for _, page := range append([]*content.Page{pack.Page}, pack.Pages...) {
			rulings, err := v.quote(page, "ruling")
			if err != nil {
				return nil, err
			}
			if rulings != nil {
				ruled.Pages = append(ruled.Pages, ruledPage{page, anchorOf(page), page.Doc(v.Lang).Lang, rulings})
			}
		}
		if ruled.Pages != nil {
			packs = append(packs, ruled)
		}
	}
	return packs, nil
}
