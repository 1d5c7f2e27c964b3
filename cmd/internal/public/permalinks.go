package public

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

var (
	permalinkStyles = map[string]string{
		"date":   "/:categories/:year/:month/:day/:title:output_ext",
		"pretty": "/:categories/:year/:month/:day/:title/",
		"none":   "/:categories/:title:output_ext",
	}
	placeholder = regexp.MustCompile(`:(categories|short_year|year|i_month|month|i_day|day|title|slug|name|basename|path|collection|output_ext)`)
	dayIn       = regexp.MustCompile(`^(\d\d)(\d\d)-(\d\d)-(\d\d)`)
)

// Permalink gives the address that a page had under Jekyll, from the root of the site, or "".
func (f *Folder) Permalink(name string) string {
	e := f.entries[name]
	front := func(key string) (words []string) {
		if value := e.text.Front.Get(key); !value.IsMapping() {
			for _, item := range value.Several() {
				words = append(words, strings.Fields(item.String())...)
			}
		}
		return words
	}
	template := strings.Join(front("permalink"), " ")
	if len(e.owners.jekyll) == 0 {
		return template
	}
	j := e.owners.jekyll[len(e.owners.jekyll)-1]
	inSource, _ := j.inSource(name)
	collection, dir, stem := j.collectionOf(inSource), path.Dir(inSource), strings.TrimSuffix(e.name(), path.Ext(name))
	title := cmp.Or(strings.Join(front("slug"), "-"), datedName.ReplaceAllString(stem, ""))
	above, below, _ := strings.Cut(dir, "_"+collection)
	values := map[string]string{
		"title": title, "slug": typeset.Slug(title), "name": typeset.Slug(stem), "basename": stem, "path": dir, "collection": collection, "output_ext": ".html",
		"categories": strings.ToLower(path.Join(append(append([]string{above}, front("category")...), front("categories")...)...)),
	}
	if collection != "" {
		values["path"] = path.Join(below, stem)
	}
	if day := dayIn.FindStringSubmatch(cmp.Or(e.text.date, stem)); day != nil {
		values["year"], values["short_year"], values["month"], values["day"] = day[1]+day[2], day[2], day[3], day[4]
		values["i_month"], values["i_day"] = strings.TrimPrefix(day[3], "0"), strings.TrimPrefix(day[4], "0")
	}
	return placeholder.ReplaceAllStringFunc(cmp.Or(template, j.templateOf(collection, stem)), func(key string) string { return values[key[1:]] })
}

func (j *jekyll) templateOf(collection, stem string) string {
	style := cmp.Or(permalinkStyles[cmp.Or(j.permalink, "date")], j.permalink)
	ending := ":output_ext"
	if strings.HasSuffix(style, "/") {
		ending = "/"
	}
	switch {
	case j.permalinks[collection] != "":
		return j.permalinks[collection]
	case collection == "posts":
		return style
	case collection != "":
		return "/:collection/:path" + ending
	case stem == "index":
		return "/:path/"
	}
	return "/:path/:basename" + ending
}

// JekyllSettings gives the configuration of a Jekyll site, or nil.
func (f *Folder) JekyllSettings() *source.Node {
	if !f.IsJekyll() {
		return nil
	}
	return f.root.owners.jekyll[0].settings
}
