package content

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Which files make which page. A page is a folder's own text (fr.md, en.md, index.md or README.md), any other
// Markdown file, or both when a file has the name of the folder beside it.

var (
	strayFile    = i18n.Fault{Code: "stray_file", FR: "Ce fichier n’est pas lu. S’il s’agit de {0}, donnez-lui ce nom.", EN: "This file is not read. If it is meant to be {0}, give it that name."}
	loneSheet    = i18n.Fault{Code: "lone_sheet", FR: "Cette feuille n’est pas lue : il lui faut le texte de sa page, {0}, dans le même dossier.", EN: "This sheet is not read: it needs its page’s text, {0}, in the same folder."}
	misplaced    = i18n.Fault{Code: "misplaced_file", FR: "Ce fichier n’est pas lu ici. Sa place est {0}.", EN: "This file is not read here. It belongs {0}."}
	secondText   = i18n.Fault{Code: "second_text", FR: "Ce fichier n’est pas publié, car « {0} » est déjà le texte de ce dossier. Pour en faire une page, donnez-lui un autre nom.", EN: "This file is not published, because “{0}” is already this folder’s text. To make it a page, give it another name."}
	movedAside   = i18n.Fault{Code: "address_taken", FR: "L’adresse « {0} » est déjà prise : cette page est publiée à « {1} ». Renommez-la pour choisir.", EN: "The address “{0}” is taken, so this page is published at “{1}”. Rename it to choose."}
	otherFormat  = i18n.Fault{Code: "other_format", FR: "Ce fichier n’est pas publié : seul le Markdown l’est. Enregistrez-le en .md pour en faire une page.", EN: "This file is not published: only Markdown is. Save it as .md to make it a page."}
	inPackFolder = i18n.Text{FR: "dans le dossier d’un pack", EN: "in a pack’s folder"}
	inRootFolder = i18n.Text{FR: "à la racine du contenu", EN: "at the top of the content folder"}
)

// text is a Markdown file.
type text struct {
	file  string
	lang  i18n.Lang // "" when its name does not say
	title string    // for want of any other
}

// sources are the files of one page.
type sources struct {
	address string
	texts   []text
	sheet   string
	event   string
	folder  *folder // its own, or nil for a file among others
}

var (
	datedName    = regexp.MustCompile(`^\d{4}-\d\d-\d\d-`)
	yamlNames    = []string{"scenario.yaml", "campaign.yaml", "pack.yaml", "glossary.yaml", "site.yaml"}
	otherFormats = []string{".mdx", ".mdown", ".mkd", ".rst", ".adoc", ".asciidoc", ".textile", ".mediawiki", ".wiki", ".creole", ".org"}
)

// titleOf reads a file's name as a wiki does.
func titleOf(name string) string {
	name = datedName.ReplaceAllString(strings.TrimPrefix(source.Clean(name), "_"), "")
	if !strings.Contains(name, " ") {
		name = strings.NewReplacer("-", " ", "_", " ").Replace(name)
	}
	name = strings.ReplaceAll(name, "_", " ")
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return name
	}
	return string(unicode.ToUpper(first)) + name[size:]
}

// layout gathers the pages below one folder.
type layout struct {
	*loader
	pages []*sources
	files []string // every one, for links to find
}

// walk adds the pages of a folder and, with deep set, of those below it. own is the folder's own page.
func (y *layout) walk(f *folder, own *sources) {
	own.folder, own.sheet = f, cmp.Or(f.find("scenario.yaml"), own.sheet)
	beside := y.readNames(f, own)
	for _, sub := range f.folders {
		page := beside[sub.id]
		if page == nil {
			page = y.add(path.Join(own.address, sub.id))
		}
		y.walk(y.list(sub.path), page)
	}
}

func (y *layout) add(address string) *sources {
	y.pages = append(y.pages, &sources{address: address})
	return y.pages[len(y.pages)-1]
}

