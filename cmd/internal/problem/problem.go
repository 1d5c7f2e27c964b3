// Package problem collects what is wrong with content. A problem is data: a place, a code, and its message in both
// languages.
package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Place is a position in a content file. Lines and columns count characters from 1.
type Place struct {
	File         string
	Line, Column int
}

// In is the place of a file or folder as a whole.
func In(file string) Place { return Place{file, 1, 1} }

// Fill words a text in both languages. A value is an i18n.Text, or anything that prints the same in both.
func Fill(pattern i18n.Text, values ...any) i18n.Text {
	in := func(lang i18n.Lang) string {
		words := make([]string, len(values))
		for i, value := range values {
			if text, translated := value.(i18n.Text); translated {
				words[i] = text.In(lang)
			} else {
				words[i] = shorten(fmt.Sprint(value))
			}
		}
		return pattern.Fill(lang, words...)
	}
	return i18n.Text{FR: in(i18n.French), EN: in(i18n.English)}
}

// Say words a fault in both languages.
func Say(f i18n.Fault, values ...any) i18n.Text {
	return Fill(i18n.Text{FR: f.FR, EN: f.EN}, values...)
}

// Err gives the fault as an error, for what goes wrong outside content.
func Err(f i18n.Fault, values ...any) error { return Failure(Say(f, values...)) }

// Failure is an error that can be shown in either language.
type Failure i18n.Text

func (f Failure) Error() string { return f.EN }

// InBoth gives a refusal in both languages, or nothing when there is none.
func InBoth(try func(i18n.Lang) *i18n.Refusal) (refusal *i18n.Refusal, text i18n.Text) {
	refusal = try(i18n.English)
	if refusal != nil {
		text = i18n.Text{FR: try(i18n.French).Error(), EN: refusal.Error()}
	}
	return refusal, text
}

// shorten keeps a quoted value to one readable line.
func shorten(value string) string {
	const longest = 400
	if runes := []rune(value); len(runes) > longest {
		value = string(runes[:longest]) + "…"
	}
	return strings.ReplaceAll(value, "\n", " ")
}

// Problem is an error, which stops a build, or a warning.
type Problem struct {
	Place
	Code    string
	Message i18n.Text
	Warning bool
}

var warning = i18n.Text{FR: "avertissement : ", EN: "warning: "}

// Format gives "file:line:column: message".
func (p Problem) Format(lang i18n.Lang) string {
	prefix := ""
	if p.Warning {
		prefix = warning.In(lang)
	}
	return fmt.Sprintf("%s:%d:%d: %s%s", p.File, p.Line, p.Column, prefix, p.Message.In(lang))
}

// List gathers problems. It is safe for concurrent use.
type List struct {
	mutex    sync.Mutex
	problems []Problem
	errors   map[string]int // by file
	counts   map[string]int // with warnings
}

// Add takes a problem that is already worded.
func (l *List) Add(p Problem) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.problems = append(l.problems, p)
	if l.errors == nil {
		l.errors, l.counts = map[string]int{}, map[string]int{}
	}
	l.counts[p.File]++
	if !p.Warning {
		l.errors[p.File]++
	}
}

// Error reports something that stops a build.
func (l *List) Error(at Place, f i18n.Fault, values ...any) {
	l.Add(Problem{at, f.Code, Say(f, values...), false})
}

// Warn reports something that is probably a mistake.
func (l *List) Warn(at Place, f i18n.Fault, values ...any) {
	l.Add(Problem{at, f.Code, Say(f, values...), true})
}

// Failed reports whether there is an error in any of the files or, with none given, anywhere.
func (l *List) Failed(files ...string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(files) == 0 {
		return len(l.errors) > 0
	}
	return slices.ContainsFunc(files, func(file string) bool { return l.errors[file] > 0 })
}

// Errors counts the errors in a file.
func (l *List) Errors(file string) int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.errors[file]
}

// Count gives the number of errors and warnings in a file.
func (l *List) Count(file string) int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.counts[file]
}

// Sorted gives each problem once, in order of place.
func (l *List) Sorted() []Problem {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	sorted := slices.Clone(l.problems)
	slices.SortFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message.EN, b.Message.EN))
	})
	return slices.Compact(sorted)
}

var (
	didYouMean = i18n.Text{FR: "Vouliez-vous dire « {0} » ?", EN: "Did you mean “{0}”?"}
	itCanBe    = i18n.Text{FR: "Noms possibles : {0}.", EN: "It can be: {0}."}
	thereIsNo  = i18n.Text{FR: "Rien ici ne porte un nom proche.", EN: "Nothing here has a name like it."}
)

// Nearest gives the known name that a slip could have turned into name, or "".
func Nearest(name string, known []string) string {
	const longestName, mostCompared = 200, 500
	nearest, least := "", longestName
	for _, candidate := range known[:min(len(known), mostCompared)] {
		if len(name) > longestName || len(candidate) > longestName {
			continue
		}
		typed, meant := belowSharedFolders(strings.ToLower(name), strings.ToLower(candidate))
		distance := levenshtein.ComputeDistance(typed, meant)
		isSlip := distance <= max(2, len(typed)/3) && distance < len(typed)
		if isSlip && distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

// belowSharedFolders keeps two names from looking alike for being in one deep folder.
func belowSharedFolders(a, b string) (string, string) {
	for {
		folder, rest, isInFolder := strings.Cut(a, "/")
		if !isInFolder || !strings.HasPrefix(b, folder+"/") {
			return a, b
		}
		a, b = rest, b[len(folder)+1:]
	}
}

const mostHelped = 50

// SuggestNearest is like Suggest, but says nothing rather than list every known name.
func (l *List) SuggestNearest(file, name string, known func() []string) i18n.Text {
	if l.Count(file) > mostHelped {
		return i18n.Text{}
	}
	if nearest := Nearest(name, known()); nearest != "" {
		return Fill(didYouMean, nearest)
	}
	return i18n.Text{}
}

// Suggest is the package's Suggest, for a file that may have thousands of problems. Past mostHelped, it says nothing.
func (l *List) Suggest(file, name string, known func() []string) i18n.Text {
	if l.Count(file) > mostHelped {
		return i18n.Text{}
	}
	return Suggest(name, known())
}

// Suggest gives the way out of an unknown name: the nearest known one, or else the choice.
func Suggest(name string, known []string) i18n.Text {
	const mostListed = 20
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	if len(known) == 0 {
		return thereIsNo
	}
	if nearest := Nearest(name, known); nearest != "" {
		return Fill(didYouMean, nearest)
	}
	if len(known) > mostListed {
		known = append(known[:mostListed], "…")
	}
	return Fill(itCanBe, strings.Join(known, ", "))
}
