package public

import (
	"regexp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// markKind is a sort of key that can keep a page off the site.
type markKind struct {
	keys      []string // folded
	hidesWhen bool
	whole     bool // it speaks of what the page says, and so of its translations
}

var markKinds = []*markKind{
	{keys: []string{"draft", "brouillon"}, hidesWhen: true},
	{keys: []string{"private", "prive", "privee", "hidden", "secret"}, hidesWhen: true, whole: true},
	{keys: []string{"publish", "published", "publier", "publie", "dg-publish"}},
}

func kindOf(key string) *markKind {
	key = typeset.Slug(key)
	for _, kind := range markKinds {
		if slices.Contains(kind.keys, key) {
			return kind
		}
	}
	return nil
}

// mark is such a key, with what its value says.
type mark struct {
	key    string
	kind   *markKind
	hides  bool
	reason i18n.Text
}

var (
	unclearMark = i18n.Fault{Code: "unclear_mark", FR: "« {0} » attend oui ou non. Dans le doute, la page n’est pas publiée. Pour la publier, écrivez « {0}: {1} ».", EN: "“{0}” takes yes or no. In doubt, the page is not published. To publish it, write “{0}: {1}”."}
	marked      = i18n.Text{FR: "« {0} » est marqué « {1} », ligne {2}. Pour le publier, écrivez « {1}: {3} ».", EN: "“{0}” is marked “{1}”, on line {2}. To publish it, write “{1}: {3}”."}
)

var (
	yes, no = strings.Fields("true yes on 1 oui vrai"), strings.Fields("false no off 0 non faux")
	// These match a folded value: 2026-04-11, 11/04/26, 11 avril 2026 or April 11, 2026.
	dateInFigures = regexp.MustCompile(`^\d{1,4}-\d\d?-\d{1,4}($|[-t])|^(19|20)\d\d(-\d\d)?$`)
	dateInWords   = regexp.MustCompile(`^([a-z]+-)?(\d\d?[a-z]{0,2}-)?(jan|feb|fev|mar|apr|avr|may|mai|jun|jui|jul|aug|aou|sep|oct|nov|dec)[a-z]*-(\d\d?[a-z]{0,2}-)?\d{4}($|-\d)`)
)

func readMarks(front *source.Node) (marks []mark) {
	for _, entry := range front.Entries() {
		if status, _ := entry.Value.Data().(string); entry.Name == "status" && kindOf(status) != nil && kindOf(status).hidesWhen {
			marks = append(marks, mark{entry.Name, kindOf(status), true, problem.Fill(marked, entry.Key.File, entry.Name, entry.Key.Line, "published")})
		}
		kind := kindOf(entry.Name)
		if kind == nil {
			continue
		}
		value := ""
		if !entry.Value.IsList() && !entry.Value.IsMapping() {
			value = strings.ToLower(entry.Value.String())
		}
		if folded := typeset.Slug(value); strings.HasPrefix(entry.Name, "publi") && entry.Name != "publish" && (dateInFigures.MatchString(folded) || dateInWords.MatchString(folded)) {
			continue
		}
		opposite := map[bool]string{true: "false", false: "true"}[kind.hidesWhen]
		m := mark{entry.Name, kind, slices.Contains(yes, value) == kind.hidesWhen, problem.Fill(marked, entry.Key.File, entry.Name, entry.Key.Line, opposite)}
		if !slices.Contains(yes, value) && !slices.Contains(no, value) {
			entry.Key.Warn(unclearMark, entry.Name, opposite)
			m.hides = true
		}
		marks = append(marks, m)
	}
	return marks
}
