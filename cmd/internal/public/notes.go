package public

import (
	"regexp"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// A note is whatever an author hides inside a text: a comment in any syntax, or hidden HTML.

var (
	openNote    = i18n.Fault{Code: "open_comment", FR: "Ce {0} ouvre une note privée qui n’est pas refermée : la suite n’est pas publiée. Refermez-la, ou écrivez \\{0} pour afficher ces signes.", EN: "This {0} opens a private note that is never closed, so what follows is not published. Close it, or write \\{0} to show those signs."}
	liquidBlock = i18n.Fault{Code: "liquid_block", FR: "{0} n’est pas exécuté ici. Dans le doute, ce qu’il contient n’est pas publié. Retirez ces balises pour le publier.", EN: "{0} is not run here. In doubt, what it holds is not published. Remove these tags to publish it."}
)

// note is a stretch of text to take out.
type note struct {
	prose.Span
	opening string
	leaves  string     // what stands in its place
	remark  i18n.Fault // zero for none
}

// syntax is one way to hide text.
type syntax struct {
	hint    string // what every text that uses it holds
	opening *regexp.Regexp
	// read gives the note that opens at a span, and reports whether there is one. Its end is -1 when it is never closed.
	read func(text string, opening prose.Span) (note, bool)
}

var (
	percentNote = &syntax{"%%", regexp.MustCompile(`%%`), closedBy(regexp.MustCompile(`%%`))}
	liquidNote  = &syntax{"{%", regexp.MustCompile(`(?i)\{%-?\s*(?:#|(?:comment|if|unless|case|capture)\b)`), readLiquid}
	htmlNote    = &syntax{"<!", regexp.MustCompile(`<!(?:--|[–—])`), readHTMLComment} // a phone makes a dash of two hyphens
	hiddenHTML  = &syntax{"<", regexp.MustCompile(`(?i)<(?:(?:script|style|template)\b[^<>]*|[a-z]\w*\s[^<>]*(?:hidden|none)[^<>]*)>`), readHiddenHTML}
	syntaxes    = []*syntax{
		percentNote, liquidNote, htmlNote, hiddenHTML,
		{"{::", regexp.MustCompile(`(?i)\{::comment\b[^{}]*\}`), readKramdown},
		{"]:", regexp.MustCompile(`\[[^\[\]\n]*\]: *(?:#|<>) +["'(]`), closedBy(regexp.MustCompile(`(?m)["')] *$|\n\n|\z`))}, // [//]: # (a note)
	}
)

func closedBy(closing *regexp.Regexp) func(string, prose.Span) (note, bool) {
	return func(text string, opening prose.Span) (note, bool) {
		n := note{Span: prose.Span{Start: opening.Start, End: -1}}
		if at := closing.FindStringIndex(text[opening.End:]); at != nil {
			n.End = opening.End + at[1]
		}
		return n, true
	}
}

// nestedEnd gives the end of the closing mark that balances an opening, or else of the last one, or -1. The group of
// marks matches only in a closing one.
func nestedEnd(text string, from int, marks *regexp.Regexp) int {
	end := -1
	for depth := 1; depth > 0; {
		at := marks.FindStringSubmatchIndex(text[from:])
		if at == nil {
			break
		}
		from += at[1]
		if at[2] < 0 {
			depth++
		} else {
			depth, end = depth-1, from
		}
	}
	return end
}

var (
	htmlClosing     = regexp.MustCompile(`(?:--|[–—])>`)
	kramdownClosing = regexp.MustCompile(`(?i)\{:/(?:comment)?\}`)
	liquidClosing   = regexp.MustCompile(`%\}`)
	liquidName      = regexp.MustCompile(`[a-zA-Z]+`)
)

func readHTMLComment(text string, opening prose.Span) (note, bool) {
	n, _ := closedBy(htmlClosing)(text, opening)
	isEmpty := n.End > 0 && strings.Trim(text[n.Start:n.End], "<!-> ") == "" // it parts two lists
	return n, !isEmpty
}

func readKramdown(text string, opening prose.Span) (note, bool) {
	if strings.HasSuffix(text[:opening.End], "/}") {
		return note{Span: opening}, true
	}
	return closedBy(kramdownClosing)(text, opening)
}

// readLiquid also takes the blocks that Jekyll may or may not show.
func readLiquid(text string, opening prose.Span) (note, bool) {
	name := strings.ToLower(liquidName.FindString(text[opening.Start:opening.End]))
	if name == "" {
		return closedBy(liquidClosing)(text, opening)
	}
	marks := regexp.MustCompile(`(?i)\{%-?\s*(?:` + name + `\b|(end` + name + `)\s*-?%\})`)
	n := note{Span: prose.Span{Start: opening.Start, End: nestedEnd(text, opening.End, marks)}, opening: "{% " + name + " %}"}
	if name != "comment" {
		n.remark = liquidBlock
	}
	return n, true
}

// finder goes through a text from one note to the next.
type finder struct {
	text     string
	isJekyll bool
	code     prose.Code
	shift    int // from an offset of the text to one of code
	parses   int
	next     map[*syntax]prose.Span
}

// reparse asks again where the code is, as a note that held a backquote or a fence has changed that.
func (f *finder) reparse(kept string, from int) {
	const mostParses = 50 // past that, nothing is taken for code
	f.parses++
	f.code, f.shift = prose.Code{}, len(kept)-from
	if f.parses <= mostParses {
		f.code = prose.CodeIn(kept + f.text[from:])
	}
}

var liquidRaw = regexp.MustCompile(`\{%-?\s*(end)?raw\s*-?%\}`)

// shows reports whether an opening mark is there to be read, as in code.
func (f *finder) shows(s *syntax, at int) bool {
	switch {
	case at > 0 && f.text[at-1] == '\\':
		return true
	case s == liquidNote && f.isJekyll: // which runs its tags even in code
		return f.code.Marked(at+f.shift) && f.isRaw(at)
	case s == htmlNote || s == hiddenHTML:
		return f.code.Holds(at + f.shift)
	}
	return f.code.Marked(at + f.shift) // in a vault, a note is often indented
}

func (f *finder) isRaw(at int) bool {
	next := liquidRaw.FindStringSubmatch(f.text[at:])
	return next != nil && next[1] != ""
}

// opening gives the first opening mark from an offset on, or nil.
func (f *finder) opening(from int) (first *syntax) {
	for _, s := range syntaxes {
		at, mayBeThere := f.next[s]
		if mayBeThere && at.Start < from {
			found := s.opening.FindStringIndex(f.text[from:])
			if found == nil {
				delete(f.next, s)
				continue
			}
			f.next[s] = prose.Span{Start: from + found[0], End: from + found[1]}
		}
		if mayBeThere && (first == nil || f.next[s].Start < f.next[first].Start) {
			first = s
		}
	}
	return first
}

// findNotes gives the notes of a text, in order.
func findNotes(text string, isJekyll bool) (notes []note) {
	f := finder{text: text, isJekyll: isJekyll, next: map[*syntax]prose.Span{}}
	for _, s := range syntaxes {
		if strings.Contains(text, s.hint) {
			f.next[s] = prose.Span{Start: -1}
		}
	}
	var kept strings.Builder
	copied, isStale := 0, true
	for from := 0; ; {
		s := f.opening(from)
		if s == nil {
			return notes
		}
		if isStale {
			f.reparse(kept.String(), copied)
			isStale = false
		}
		opening := f.next[s]
		from = opening.End
		if f.shows(s, opening.Start) {
			continue
		}
		n, isNote := s.read(text, opening)
		if !isNote {
			continue
		}
		if n.opening == "" {
			n.opening = text[opening.Start:opening.End]
		}
		if n.End < 0 {
			return withOpenNote(text, notes, n)
		}
		notes = append(notes, n)
		kept.WriteString(text[copied:n.Start])
		copied, from = n.End, n.End
		inside := text[n.Start:n.End]
		isStale = strings.Contains(inside, "`") || strings.Contains(inside, "~~~") || strings.Contains(inside, "\n") && f.code.Holds(n.End-1+f.shift)
	}
}

// withOpenNote hides all that follows a note that is never closed. With an odd number of %%, an earlier one may be the
// stray, and then the text between two notes was taken for a note and a note for text.
func withOpenNote(text string, notes []note, open note) []note {
	if open.opening == "%%" {
		for i, n := range notes {
			isOnLastLine := !strings.Contains(text[n.Start:open.Start], "\n")
			if n.opening == "%%" && (isOnLastLine || strings.Contains(text[n.Start:n.End], "\n")) {
				notes, open.Start = notes[:i], firstOnLine(text, notes[:i+1]).Start
				break
			}
		}
		for len(notes) > 0 && notes[len(notes)-1].Start >= open.Start {
			notes = notes[:len(notes)-1]
		}
	}
	open.End, open.remark = len(text), openNote
	return append(notes, open)
}

// firstOnLine gives the first %% note of the line on which the last note opens.
func firstOnLine(text string, notes []note) note {
	last := notes[len(notes)-1]
	line := strings.LastIndexByte(text[:last.Start], '\n')
	for _, n := range notes {
		if n.opening == "%%" && n.Start > line {
			return n
		}
	}
	return last
}

var rowOrItem = regexp.MustCompile(`^[ \t>]*(?:\||[-+*] |\d+[.)] )`)

// removeNotes takes the notes out of a page's body.
func removeNotes(page *prose.Text, isJekyll bool, problems *problem.List) {
	text, notes := page.Body, findNotes(page.Body, isJekyll)
	if notes == nil {
		return
	}
	var out []byte
	copied, line, removed := 0, 1, 0
	for _, n := range notes {
		before := text[min(copied, n.Start):n.Start]
		out, line = append(out, before...), line+strings.Count(before, "\n")
		if n.remark.Code != "" {
			at := source.PlaceOf(page.File, text, n.Start)
			at.Line += page.First - 1
			problems.Warn(at, n.remark, n.opening)
		}
		out, copied = append(out, n.leaves...), n.End
		margin := len(out)
		for margin > 0 && strings.IndexByte(" \t>", out[margin-1]) >= 0 {
			margin--
		}
		if margin == 0 || out[margin-1] == '\n' { // the note opened its line
			rest := strings.TrimLeft(text[copied:], " \t")
			copied = len(text) - len(rest)
			if strings.HasPrefix(rest, "\n") && rowOrItem.MatchString(rest[1:]) { // a blank line would end the table or loosen the list
				out, copied = out[:margin], copied+1
			}
		}
		if lines := strings.Count(text[n.Start:copied], "\n"); lines > 0 {
			removed += lines
			cut := prose.Cut{Before: line, LinesSoFar: removed}
			if len(out) > 0 && out[len(out)-1] != '\n' {
				cut.Before++
			}
			page.Cuts = append(page.Cuts, cut)
		}
	}
	page.Body = string(out) + text[copied:]
}

// withoutNotesIn takes the notes out of every text of a YAML value.
func withoutNotesIn(root *source.Node) *source.Node {
	root.Reword(withoutNotes)
	return root
}

// withoutNotes takes the notes out of one text. at, which may be nil, hears of those that are not closed.
func withoutNotes(text string, at *source.Node) string {
	if !strings.ContainsAny(text, "%<{[") {
		return text
	}
	kept, copied := "", 0
	for _, n := range findNotes(text, false) {
		if n.remark.Code != "" && at != nil {
			at.Warn(n.remark, n.opening)
		}
		kept += text[copied:n.Start]
		copied = n.End
		if strings.HasPrefix(text[copied:], " ") {
			kept = strings.TrimSuffix(kept, " ")
		}
	}
	return kept + text[copied:]
}
