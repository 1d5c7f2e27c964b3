package public

import (
	"regexp"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
)

// pattern is an entry of Jekyll's exclude or include. It matches the paths that start with it, and those that Ruby's
// File.fnmatch? gives it, where * crosses folders.
type pattern struct {
	typed string
	whole *regexp.Regexp
}

func newPattern(typed string) pattern {
	typed = strings.TrimPrefix(strings.TrimPrefix(typed, "./"), "/")
	return pattern{typed, compileGlob(typed, ".*", "$")}
}

func patternsOf(value *source.Node) (patterns []pattern) {
	for _, item := range value.Several() {
		names := []string{item.String()}
		if !value.IsList() { // as Jekyll 3 reads one text
			names = strings.Split(item.String(), ",")
		}
		for _, name := range names {
			if p := newPattern(strings.TrimSpace(name)); p.typed != "" {
				patterns = append(patterns, p)
			}
		}
	}
	return patterns
}

func (p pattern) matches(name string, isDir bool) bool {
	name = source.Clean(name)
	return strings.HasPrefix(name, p.typed) || isDir && name+"/" == p.typed || p.whole.MatchString(name)
}

// scopeOf matches the paths that the scope of a default covers. There, as in Ruby's Dir.glob, only ** crosses folders.
func scopeOf(typed string) *regexp.Regexp { return compileGlob(typed, "[^/]*", "") }

var globMarks = regexp.MustCompile(`\*\*/|\*+|\?|\[[^\[\]]+\]|\\?.`)

func compileGlob(glob, star, end string) *regexp.Regexp {
	expression := globMarks.ReplaceAllStringFunc(glob, func(mark string) string {
		switch {
		case mark == "**/":
			return "(?:.*/)?"
		case mark[0] == '*':
			return star
		case mark == "?":
			return "."
		case len(mark) > 1 && mark[0] == '[':
			return strings.Replace(mark, "[!", "[^", 1)
		}
		return regexp.QuoteMeta(strings.TrimPrefix(mark, `\`))
	})
	compiled, err := regexp.Compile("^" + expression + end)
	if err != nil { // such as [z-a]
		return regexp.MustCompile("^" + regexp.QuoteMeta(glob) + end)
	}
	return compiled
}
