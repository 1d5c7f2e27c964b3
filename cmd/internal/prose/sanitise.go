package prose

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark/ast"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

var droppedHTML = i18n.Fault{Code: "raw_html", FR: "La balise <{0}> n’est pas permise : elle est retirée de la page.", EN: "The <{0}> tag is not allowed, so it is left out of the page."}

var (
	keptElements = strings.Fields(`a abbr b blockquote br caption center cite code col colgroup dd del details dfn div dl dt em
		figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s samp small span strike strong sub summary sup
		table tbody td tfoot th thead tr tt u ul var`)
	// These only style or group their content, which stays.
	idleElements = strings.Fields("font picture source section article header footer main aside nav big nobr wbr html body")
	// Any other name between < and > is taken for words, such as <player name>.
	unsafeElements = strings.Fields(`script style iframe frame frameset object embed applet form input button select option textarea
		svg math template video audio canvas link meta base noscript dialog marquee head title xmp plaintext noembed noframes`)
	voidElements = strings.Fields("br col hr img")
	// Any other attribute with no value shows that a tag is words too, such as <small blast>.
	bareAttributes = strings.Fields(`open hidden nowrap noshade compact reversed border center markdown download controls autoplay loop
		muted playsinline allowfullscreen async defer checked disabled selected required`)
)

var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowElements(keptElements...)
	p.AllowNoAttrs().OnElements(keptElements...)
	p.AllowAttrs("align").Matching(regexp.MustCompile(`(?i)^(left|center|right)$`)).Globally()
	p.AllowAttrs("title", "id").Globally()
	p.AllowAttrs("colspan", "rowspan", "start").Matching(bluemonday.Integer).Globally()
	p.AllowAttrs("type").Matching(regexp.MustCompile(`^[1aAiI]$`)).OnElements("ol")
	p.AllowAttrs("open").OnElements("details")
	p.AllowAttrs("href", "name").OnElements("a") // package content checks the scheme
	p.AllowAttrs("src", "alt", "width").OnElements("img")
	return p
})

var (
	tagName    = regexp.MustCompile(`</?([a-zA-Z][\w:-]*)`)
	wordsInTag = regexp.MustCompile(`<[a-zA-Z]\w*(?: +[^\s<>=/"]+)+ *>`)
	styleAlign = regexp.MustCompile(`(?i)\bstyle=["'][^"']*text-align: *(left|center|right)[^"']*["']`)
)

func (w *walker) sanitise(node ast.Node, typed string) string {
	typed = wordsInTag.ReplaceAllStringFunc(typed, keepWords)
	typed = tagName.ReplaceAllStringFunc(typed, func(tag string) string {
		name := strings.ToLower(strings.TrimLeft(tag, "</"))
		switch {
		case slices.Contains(keptElements, name) || slices.Contains(idleElements, name):
			return tag
		case slices.Contains(unsafeElements, name):
			if tag[1] != '/' {
				w.problems.Warn(w.place(node), droppedHTML, name)
			}
			return tag
		}
		return "&lt;" + tag[1:]
	})
	return policy().Sanitize(styleAlign.ReplaceAllString(typed, `align="$1"`))
}

func keepWords(tag string) string {
	for _, word := range strings.Fields(strings.ToLower(strings.Trim(tag, "<>")))[1:] {
		if !IsBareAttribute(word) {
			return "&lt;" + tag[1:]
		}
	}
	return tag
}

// IsBareAttribute reports whether HTML has an attribute of that name that takes no value.
func IsBareAttribute(name string) bool { return slices.Contains(bareAttributes, name) }