// readNames sorts a folder's files, and gives the pages that they make beside its own.
func (y *layout) readNames(f *folder, own *sources) map[string]*sources {
	beside := map[string]*sources{}
	var owned [4][]text
	names := slices.Sorted(maps.Keys(f.files))
	for _, folded := range names {
		file := path.Join(f.path, f.files[folded])
		y.files = append(y.files, file)
		stem, lang, isText := source.SplitName(f.files[folded])
		if !isText {
			continue
		}
		if rank := slices.Index(source.FrontPages, strings.ToLower(stem)); rank >= 0 && own.address != "" {
			owned[rank] = append(owned[rank], text{file, lang, titleOf(path.Base(cmp.Or(strings.TrimPrefix(f.path, "."), own.address)))})
			continue
		}
		id := cmp.Or(typeset.Slug(stem), "index")
		y.addBeside(beside, own.address, id, text{file, lang, titleOf(cmp.Or(stem, y.options.Name))})
	}
	for _, t := range slices.Concat(owned[:]...) {
		y.addOwn(own, t)
	}
	for _, folded := range names {
		y.readOther(f, folded, own, beside)
	}
	return beside
}

// inLanguage gives the text that a page has in the same language as another, or nil.
func (y *layout) inLanguage(page *sources, other text) *text {
	for i, t := range page.texts {
		if y.public.Rivals(t.file, other.file) {
			return &page.texts[i]
		}
	}
	return nil
}

func (y *layout) addBeside(beside map[string]*sources, parent, stem string, t text) {
	id := stem
	for n := 2; beside[id] != nil && y.inLanguage(beside[id], t) != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	if id != stem {
		y.problems.Warn(problem.In(t.file), movedAside, path.Join(parent, stem), path.Join(parent, id))
	}
	if beside[id] == nil {
		beside[id] = y.add(path.Join(parent, id))
	}
	beside[id].texts = append(beside[id].texts, t)
}

// addOwn lets fr.md and en.md keep the page that they had in the first release, whatever else is there.
func (y *layout) addOwn(own *sources, t text) {
	inside := func(other text) bool { return path.Dir(other.file) == path.Dir(t.file) }
	named := slices.IndexFunc(own.texts, func(other text) bool { return inside(other) && len(path.Base(other.file)) == len("fr.md") })
	switch rival := y.inLanguage(own, t); {
	case rival != nil && !inside(*rival):
		y.problems.Warn(problem.In(rival.file), movedAside, own.address, own.address+"-2")
		y.add(own.address + "-2").texts = []text{*rival}
		*rival = t
	case rival != nil:
		y.problems.Warn(problem.In(t.file), secondText, path.Base(rival.file))
	case named >= 0 && strings.EqualFold(path.Base(t.file), "readme.md"):
		y.problems.Warn(problem.In(t.file), secondText, path.Base(own.texts[named].file))
	default:
		own.texts = append(own.texts, t)
	}
}

// readOther gives a page the sheet that is named after it, and warns of what looks meant to be read and is not.
func (y *layout) readOther(f *folder, name string, own *sources, beside map[string]*sources) {
	at, depth := problem.In(f.find(name)), strings.Count(own.address, "/")
	stem, isYAML := strings.CutSuffix(name, ".yaml")
	page := beside[typeset.Slug(strings.TrimSuffix(stem, ".scenario"))]
	switch {
	case source.IsMarkdown(name):
	case name == "site.yaml" && f.path != ".":
		y.problems.Warn(at, misplaced, inRootFolder)
	case (name == "pack.yaml" || name == "glossary.yaml") && (depth > 0 || own.address == ""):
		y.problems.Warn(at, misplaced, inPackFolder)
	case slices.Contains(yamlNames, name), name == "mkdocs.yaml":
	case y.public.IsEvent(at.File):
		y.addEvent(at.File, own, beside)
	case isYAML && page != nil && strings.HasSuffix(stem, ".scenario"):
		page.sheet = at.File
	case isYAML && strings.HasSuffix(stem, ".scenario"):
		y.problems.Warn(at, loneSheet, strings.TrimSuffix(stem, ".scenario")+".md")
	case isYAML && page != nil:
		y.problems.Warn(at, strayFile, f.files[name][:strings.LastIndexByte(f.files[name], '.')]+".scenario.yaml")
	case isYAML && !y.public.IsJekyll():
		y.problems.Warn(at, strayFile, cmp.Or(problem.Nearest(name, yamlNames), "scenario.yaml"))
	case strings.Contains(name, ".md.") || strings.Contains(name, ".yaml."):
		y.problems.Warn(at, strayFile, strings.TrimSuffix(f.files[name], path.Ext(name)))
	case slices.Contains(otherFormats, path.Ext(name)):
		y.problems.Warn(at, otherFormat)
	}
}
