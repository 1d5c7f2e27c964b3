package content

import (
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
)

// The target of a link is a PageLink, a ToolLink, an Outside address or a *File. With none, it is plain text.
type (
	// PageLink leads to a page, or to a heading as it is named in Lang.
	PageLink struct {
		Page   *Page
		Lang   rules.Lang
		Anchor string
	}
	// ToolLink leads to one of Tools, or with "" to the home page.
	ToolLink string
	// Outside is an address on another site.
	Outside string
)

var (
	unknownPage    = problem.New("unknown_page", "Aucune page à l’adresse « {0} ». {1}", "There is no page at “{0}”. {1}")
	unknownAnchor  = problem.New("unknown_anchor", "Cette page n’a pas de titre « #{0} ». {1}", "That page has no heading “#{0}”. {1}")
	leavesContent  = problem.New("outside_content", "« {0} » sort du dossier de contenu.", "“{0}” leads out of the content folder.")
	unsafeLink     = problem.New("unsafe_link", "Seuls les liens http, https, mailto et tel sont permis : celui-ci reste du texte.", "Only http, https, mailto and tel links are allowed: this one stays text.")
	outsideImage   = problem.New("outside_image", "Une image d’un autre site manquerait hors ligne : elle devient un lien. Copiez-la dans ce dossier.", "An image on another site would be missing offline, so it becomes a link. Copy it into this folder.")
	unknownInSheet = problem.New("unknown_in_sheet", "scenario.yaml ne définit pas « {0} ». {1}", "scenario.yaml does not define “{0}”. {1}")
	notATable      = problem.New("not_a_table", "L’aide « {0} » ne peut pas s’imprimer : chaque résultat doit avoir « roll », sans « when » ni formule.", "The aid “{0}” cannot be printed: each result must have “roll”, with no “when” or formula.")
)

func (l *loader) resolve(page *Page) {
	for _, doc := range page.docs {
		for i := range doc.Parts {
			part := &doc.Parts[i]
			switch part.Kind {
			case prose.Link, prose.Image:
				part.Target = l.link(page, doc, part)
			case prose.Term:
				l.resolveTerm(page.Pack, doc, part)
			case prose.Quantity, prose.Block:
				l.checkDirective(page, doc, part)
			}
		}
	}
	if s := page.Scenario; s != nil && s.Next != nil {
		if page.Next = l.sibling(page, s.Next, (*Page).Scored); page.Next != nil {
			s.CheckNext(page.Next.Scenario)
		}
	}
	l.readCampaign(page)
}

