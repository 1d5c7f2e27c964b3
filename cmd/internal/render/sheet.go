package render

import (
	"encoding/json"
	"html/template"
	"regexp"

	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

// twoLanguages matches the texts that are only shown. The army's words stay whole: a list is read in either language.
// Inside a JSON string the quotes would be escaped, so nothing that an author writes can match.
var twoLanguages = regexp.MustCompile(`("(?:label|text|help)":)\{("fr":"(?:[^"\\]|\\.)*"),("en":"(?:[^"\\]|\\.)*")\}`)

// sheetFor gives a sheet as its page's calculator reads it. The other language would add 0.8 kB to the download.
func sheetFor(sheet *rules.Sheet, lang i18n.Lang) (template.JS, error) {
	data, err := json.Marshal(sheet) // it escapes < and >, so the text cannot end its script element
	kept := "$1{$2}"
	if lang == i18n.English {
		kept = "$1{$3}"
	}
	return template.JS(twoLanguages.ReplaceAll(data, []byte(kept))), err
}
