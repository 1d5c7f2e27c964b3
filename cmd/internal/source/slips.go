package source

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// The parser stops where it is lost, which is often not where the slip is. So the usual mends are tried on the
// lines nearby, and the one that lets it read on names the line and the cause.

var (
	badYAML       = i18n.Fault{Code: "yaml", FR: "Cette ligne ne peut pas être lue. Elle doit avoir la forme « clé: valeur » ou « - valeur », alignée avec ses voisines.", EN: "This line cannot be read. It must have the form “key: value” or “- value”, in line with its neighbours."}
	indentedMore  = i18n.Fault{Code: "yaml_indent", FR: "Cette ligne est trop décalée. Espaces à retirer à son début : {0}.", EN: "This line is indented too far. Spaces to remove from its start: {0}."}
	indentedLess  = i18n.Fault{Code: "yaml_outdent", FR: "Cette ligne n’est pas assez décalée. Espaces à ajouter à son début : {0}.", EN: "This line is not indented enough. Spaces to add at its start: {0}."}
	colonInText   = i18n.Fault{Code: "yaml_colon", FR: "Ce texte contient un deux-points. Mettez-le entre guillemets : {0}", EN: "This text holds a colon. Put it in quotes: {0}"}
	signInText    = i18n.Fault{Code: "yaml_sign", FR: "Ce texte commence par un signe que YAML réserve. Mettez-le entre guillemets : {0}", EN: "This text starts with a sign that YAML keeps for itself. Put it in quotes: {0}"}
	quoteInText   = i18n.Fault{Code: "yaml_apostrophe", FR: "Une apostrophe referme ce texte trop tôt. Mettez-le entre guillemets doubles : {0}", EN: "An apostrophe closes this text too soon. Put it in double quotes: {0}"}
	slashInText   = i18n.Fault{Code: "yaml_backslash", FR: "Entre guillemets doubles, le signe \\ s’écrit deux fois : {0}", EN: "Inside double quotes, the sign \\ is written twice: {0}"}
	spaceMissing  = i18n.Fault{Code: "yaml_space", FR: "Il manque une espace après « {0} ».", EN: "A space is missing after “{0}”."}
	colonMissing  = i18n.Fault{Code: "yaml_no_colon", FR: "Il manque un deux-points après « {0} ».", EN: "A colon is missing after “{0}”."}
	closerMissing = i18n.Fault{Code: "yaml_open", FR: "Il manque {0} pour refermer ce que cette ligne ouvre.", EN: "A {0} is missing, to close what this line opens."}
	closerExtra   = i18n.Fault{Code: "yaml_closed", FR: "Cette ligne finit par un {0} de trop.", EN: "This line ends with one {0} too many."}
)

// mend is a line as its author probably meant it.
type mend struct {
	line   int // from 0
	text   string
	doubt  int // the lowest is tried first
	fault  i18n.Fault
	detail any
}

var (
	keyAndText = regexp.MustCompile(`^(\s*(?:- )?(?:[\w-]+: +)?)([^\s{\["'].*?|[{\["'].*[^}\]"',])\s*$`)
	flowText   = regexp.MustCompile(`\w+: ([^,{}\[\]"]*: [^,{}\[\]"]*)[,}]`)
	hashInFlow = regexp.MustCompile(`[{\[].* #([^,}\]]*)`)
	wholeValue = regexp.MustCompile(`^(\s*(?:- )?[\w-]+: +)(\S.*\S)\s*$`)
	tightColon = regexp.MustCompile(`^(\s*(?:- )?[\w-]+:|\s*-)([^\s-].*)$`)
	bareKey    = regexp.MustCompile(`^(\s*(?:- )?([\w-]+))( [^:]*| [\[{].*)?$`)
)

func quoted(text string) string { return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"` }

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isBlank(line string) bool {
	text := strings.TrimSpace(line)
	return text == "" || text[0] == '#'
}

// A mend is less doubtful the fewer other slips it would also hide. A wrong indentation comes before all of these
// when it is odd and the only one of its depth, and after nearly all when it is usual.
const (
	doubtCloser = 10 + iota
	doubtInnerCloser
	doubtColon
	doubtSpace
	doubtSign

	doubtNoColon = 25
)

func doubtIndent(spaces, rare int) int { return 30 - 14*rare + 2*spaces }

// usualIndent gives the indentation that a line's neighbours suggest for it, or -1.
func usualIndent(lines []string, number int) int {
	isItem := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "- ") }
	text, _, _ := strings.Cut(strings.TrimSpace(lines[number]), " #")
	next := ""
	if number+1 < len(lines) {
		next = lines[number+1]
	}
	switch {
	case !isBlank(next) && (strings.HasSuffix(text, ":") || isItem(text) && !isItem(next)):
		return indentOf(next) - 2
	case !isBlank(next):
		return indentOf(next)
	case number > 0 && !isBlank(lines[number-1]):
		return indentOf(lines[number-1])
	}
	return -1
}