func (l *loader) link(page *Page, doc *prose.Doc, part *prose.Part) any {
	at := doc.Place(part)
	address, err := url.Parse(strings.ReplaceAll(strings.TrimSpace(part.Name), `\`, "/"))
	if err != nil {
		l.problems.Warn(at, unsafeLink)
		return nil
	}
	if address.Scheme != "" || address.Host != "" {
		if !slices.Contains([]string{"", "http", "https", "mailto", "tel"}, address.Scheme) {
			l.problems.Warn(at, unsafeLink)
			return nil
		}
		if part.Kind == prose.Image {
			l.problems.Warn(at, outsideImage)
		}
		return Outside(address.String())
	}
	target := path.Join(page.folder.path, address.Path)
	if strings.HasPrefix(address.Path, "/") {
		target = path.Join(".", address.Path)
	}
	if !fs.ValidPath(target) {
		l.problems.Error(at, leavesContent, part.Name)
		return nil
	}
	if extension := strings.ToLower(path.Ext(target)); part.Kind == prose.Image || address.Path != "" && slices.Contains(fileTypes, extension) {
		if file := l.file(target, at, part.Kind == prose.Image); file != nil {
			return file
		}
		return nil
	}
	return l.pageLink(target, address.Fragment, doc.Lang, at)
}

func (l *loader) pageLink(target, anchor string, lang rules.Lang, at problem.Place) any {
	names := strings.Split(target, "/")
	if last := foldName(names[len(names)-1]); last == "fr.md" || last == "en.md" {
		lang, names = rules.Lang(last[:2]), names[:len(names)-1]
	}
	for i := range names {
		names[i] = typeset.Slug(names[i])
	}
	id := strings.Join(names, "/")
	page := l.page(id)
	switch {
	case page == nil && (id == "" || slices.Contains(Tools, id)):
		return ToolLink(id)
	case page == nil && slices.Contains(l.unpublished, names[0]):
		return nil
	case page == nil:
		l.problems.Error(at, unknownPage, target, l.suggestPage(id))
		return nil
	}
	link := PageLink{page, lang, typeset.Slug(anchor)}
	doc := page.Doc(lang)
	if anchor == "" || doc.Section(link.Anchor) != nil || link.Anchor == "calculator" && page.Scored() {
		return link
	}
	if doc.Lang != lang && page.folder.find(string(lang)+".md") != "" || link.Anchor == typeset.Slug(doc.Title) {
		return PageLink{Page: page, Lang: lang} // the anchor is the title, or in a language that is not published
	}
	var known []string
	for _, heading := range doc.Headings() {
		known = append(known, heading.Name)
	}
	if !l.problems.Failed(doc.File) || doc.Parts != nil {
		l.problems.Error(at, unknownAnchor, anchor, problem.Suggest(link.Anchor, known))
	}
	return nil
}

// suggestPage compares with the pages of one pack at most, so that many broken links in a large site stay quick.
func (l *loader) suggestPage(id string) rules.Text {
	const mostCompared = 200
	packID, _, _ := strings.Cut(id, "/")
	var known []string
	for _, pack := range l.Packs {
		known = append(known, pack.ID)
		if pack.ID == packID || len(l.pages) < mostCompared {
			for _, page := range pack.Pages[:min(len(pack.Pages), mostCompared)] {
				known = append(known, page.Path())
			}
		}
	}
	return problem.Suggest(id, known)
}

func (l *loader) checkDirective(page *Page, doc *prose.Doc, part *prose.Part) {
	s, name := page.Scenario, part.Text
	if file := page.folder.find("scenario.yaml"); l.problems.Failed(file, page.Pack.folder.find("pack.yaml")) {
		return // what the sheet defines is not known
	}
	if s == nil {
		s = &scenario.Scenario{Sheet: &rules.Sheet{}}
	}
	var known []string
	switch {
	case part.Kind == prose.Quantity:
		name, known = part.Name, slices.Collect(maps.Keys(s.Start.Setup))
		if page.Scenario == nil { // probably another generator's template
			l.problems.Warn(doc.Place(part), unknownInSheet, name, problem.Suggest(name, known))
			return
		}
	case part.Name == "score" || part.Name == "result":
		for _, line := range s.Sheet.Lines {
			known = append(known, line.Track)
		}
		for _, track := range s.Sheet.Tracks {
			if track.Sum != nil {
				known = append(known, track.ID)
			}
		}
		if name == "" && s.Scored {
			return
		}
	case part.Name == "profile":
		for _, profile := range s.Profiles {
			known = append(known, profile.ID)
		}
	case part.Name == "map":
		if name == "" {
			name, part.Text = scenario.MainMap, scenario.MainMap
		}
		for _, m := range s.Maps {
			known = append(known, m.Name)
		}
	default:
		for _, aid := range s.Aids {
			known = append(known, aid.ID)
		}
		if aid := s.Aid(name); aid != nil && aid.Rolls == nil {
			l.problems.Error(doc.Place(part), notATable, name)
		}
	}
	if !slices.Contains(known, name) {
		l.problems.Error(doc.Place(part), unknownInSheet, strings.TrimSpace(strings.TrimSuffix(part.Name, name)+" "+name), problem.Suggest(name, known))
	}
}

// sibling gives the page of the same pack that n names, among those that fit.
func (l *loader) sibling(page *Page, n *source.Node, fits func(*Page) bool) *Page {
	fitting := slices.DeleteFunc(slices.Clone(page.Pack.Pages), func(p *Page) bool { return !fits(p) })
	var known []string
	for _, other := range fitting {
		if known = append(known, other.ID); other.ID == typeset.Slug(n.String()) {
			return other
		}
	}
	n.Error(unknownPage, n.String(), problem.Suggest(n.String(), known))
	return nil
}
