package content

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// A site's settings come from site.yaml or, for want of it, from those of the program that the folder was written for.

func (l *loader) readSettings() *source.Node {
	settings := l.public.Settings().Keys("version", "title", "summary", "logo", "colour", "color", "stylesheet", "nav", "languages", "address", "repository", "dead_links", "packs", "bundled")
	settings.CheckVersion()
	for _, item := range settings.Get("languages").List() {
		if lang := i18n.Lang(item.OneOf("fr", "en")); lang != "" && !slices.Contains(l.Languages, lang) {
			l.Languages = append(l.Languages, lang)
		}
	}
	if l.Languages == nil {
		main := l.public.MainLanguage()
		l.Languages = []i18n.Lang{main, main.Other()}
	}
	l.Address = settings.Get("address").String()
	if _, _, err := SplitAddress(l.Address); err != nil {
		settings.Get("address").Error(badAddress, l.Address)
	}
	switch settings.Get("dead_links").OneOf("error", "warning") {
	case "warning":
		l.allowsDeadLinks = true
	case "":
		l.allowsDeadLinks = !l.options.IsCheck
	}
	l.allowsDeadLinks = l.allowsDeadLinks || l.options.AllowDeadLinks
	l.Repository = l.options.Repository
	if typed := settings.Get("repository"); typed != nil {
		repository, err := RepositoryOf(typed.String())
		if err != nil {
			typed.Error(badRepository, typed.String())
		}
		l.Repository = repository
	}
	return settings
}

// foreign gives a text of another program's settings, or nothing if they hold something else there.
func foreign(settings *source.Node, keys ...string) *source.Node {
	for _, key := range keys {
		if !settings.IsMapping() {
			return nil
		}
		settings = settings.Get(key)
		if settings.IsList() && len(settings.List()) > 0 {
			settings = settings.List()[0]
		}
	}
	if settings.IsList() || settings.IsMapping() {
		return nil
	}
	return settings
}

var (
	badColour = i18n.Fault{Code: "bad_colour", FR: "Écrivez la couleur entre guillemets, comme ceci : colour: \"#1d5c3a\"", EN: "Write the colour in quotes, like this: colour: \"#1d5c3a\""}
	hexColour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)
	// namedColours are the names that Material for MkDocs knows.
	namedColours = map[string]string{
		"red": "ef5552", "pink": "e92063", "purple": "ab47bd", "deep-purple": "7e56c2", "indigo": "4051b5", "blue": "2094f3", "light-blue": "02a6f2",
		"cyan": "00bdd6", "teal": "009485", "green": "4cae4f", "light-green": "8bc34b", "lime": "cbdc38", "yellow": "ffec3d", "amber": "ffc105",
		"orange": "ffa724", "deep-orange": "ff6e42", "brown": "795649", "grey": "757575", "blue-grey": "546d78", "black": "14151a",
	}
)

// colourOf gives six hexadecimal figures, or "".
func colourOf(typed string) string {
	found := hexColour.FindStringSubmatch(cmp.Or(namedColours[typeset.Slug(typed)], strings.ToLower(typed)))
	if found == nil {
		return ""
	}
	if c := found[1]; len(c) == 3 {
		return string([]byte{c[0], c[0], c[1], c[1], c[2], c[2]})
	}
	return found[1]
}

// UsualTitle is that of a site that gives none.
var UsualTitle = i18n.Text{EN: "Scenarium"}

func (l *loader) readIdentity(settings *source.Node) {
	mkdocs, jekyll := l.public.MkDocs(), l.public.JekyllSettings()
	l.Title = cmp.Or(settings.Get("title"), foreign(mkdocs, "site_name"), foreign(jekyll, "title")).Text()
	if home := l.Home; home != nil && !home.docs[0].IsUntitled && !slices.Contains([]string{"home", "accueil", "index", "readme"}, typeset.Slug(home.docs[0].Title)) {
		l.Title = cmp.Or(l.Title, i18n.Text{FR: home.Title(i18n.French), EN: home.Title(i18n.English)})
	}
	l.Title = cmp.Or(l.Title, UsualTitle)
	l.Summary = cmp.Or(settings.Get("summary"), foreign(mkdocs, "site_description"), foreign(jekyll, "description")).Text()

	l.Colour = colourOf(foreign(mkdocs, "theme", "palette", "primary").String())
	for _, entry := range settings.Entries() {
		if entry.Name == "colour" || entry.Name == "color" {
			l.Colour = colourOf(settings.Get(entry.Name).String())
			if l.Colour == "" { // without quotes, # opens a comment
				entry.Key.Error(badColour)
			}
		}
	}
	if own := settings.Get("logo"); own != nil {
		l.Logo = l.fileNamed(own, own.String(), true, false)
	} else if other := cmp.Or(foreign(mkdocs, "theme", "logo"), foreign(jekyll, "logo")); other != nil {
		l.Logo = l.fileNamed(other, other.String(), true, true)
	}
	if named := settings.Get("stylesheet"); named != nil {
		if l.Stylesheet = l.fileNamed(named, named.String(), false, false); l.Stylesheet != nil {
			l.readStylesheet(named)
		}
	}
}

// fileNamed gives the file at a path from the top of the content, or nil.
func (l *loader) fileNamed(at *source.Node, name string, wantImage, lenient bool) *File {
	if real, found := l.index.at(path.Join(".", strings.ReplaceAll(name, `\`, "/"))).(string); found {
		return l.file(real, at.Place, wantImage, lenient)
	}
	l.dead(at.Place, lenient, missingFile, name, i18n.Text{})
	return nil
}

var styleAddress = regexp.MustCompile(`url\(\s*["']?([^"':#)][^"':)]*?)["']?\s*\)`)

// readStylesheet publishes the pictures and fonts that it uses, which end up in the same folder as itself.
func (l *loader) readStylesheet(named *source.Node) {
	text := styleAddress.ReplaceAllStringFunc(source.Clean(string(l.Stylesheet.Data)), func(address string) string {
		if file := l.fileNamed(named, path.Join(path.Dir(named.String()), styleAddress.FindStringSubmatch(address)[1]), false, true); file != nil {
			return "url(../files/" + url.PathEscape(file.Name) + ")"
		}
		return "none"
	})
	l.Stylesheet = &File{Data: []byte(text)}
}
