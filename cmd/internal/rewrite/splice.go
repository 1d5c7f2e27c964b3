package rewrite

import (
	"slices"
	"strings"
)

func (f *File) splice(old span, text string) (*File, error) {
	return Parse(f.Text[:old.start] + text + f.Text[old.end:])
}

func (f *File) lineStart(at int) int { return strings.LastIndexByte(f.Text[:at], '\n') + 1 }

func (f *File) lineEnd(at int) int { return at + strings.IndexByte(f.Text[at:]+"\n", '\n') }

func (f *File) column(at int) int { return at - f.lineStart(at) }

func (f *File) startsLine(e *entry) bool {
	return strings.TrimSpace(f.Text[f.lineStart(e.start):e.start]) == ""
}

// withComments gives an entry with the comments that are just above it, and on its last line.
func (f *File) withComments(e *entry) span {
	if e.parent.inBrackets {
		return e.span
	}
	start := e.start
	for f.startsLine(e) && f.lineStart(start) > 0 {
		above := f.lineStart(f.lineStart(start) - 1)
		if !strings.HasPrefix(f.Text[above:], strings.Repeat(" ", f.column(e.start))+"#") {
			break
		}
		start = above + f.column(e.start)
	}
	return span{start, f.lineEnd(e.end)}
}

func (f *File) replace(e *entry, value any) (*File, error) {
	text := " " + inline(value)
	if !e.parent.inBrackets {
		text = indented(written(value, len(e.path()), e.parent.isList), f.column(e.start))
	}
	switch {
	case e.onLines:
		return f.splice(span{e.after, e.end}, text)
	case text[0] == '\n': // a comment on the key's line stays there
		return f.splice(span{e.after, f.lineEnd(e.end)}, f.Text[e.end:f.lineEnd(e.end)]+text)
	case e.value.start == e.value.end || strings.Contains(text, "\n"):
		return f.splice(span{e.after, e.end}, text)
	}
	return f.splice(e.value, text[1:])
}

// insert adds a member to a list or a mapping that has some, or to the file.
func (f *File) insert(parent *entry, place int, p pair) (*File, error) {
	text := member(p, len(parent.path())+1, parent.isList)
	if len(parent.members) == 0 {
		above := strings.TrimRight(f.Text, "\n")
		return Parse(strings.TrimLeft(above+"\n", "\n") + text + "\n")
	}
	column := f.column(parent.members[0].start)
	text, between := indented(text, column), indented("\n", column)
	if parent.inBrackets {
		text, between = inline(p.value), ", "
		if parent.isMapping {
			text = inline(p.key) + ": " + text
		}
	}
	if place == 0 {
		at := f.withComments(parent.members[0]).start
		return f.splice(span{at, at}, text+between)
	}
	at := f.withComments(parent.members[place-1]).end
	return f.splice(span{at, at}, between+text)
}

func (f *File) remove(e *entry) (*File, error) {
	siblings := e.parent.members
	place := slices.Index(siblings, e)
	switch {
	case !e.parent.inBrackets && f.startsLine(e):
		return f.splice(span{f.lineStart(e.start), min(f.lineEnd(e.end)+1, len(f.Text))}, "")
	case place+1 < len(siblings):
		return f.splice(span{e.start, siblings[place+1].start}, "")
	case place > 0:
		return f.splice(span{siblings[place-1].end, e.end}, "")
	}
	return f.splice(e.span, "")
}

func (f *File) swap(e *entry) (*File, error) {
	siblings := e.parent.members
	first, second := f.withComments(e), f.withComments(siblings[slices.Index(siblings, e)+1])
	text := f.Text[second.start:second.end] + f.Text[first.end:second.start] + f.Text[first.start:first.end]
	return f.splice(span{first.start, second.end}, text)
}
