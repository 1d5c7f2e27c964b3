// Package content reads a content folder into a checked site: packs, pages, glossary and images, with every link
// resolved. It reads through an fs.FS, so the command and the playground accept exactly the same files.
package content

import (
	"cmp"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
)

// Site is a checked content folder.
type Site struct {
	Title, Summary rules.Text
	Languages      []rules.Lang // the first is the default
	Address        string
	Packs          []*Pack
	Terms          []*Term
	Files          map[string]*File // images and documents that pages use, by their path in the content folder

	terms map[termKey][]*Term
}

// Tools are the pages that every site has in each language, so no pack can take their names.
var Tools = []string{"catalogue", "control", "games", "glossary", "rulings", "credits", "booklet", "event", "playground"}

var (
	noPacks     = problem.New("no_packs", "Ce dossier ne contient aucune page. Une page est un fichier PACK/PAGE/fr.md ou en.md ; « scenarium new » en écrit une.", "This folder has no page. A page is a file PACK/PAGE/fr.md or en.md; “scenarium new” writes one.")
	unknownPack = problem.New("unknown_pack", "Il n’y a pas de dossier « {0} ». {1}", "There is no folder “{0}”. {1}")
	toolName    = problem.New("tool_name", "« {0} » est l’adresse d’une page du site. Renommez ce dossier.", "“{0}” is the address of one of the site’s own pages. Rename this folder.")
	badAddress  = problem.New("bad_address", "« {0} » n’est pas l’adresse d’un site. Exemples : https://club.github.io/scenarios/ ou /scenarios/", "“{0}” is not the address of a site. For example: https://club.github.io/scenarios/ or /scenarios/")
)

type loader struct {
	*Site
	files       fs.FS
	problems    *problem.List
	pages       map[string]*Page // by path
	formerly    map[string]*Page // by alias
	unpublished []string

	mutex   sync.Mutex // guards Files and folders
	folders map[string]*folder
}

// Load reads and checks content. The site is nil when there is an error among the problems.
func Load(files fs.FS) (*Site, []problem.Problem) {
	l := &loader{
		Site: &Site{Files: map[string]*File{}, terms: map[termKey][]*Term{}}, files: files, problems: &problem.List{},
		pages: map[string]*Page{}, folders: map[string]*folder{},
	}
	root := l.list(".")
	l.strays(root, "site.yaml")
	var all []*Page
	for _, sub := range l.readSettings(root) {
		pack, pages := l.readPack(sub)
		l.Packs, all = append(l.Packs, pack), append(all, pages...)
	}
	parallel.Each(all, l.readPage)
	all = l.arrange()
	if len(all) == 0 && !l.problems.Failed() {
		l.problems.Error(problem.In("."), noPacks)
	}
	l.readAliases(all)
	for _, pack := range l.Packs {
		l.readGlossary(pack)
	}
	parallel.Each(all, l.resolve)
	l.findUsers(all)
	if l.problems.Failed() {
		return nil, l.problems.Sorted()
	}
	return l.Site, l.problems.Sorted()
}

