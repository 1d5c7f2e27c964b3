package render

import (
	"encoding/json"
	"html/template"
	"regexp"

	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

// twoLanguages matches an i18n.Text that has both languages. Inside a JSON string its quotes would be escaped.
var twoLanguages = regexp.MustCompile(`\{("fr":"(?:[^"\\]|\\.)*"),("en":"(?:[^"\\]|\\.)*")\}`)

// sheetFor gives a sheet as its page's calculator reads it. The other language would add 0.8 kB to the download.
func sheetFor(sheet *rules.Sheet, lang i18n.Lang) (template.JS, error) {
	data, err := json.Marshal(sheet) // it escapes < and >, so the text cannot end its script element
	kept := "{$1}"
	if lang == i18n.English {
		kept = "{$2}"
	}
	return template.JS(twoLanguages.ReplaceAll(data, []byte(kept))), err
}