// mendsOf lists what could be wrong with a line. rare says how unusual its indentation is in the file, from 0 to 2.
func mendsOf(number int, line string, usual, rare int) (mends []mend) {
	add := func(doubt int, text string, fault i18n.Fault, detail any) {
		mends = append(mends, mend{number, text, doubt, fault, detail})
	}
	for spaces := 1; spaces <= 4; spaces++ {
		if indentOf(line) >= spaces {
			add(doubtIndent(spaces, rare), line[spaces:], indentedMore, spaces)
		}
		doubt := doubtIndent(spaces, rare) + 1
		if indentOf(line)+spaces == usual {
			doubt = doubtIndent(spaces, rare) - 1
		}
		add(doubt, strings.Repeat(" ", spaces)+line, indentedLess, spaces)
	}
	for _, pair := range []string{"{}", "[]", `""`} {
		open := strings.Count(line, pair[:1]) - strings.Count(line, pair[1:])
		if open > 0 || pair == `""` && strings.Count(line, `"`)%2 == 1 {
			add(doubtCloser, line+pair[1:], closerMissing, pair[1:])
			add(doubtInnerCloser, strings.TrimSuffix(line, "}")+pair[1:]+"}", closerMissing, pair[1:])
		} else if open < 0 {
			add(doubtCloser, strings.TrimSuffix(strings.TrimRight(line, " "), pair[1:]), closerExtra, pair[1:])
		}
	}
	if found := hashInFlow.FindStringSubmatch(line); found != nil {
		add(doubtColon, strings.ReplaceAll(line, " #", " "), cutByHash, found[1])
	}
	if found := wholeValue.FindStringSubmatch(line); found != nil {
		switch key, value := found[1], found[2]; {
		case value[0] == '\'' && value[len(value)-1] == '\'':
			text := quoted(value[1 : len(value)-1])
			add(doubtSign, key+text, quoteInText, text)
		case value[0] == '"' && strings.Contains(value, `\`):
			text := strings.ReplaceAll(value, `\`, `\\`)
			add(doubtSign, key+text, slashInText, text)
		case strings.HasPrefix(value, "{{"):
			add(doubtSign, key+quoted(value), signInText, quoted(value))
		}
	}
	if found := keyAndText.FindStringSubmatch(line); found != nil && strings.Contains(found[1], ":") {
		if strings.ContainsAny(found[2][:1], "@`%*&!|>[{\"'-?") {
			add(doubtSign, found[1]+quoted(found[2]), signInText, quoted(found[2]))
		} else if strings.Contains(found[2]+" ", ": ") {
			add(doubtColon, found[1]+quoted(found[2]), colonInText, quoted(found[2]))
		}
	}
	if found := flowText.FindStringSubmatch(line); found != nil {
		all := flowText.ReplaceAllStringFunc(line, func(entry string) string {
			text := flowText.FindStringSubmatch(entry)[1]
			return strings.Replace(entry, text, quoted(text), 1)
		})
		add(doubtColon, all, colonInText, quoted(found[1]))
	}
	if found := tightColon.FindStringSubmatch(line); found != nil {
		add(doubtSpace, found[1]+" "+found[2], spaceMissing, strings.TrimSpace(found[1]))
	} else if found := bareKey.FindStringSubmatch(line); found != nil && found[2] != "-" {
		add(doubtNoColon, found[1]+":"+found[3], colonMissing, found[2])
	}
	return mends
}

// faultLine gives the line, from 0, at which the parser stops.
func faultLine(err error) int {
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return syntax.GetToken().Position.Line - 1
	}
	return 0
}

func (r *reader) mendsNear(fault int) (mends []mend) {
	const before, after = 25, 1
	depths := map[int]int{}
	for _, line := range r.lines {
		if !isBlank(line) {
			depths[indentOf(line)]++
		}
	}
	for number := max(fault-before, 0); number <= min(fault+after, len(r.lines)-1); number++ {
		line := r.lines[number]
		if isBlank(line) {
			continue
		}
		rare := 0
		if indentOf(line)%2 == 1 {
			rare = 1
			if depths[indentOf(line)] == 1 {
				rare = 2
			}
		}
		mends = append(mends, mendsOf(number, line, usualIndent(r.lines, number), rare)...)
	}
	away := func(m mend) int { return max(fault-m.line, 2*(m.line-fault)) }
	slices.SortStableFunc(mends, func(a, b mend) int { return cmp.Or(a.doubt-b.doubt, away(a)-away(b)) })
	return mends
}

// explain reports why the parser failed.
func (r *reader) explain(err error) {
	const (
		readOn = 6       // lines; a later fault is another slip
		budget = 2 << 20 // bytes parsed
	)
	fault := min(faultLine(err), len(r.lines)-1)
	at := func(line int) problem.Place {
		return problem.Place{File: r.name, Line: r.linesBefore + line + 1, Column: indentOf(r.lines[line]) + 1}
	}
	spent := 0
	for _, m := range r.mendsNear(fault) {
		lines := slices.Clone(r.lines[:min(len(r.lines), fault+10*readOn)])
		lines[m.line] = m.text
		text := strings.Join(lines, "\n")
		spent += len(text)
		if spent > budget {
			break
		}
		if _, err := parser.Parse(lexer.Tokenize(text), 0, parser.AllowDuplicateMapKey()); err == nil || faultLine(err) > fault+readOn {
			r.problems.Error(at(m.line), m.fault, m.detail)
			return
		}
	}
	r.problems.Error(at(fault), badYAML)
}
