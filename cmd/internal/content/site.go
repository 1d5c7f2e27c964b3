// Package content makes a checked site of what is public in a content folder: packs, pages, glossary and images, with
// every link resolved. It takes an fs.FS, so the command and the playground accept exactly the same files.
package content

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
	"github.com/scenarium-site/scenarium/cmd/internal/picture"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/public"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Site is a checked content folder.
type Site struct {
	Title, Summary i18n.Text
	Languages      []i18n.Lang // the first is the default
	Address        string
	Repository     string // on GitHub, or ""
	Packs          []*Pack
	Terms          []*Term
	Files          map[string]*File // images and documents that pages use, by their path in the content folder
	KeptOff        []public.Kept

	terms map[termKey][]*Term
	pages map[string]*Page // by path
}

// Tools are the pages that every site has in each language, so no pack can take their names.
var Tools = []string{"catalogue", "control", "games", "glossary", "rulings", "credits", "booklet", "event", "playground"}

var (
	allKeptOff = i18n.Fault{Code: "all_kept_off", FR: "Aucune page n’est publique. {0}", EN: "No page is public. {0}"}
	noPacks    = i18n.Fault{Code: "no_packs", FR: "Ce dossier ne contient aucune page. Une page est un fichier Markdown (.md) ; « scenarium new » en écrit une.", EN: "This folder has no page. A page is a Markdown file (.md); “scenarium new” writes one."}
)

// Options change how content is read.
type Options struct {
	Name      string  // of the content folder
	DeadLinks bool    // are warnings, not errors
	Memory    *Memory // of the last load
	Pictures  picture.Cache
}

type loader struct {
	*Site
	options  Options
	public   *public.Folder // the only way to the files
	problems *problem.List

	formerly       map[string]*Page // by alias
	withheld       withheld
	hasChosenPacks bool
	index          index

	mutex sync.Mutex // guards Files
}

// Load reads and checks content. The site is nil when there is an error among the problems.
func Load(files fs.FS) (*Site, []problem.Problem) { return LoadWith(files, Options{}) }

// LoadWith is Load with options.
func LoadWith(files fs.FS, options Options) (*Site, []problem.Problem) {
	problems := &problem.List{}
	l := &loader{Site: &Site{Files: map[string]*File{}, terms: map[termKey][]*Term{}, pages: map[string]*Page{}}, options: options, problems: problems}
	defer options.Memory.settle(l)
	l.public = public.Sift(files, public.Options{Now: time.Now(), Pictures: options.Pictures, Memory: options.Memory.readings()}, problems)
	l.withheld = newWithheld(l.public)
	root := l.list(".")
	settings := l.readSettings()
	loose := l.findPacks(root, settings.Get("packs"))
	var found []*Page
	for _, pack := range l.Packs {
		found = append(append(found, pack.Page), pack.Pages...)
		loose = append(loose, pack.files...)
	}
	parallel.Each(found, l.readPage)
	for _, pack := range l.Packs {
		found = append(found, l.addDeckPages(pack)...)
	}
	all := l.arrange()
	if len(all) == 0 && !l.problems.Failed() {
		l.reportNoPage()
	}
	l.index = newIndex(found, loose)
	l.readAliases(all)
	l.readGlossaries()
	parallel.Each(all, l.resolve)
	l.checkUnused(loose)
	l.findUsers(all)
	l.scoreEvents(all)
	l.KeptOff = l.public.KeptOff()
	if l.problems.Failed() {
		return nil, l.problems.Sorted()
	}
	return l.Site, l.problems.Sorted()
}

func (l *loader) reportNoPage() {
	for _, kept := range l.public.Withheld() {
		if kept.IsPage {
			l.problems.Error(problem.In(kept.File), allKeptOff, kept.Reason)
			return
		}
	}
	l.problems.Error(problem.In("."), noPacks)
}

func (l *loader) readSettings() *source.Node {
	settings := l.public.Settings().Keys("version", "title", "summary", "languages", "address", "repository", "dead_links", "packs")
	settings.CheckVersion()
	l.Title, l.Summary = cmp.Or(settings.Get("title").Text(), i18n.Text{EN: "Scenarium"}), settings.Get("summary").Text()
	for _, item := range settings.Get("languages").List() {
		if lang := i18n.Lang(item.OneOf("fr", "en")); lang != "" && !slices.Contains(l.Languages, lang) {
			l.Languages = append(l.Languages, lang)
		}
	}
	if l.Languages == nil {
		l.Languages = []i18n.Lang{i18n.French, i18n.English}
	}
	l.Address = settings.Get("address").String()
	if _, _, err := SplitAddress(l.Address); err != nil {
		settings.Get("address").Error(badAddress, l.Address)
	}
	l.options.DeadLinks = settings.Get("dead_links").OneOf("error", "warning") == "warning" || l.options.DeadLinks
	if typed := settings.Get("repository"); typed != nil {
		repository, err := RepositoryOf(typed.String())
		if err != nil {
			typed.Error(badRepository, typed.String())
		}
		l.Repository = repository
	}
	return settings
}

// Pages gives every pack's own page, each followed by its pages.
func (s *Site) Pages() (all []*Page) {
	for _, pack := range s.Packs {
		all = append(append(all, pack.Page), pack.Pages...)
	}
	return all
}

// Page gives the page at a path, or nil.
func (s *Site) Page(path string) *Page { return s.pages[path] }

// ControlRules gives a sheet for each control rule: the bundled ones, then those that the content describes itself.
func (s *Site) ControlRules() (sheets []*rules.Sheet) {
	for _, name := range rules.ControlRules() {
		sheets = append(sheets, &rules.Sheet{Contest: rules.ControlRule(name).Contest()})
	}
	for _, page := range s.Pages() {
		if page.Scenario == nil || page.Scenario.Sheet.Contest == nil {
			continue
		}
		if own := page.Scenario.Sheet; !slices.ContainsFunc(sheets, func(other *rules.Sheet) bool { return other.Contest.ID == own.Contest.ID }) {
			sheets = append(sheets, own)
		}
	}
	return sheets
}

// Sheets gives each page that has a calculator, by its present and former paths.
func (s *Site) Sheets() map[string]*Page {
	pages := map[string]*Page{}
	for _, page := range s.Pages() {
		if page.Scored() {
			for _, path := range append([]string{page.Path()}, page.Aliases...) {
				pages[path] = page
			}
		}
	}
	return pages
}

// SheetFinder gives a function that finds a sheet by its page's present or former path, and gives nil for any other.
func (s *Site) SheetFinder() func(path string) *rules.Sheet {
	pages := s.Sheets()
	return func(path string) *rules.Sheet {
		if page := pages[path]; page != nil {
			return page.Scenario.Sheet
		}
		return nil
	}
}

func (l *loader) yaml(in *folder, name string) *source.Node {
	return l.public.YAML(in.find(name))
}
