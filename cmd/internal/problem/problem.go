// Package problem collects what is wrong with content. A problem is data (a place, a code and its values), so
// that it can be shown in either language.
package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/scenarium-site/scenarium/rules"
)

// Place is a position in a content file. Lines and columns count characters from 1.
type Place struct {
	File         string
	Line, Column int
}

// In is the place of a file or folder as a whole.
func In(file string) Place { return Place{file, 1, 1} }

// Fault is a kind of problem: its code, and its message with a {0}, {1}… for each value.
type Fault rules.Fault

// New declares a fault.
func New(code, french, english string) Fault { return Fault{code, french, english} }

// Fill words the fault in both languages. A value is a rules.Text, or anything that prints the same in both.
func (f Fault) Fill(values ...any) rules.Text {
	in := func(lang rules.Lang) string {
		words := make([]string, len(values))
		for i, value := range values {
			if text, translated := value.(rules.Text); translated {
				words[i] = text.In(lang)
			} else {
				words[i] = shorten(fmt.Sprint(value))
			}
		}
		return rules.Text{FR: f.FR, EN: f.EN}.Fill(lang, words...)
	}
	return rules.Text{FR: in(rules.French), EN: in(rules.English)}
}

// Err gives the fault as an error, for what goes wrong outside content.
func (f Fault) Err(values ...any) error { return Failure(f.Fill(values...)) }

// Failure is an error that can be shown in either language.
type Failure rules.Text

func (f Failure) Error() string { return f.EN }

// InBoth gives a refusal in both languages, or nothing when there is none.
func InBoth(try func(rules.Lang) *rules.Refusal) (refusal *rules.Refusal, text rules.Text) {
	if refusal = try(rules.English); refusal != nil {
		text = rules.Text{FR: try(rules.French).Error(), EN: refusal.Error()}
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
	Message rules.Text
	Warning bool
}

var warning = rules.Text{FR: "avertissement : ", EN: "warning: "}

// Format gives "file:line:column: message".
func (p Problem) Format(lang rules.Lang) string {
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

func (l *List) add(p Problem) {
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
func (l *List) Error(at Place, f Fault, values ...any) {
	l.add(Problem{at, f.Code, f.Fill(values...), false})
}

// Warn reports something that is probably a mistake.
func (l *List) Warn(at Place, f Fault, values ...any) {
	l.add(Problem{at, f.Code, f.Fill(values...), true})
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
	didYouMean = New("", "Vouliez-vous dire « {0} » ?", "Did you mean “{0}”?")
	itCanBe    = New("", "Noms possibles : {0}.", "It can be: {0}.")
	thereIsNo  = New("", "Il n’y en a aucun ici.", "There are none here.")
)

// Nearest gives the known name that a slip could have turned into name, or "".
func Nearest(name string, known []string) string {
	const longestName, mostCompared = 200, 500
	nearest, distance := "", max(2, len(name)/3)+1
	for _, candidate := range known[:min(len(known), mostCompared)] {
		if len(name) <= longestName && len(candidate) <= longestName {
			if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); d < distance && d < len(name) {
				nearest, distance = candidate, d
			}
		}
	}
	return nearest
}

// Suggest is the package's Suggest, for a file that may have thousands of problems. Past the first, it says nothing.
func (l *List) Suggest(file, name string, known func() []string) rules.Text {
	const mostHelped = 50
	if l.Count(file) > mostHelped {
		return rules.Text{}
	}
	return Suggest(name, known())
}

// Suggest gives the way out of an unknown name: the nearest known one, or else the choice.
func Suggest(name string, known []string) rules.Text {
	const mostListed = 20
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	if len(known) == 0 {
		return thereIsNo.Fill()
	}
	if nearest := Nearest(name, known); nearest != "" {
		return didYouMean.Fill(nearest)
	}
	if len(known) > mostListed {
		known = append(known[:mostListed], "…")
	}
	return itCanBe.Fill(strings.Join(known, ", "))
}
