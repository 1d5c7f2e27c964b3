package content

import (
	"cmp"
	"path"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
)

// Pack is a folder of pages for one game. It has a page of its own.
type Pack struct {
	*Page
	Game    rules.Text
	Sources []Source
	Pages   []*Page

	settings *source.Node
}

// Source is a document that a pack restates.
type Source struct{ Title, By, Note rules.Text }

// Page is a page in all its languages.
type Page struct {
	ID                  string
	Aliases             []string // its former paths
	Pack                *Pack
	Scenario            *scenario.Scenario // nil without a scenario.yaml
	Campaign            *Campaign          // nil without a campaign.yaml
	Originals           map[string]*File   // pictures of the real boards, by the name of the map that they go with
	Previous, Following *Page
	Next                *Page   // the scenario that this one hands over to
	Defines             []*Term // the glossary terms whose rule is here

	docs   []*prose.Doc
	order  int
	folder *folder
}

var (
	noProse          = problem.New("no_prose", "Ce dossier a besoin d’un fichier fr.md ou en.md.", "This folder needs a file fr.md or en.md.")
	untranslated     = problem.New("untranslated", "Il n’y a pas de {0}.md : cette page sera montrée dans sa langue d’origine.", "There is no {0}.md: this page will be shown in its original language.")
	untranslatedText = problem.New("untranslated_text", "Ce texte n’a pas de version « {0} ».", "This text has no “{0}” version.")
	tooDeep          = problem.New("folder_too_deep", "Ce fichier n’est pas lu : une page se range dans PACK/PAGE/, pas plus profond.", "This file is not read: a page goes in PACK/PAGE/, no deeper.")
)

// Path is the page's address below its language: "pack" or "pack/page".
func (p *Page) Path() string {
	if p == p.Pack.Page {
		return p.ID
	}
	return p.Pack.ID + "/" + p.ID
}

// Doc gives the page in lang or, when it is not translated, in its original language.
func (p *Page) Doc(lang rules.Lang) *prose.Doc {
	return p.docs[max(0, slices.IndexFunc(p.docs, func(doc *prose.Doc) bool { return doc.Lang == lang }))]
}

// Title gives the page's title in lang.
func (p *Page) Title(lang rules.Lang) string { return p.Doc(lang).Title }

// Scored reports whether the page has a score calculator.
func (p *Page) Scored() bool { return p.Scenario != nil && p.Scenario.Scored }

// SourceFile gives the path of a file in the page's folder, or "".
func (p *Page) SourceFile(name string) string { return p.folder.find(name) }

// Anchors pairs the page's heading ids in one language with those in another: the same id if there is one, or
// else the same position when both have as many headings.
func (p *Page) Anchors(from, to rules.Lang) map[string]string {
	ours, theirs := p.Doc(from).Headings(), p.Doc(to).Headings()
	known := make(map[string]bool, len(theirs))
	for _, heading := range theirs {
		known[heading.Name] = true
	}
	pairs := make(map[string]string, len(ours))
	for i, heading := range ours {
		if known[heading.Name] {
			pairs[heading.Name] = heading.Name
		} else if len(ours) == len(theirs) {
			pairs[heading.Name] = theirs[i].Name
		}
	}
	return pairs
}

// readPack gives a pack and the pages that are to be read, its own first.
func (l *loader) readPack(sub subfolder) (*Pack, []*Page) {
	pack := &Pack{Page: &Page{ID: sub.id, folder: l.list(sub.path)}}
	pack.Pack = pack
	pack.settings = l.yaml(pack.folder, "pack.yaml").Keys(slices.Concat(scenario.SharedKeys, []string{"order", "game", "sources", "map_parts"})...)
	pack.settings.CheckVersion()
	l.checkTranslated(pack.settings, l.Languages)
	pack.Game = pack.settings.Get("game").Text()
	pack.order = cmp.Or(sub.rank, pack.settings.Get("order").Whole(0, -rules.MaxNumber, rules.MaxNumber))
	for _, n := range pack.settings.Get("sources").List() {
		n.Keys("title", "by", "note")
		pack.Sources = append(pack.Sources, Source{n.Need("title").Text(), n.Get("by").Text(), n.Get("note").Text()})
	}
	for _, page := range pack.folder.folders {
		pack.Pages = append(pack.Pages, &Page{ID: page.id, Pack: pack, folder: &folder{path: page.path}})
	}
	return pack, append([]*Page{pack.Page}, pack.Pages...)
}

func (l *loader) checkTranslated(n *source.Node, languages []rules.Lang) {
	for _, lang := range languages {
		for _, text := range n.Untranslated(lang) {
			text.Warn(untranslatedText, lang)
		}
	}
}

func untitledPack(dir string, languages []rules.Lang) (docs []*prose.Doc) {
	for _, lang := range languages {
		docs = append(docs, &prose.Doc{File: dir, Lang: lang, Title: source.Clean(path.Base(dir))})
	}
	return docs
}

func (l *loader) readPage(page *Page) {
	if page == page.Pack.Page {
		l.strays(page.folder, "fr.md", "en.md", "pack.yaml", "glossary.yaml")
		l.readDocs(page)
		return
	}
	page.folder = l.list(page.folder.path)
	l.strays(page.folder, "fr.md", "en.md", "scenario.yaml", "campaign.yaml")
	for _, sub := range page.folder.folders {
		if deeper := l.list(sub.path); deeper.find("fr.md")+deeper.find("en.md") != "" {
			l.problems.Warn(problem.In(cmp.Or(deeper.find("fr.md"), deeper.find("en.md"))), tooDeep)
		}
	}
	l.readDocs(page)
	sheet := l.yaml(page.folder, "scenario.yaml")
	if sheet != nil {
		page.Scenario = scenario.Read(page.Path(), sheet, page.Pack.settings, l.problems)
		l.findOriginals(page)
		if page.docs == nil {
			l.problems.Error(problem.In(sheet.File), noProse)
		} else if len(page.docs) > 1 {
			l.checkTranslated(sheet, l.Languages)
		}
	}
}

func (l *loader) readDocs(page *Page) {
	var missing rules.Lang
	read := func(lang rules.Lang) {
		if file := page.folder.find(string(lang) + ".md"); file == "" {
			missing = cmp.Or(missing, lang)
		} else if text, ok := source.Text(l.files, file, l.problems); ok {
			page.docs = append(page.docs, prose.Read(file, text, lang, l.problems))
		} else {
			page.docs = append(page.docs, &prose.Doc{File: file, Lang: lang})
		}
	}
	for _, lang := range l.Languages {
		read(lang)
	}
	if page.docs == nil && len(l.Languages) == 1 {
		read(missing.Other())
	}
	for _, doc := range page.docs {
		page.order = cmp.Or(page.order, doc.Order)
	}
	if page.docs != nil && missing != "" {
		l.problems.Warn(problem.In(page.docs[0].File), untranslated, missing)
	}
}
