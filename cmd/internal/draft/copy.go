package draft

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Copy is what a site publishes for a draft to start from: a scenario's public text, its sheet and what they use.
type Copy struct {
	Pack  string            `json:"pack"`
	Texts map[string]string `json:"texts"`
	Files map[string]string `json:"files"` // the name that the site publishes each image under, by its name in the draft
}

// Copier makes the copies of one pack's scenarios. They have a pack folder of their own, with one pack.yaml for all:
// an author who publishes a second copy replaces that of the first.
type Copier struct{ settings func() string }

// NewCopier does no work until a copy is asked for.
func NewCopier(pack *content.Pack) Copier {
	return Copier{sync.OnceValue(func() string { return sharedPart(pack).YAML() })}
}

// Copy stands alone. What leads to other pages (terms, links and the next act) goes, and so do the examples, which no
// page shows.
func (c Copier) Copy(page *content.Page) *Copy {
	made := &Copy{Pack: usualPack + "-" + page.Pack.ID, Texts: map[string]string{sheetFile: sheetOf(page).YAML()}, Files: map[string]string{}}
	if settings := c.settings(); settings != "" {
		made.Texts["pack.yaml"] = settings
	}
	for _, name := range slices.Sorted(maps.Keys(page.Originals)) {
		file := page.Originals[name].Whole()
		made.Files[name+path.Ext(file.Name)] = file.Name
	}
	for _, lang := range []i18n.Lang{i18n.French, i18n.English} {
		if doc := page.Doc(lang); doc.Lang == lang && doc.Text != nil {
			made.Texts[string(lang)+".md"] = frontOf(doc) + doc.Standalone(doc.Text.Body, made.relink(page))
		}
	}
	return made
}

func sheetOf(page *content.Page) *source.Node { return page.SheetAsTyped.Without("next", "examples") }

func frontOf(doc *prose.Doc) string {
	shown := doc.Text.Front.Select(func(entry source.Entry) *source.Node {
		isSummary := (entry.Name == "summary" || entry.Name == "description") && typeset.Text(entry.Value.String(), doc.Lang) == doc.Summary
		if entry.Name == "title" || isSummary {
			return entry.Value
		}
		return nil
	})
	if shown == nil {
		return ""
	}
	return frontMark + shown.YAML() + frontMark
}

func (c *Copy) relink(page *content.Page) prose.Relink {
	return func(part *prose.Part) string {
		switch target := part.Target.(type) {
		case *content.File:
			return c.nameOf(target.Whole())
		case content.Outside:
			return strings.NewReplacer("(", "%28", ")", "%29", " ", "%20").Replace(string(target))
		case content.PageLink:
			if target.Page == page && target.Anchor != "" {
				return "#" + target.Anchor
			}
		}
		return ""
	}
}

// nameOf adds a file to the copy, under a plain name that no other has.
func (c *Copy) nameOf(file *content.File) string {
	extension := path.Ext(file.Name)
	if typed := strings.ToLower(path.Ext(file.Source)); file.IsDownload || typed == ".jpg" && extension == ".jpeg" {
		extension = "." + typeset.Slug(typed)
	}
	stem := cmp.Or(typeset.Slug(strings.TrimSuffix(file.Source, path.Ext(file.Source))), "file")
	name := stem + extension
	for n := 2; c.Files[name] != "" && c.Files[name] != file.Name; n++ {
		name = stem + "-" + strconv.Itoa(n) + extension
	}
	c.Files[name] = file.Name
	return name
}

var (
	// A sheet takes an entry of these sections by its name, with from_pack or use.
	takenSections = []string{"facts", "aids", "refuse", "score", "result", "reminders", "decks"}
	// An entry of these is there for any formula or map to name.
	namedSections = []string{"values", "lookups", "map_parts"}
	name          = regexp.MustCompile(`[a-z][a-z0-9_]*`)
)

// sharedPart gives what the public scenarios of a pack use of its pack.yaml. The rest may be there for a draft.
func sharedPart(pack *content.Pack) *source.Node {
	taken, named := map[[2]string]bool{}, map[string]bool{}
	mention := func(n *source.Node) {
		for _, word := range name.FindAllString(strings.ToLower(n.Words()), -1) {
			named[word] = true
		}
	}
	take := func(from *source.Node) {
		for _, section := range takenSections {
			for _, id := range takenBy(from.Get(section)) {
				taken[[2]string{section, id}] = true
			}
		}
	}
	for _, page := range append([]*content.Page{pack.Page}, pack.Pages...) {
		mention(sheetOf(page))
		take(page.SheetAsTyped)
		for _, deck := range page.SheetAsTyped.Get("decks").Entries() {
			if !deck.Value.IsMapping() {
				deck.Value = pack.Settings.Get("decks").Get(deck.Name)
			}
			for _, card := range deck.Value.Get("cards").Entries() {
				take(card.Value)
			}
		}
	}
	for {
		known := len(named)
		part := pack.Settings.Without("league", "order").Select(func(section source.Entry) *source.Node {
			if !section.Value.IsMapping() || !slices.Contains(slices.Concat(takenSections, namedSections), section.Name) {
				return section.Value
			}
			return section.Value.Select(func(entry source.Entry) *source.Node {
				isNamed := slices.Contains(namedSections, section.Name) && named[entry.Name]
				if isNamed || taken[[2]string{section.Name, entry.Name}] || section.Name == "facts" && entry.Value.Get("kind").ID() == "losses" {
					return entry.Value
				}
				return nil
			})
		})
		mention(part)
		if len(named) == known {
			return part
		}
	}
}

func takenBy(section *source.Node) (ids []string) {
	if section.IsList() {
		for _, item := range section.List() {
			ids = append(ids, item.Get("use").ID())
		}
		return ids
	}
	for _, entry := range section.Entries() {
		if text, _ := entry.Value.Data().(string); strings.EqualFold(text, "from_pack") {
			ids = append(ids, entry.Name)
		}
	}
	return ids
}