// readSettings reads site.yaml and gives the folders of the packs to publish.
func (l *loader) readSettings(root *folder) []subfolder {
	settings := l.yaml(root, "site.yaml").Keys("version", "title", "summary", "languages", "address", "packs")
	settings.CheckVersion()
	l.Title, l.Summary = cmp.Or(settings.Get("title").Text(), rules.Text{EN: "Scenarium"}), settings.Get("summary").Text()
	for _, item := range settings.Get("languages").List() {
		if lang := rules.Lang(item.OneOf("fr", "en")); lang != "" && !slices.Contains(l.Languages, lang) {
			l.Languages = append(l.Languages, lang)
		}
	}
	if l.Languages == nil {
		l.Languages = []rules.Lang{rules.French, rules.English}
	}
	l.Address = settings.Get("address").String()
	if _, _, err := SplitAddress(l.Address); err != nil {
		settings.Get("address").Error(badAddress, l.Address)
	}
	if settings.Get("packs") == nil {
		return root.folders
	}
	var ids []string
	for _, sub := range root.folders {
		ids = append(ids, sub.id)
	}
	l.unpublished = slices.Clone(ids)
	var chosen []subfolder
	for i, item := range settings.Get("packs").List() {
		id := typeset.Slug(item.String())
		if at := slices.Index(ids, id); at < 0 {
			item.Error(unknownPack, item.String(), problem.Suggest(id, ids))
		} else if at := slices.Index(l.unpublished, id); at >= 0 {
			l.unpublished = slices.Delete(l.unpublished, at, at+1)
			sub := root.folders[slices.Index(ids, id)]
			sub.rank = i + 1
			chosen = append(chosen, sub)
		}
	}
	return chosen
}

// SplitAddress gives the origin of a site's address, which may be empty, and its path with a slash at each end.
func SplitAddress(address string) (origin, base string, err error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil {
		return "", "", badAddress.Err(address)
	}
	if parsed.Host != "" {
		origin = parsed.Scheme + "://" + parsed.Host
	}
	web := (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
	local := parsed.Scheme == "" && parsed.Host == "" && (address == "" || address[0] == '/')
	path := strings.Trim(parsed.EscapedPath(), "/")
	if !web && !local || parsed.User != nil || parsed.RawQuery != "" || parsed.Fragment != "" || path != "" && !fs.ValidPath(path) || path == "." {
		return "", "", badAddress.Err(address)
	}
	return origin, strings.ReplaceAll("/"+path+"/", "//", "/"), nil
}

// arrange drops the folders that turned out to hold no page, sorts the rest and gives every page.
func (l *loader) arrange() (all []*Page) {
	byOrder := func(a, b *Page) int { return cmp.Or(a.order-b.order, cmp.Compare(a.ID, b.ID)) }
	for _, pack := range l.Packs {
		pack.Pages = slices.DeleteFunc(pack.Pages, func(page *Page) bool { return page.docs == nil })
		slices.SortFunc(pack.Pages, byOrder)
		for i := 1; i < len(pack.Pages); i++ {
			pack.Pages[i].Previous, pack.Pages[i-1].Following = pack.Pages[i-1], pack.Pages[i]
		}
	}
	l.Packs = slices.DeleteFunc(l.Packs, func(pack *Pack) bool { return pack.docs == nil && len(pack.Pages) == 0 })
	slices.SortFunc(l.Packs, func(a, b *Pack) int { return byOrder(a.Page, b.Page) })
	for _, pack := range l.Packs {
		if slices.Contains(Tools, pack.ID) {
			l.problems.Error(problem.In(pack.folder.path), toolName, pack.ID)
		}
		if pack.docs == nil {
			pack.docs = untitledPack(pack.folder.path, l.Languages)
		}
	}
	all = l.Pages()
	for _, page := range all {
		l.pages[page.Path()] = page
	}
	return all
}

// Pages gives every pack's own page, each followed by its pages.
func (s *Site) Pages() (all []*Page) {
	for _, pack := range s.Packs {
		all = append(append(all, pack.Page), pack.Pages...)
	}
	return all
}

// OwnControlRules gives a sheet for each control rule that the content describes itself.
func (s *Site) OwnControlRules() (sheets []*rules.Sheet) {
	seen := map[rules.ControlRule]bool{}
	for _, page := range s.Pages() {
		if page.Scenario == nil {
			continue
		}
		if sheet := page.Scenario.Sheet; sheet.Contest != nil && !seen[sheet.Control] {
			seen[sheet.Control] = true
			sheets = append(sheets, sheet)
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

func (l *loader) yaml(in *folder, name string) *source.Node {
	if path := in.find(name); path != "" {
		return source.YAML(l.files, path, l.problems)
	}
	return nil
}
