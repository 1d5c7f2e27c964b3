package content

import (
	"cmp"
	"path"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
)

// Reread takes in a change to the wording of one page, however large the site, and gives the last site that was
// loaded. It gives nil when more has changed, or when the file has or had a problem: the folder must then be loaded.
func (m *Memory) Reread(changed []string) *Site {
	changed = slices.DeleteFunc(slices.Clone(changed), func(file string) bool { return source.IsSystemFile(path.Base(file)) })
	if m.last == nil || len(changed) != 1 || m.last.problems.Count(changed[0]) > 0 {
		return nil
	}
	file := changed[0]
	if !source.IsMarkdown(file) {
		return nil
	}
	for _, page := range m.last.Pages() {
		i := slices.IndexFunc(page.currentDocs(), func(doc *prose.Doc) bool { return doc.File == file })
		if i < 0 {
			continue
		}
		docs := slices.Clone(page.currentDocs())
		docs[i] = m.last.reworded(page, docs[i])
		if docs[i] == nil {
			return nil
		}
		page.reworded.Store(&docs)
		return m.last.Site
	}
	return nil
}

// reworded gives a text as it now stands, or nil if the rest of the site would have to follow.
func (l *loader) reworded(page *Page, old *prose.Doc) *prose.Doc {
	before := l.problems
	defer func() { l.problems = before }()
	l.problems = &problem.List{}
	text := l.public.Reread(old.File, l.problems)
	if text == nil {
		return nil
	}
	doc := prose.Read(text, old.Lang, l.problems)
	doc.IsUntitled = doc.Title == ""
	for _, t := range page.texts {
		if t.file == doc.File {
			doc.Title = cmp.Or(doc.Title, page.titleFrom(t, doc.Lang))
		}
	}
	l.resolveParts(page, doc)
	if l.problems.Sorted() != nil || !slices.Equal(outlineOf(doc), outlineOf(old)) {
		return nil
	}
	return doc
}

// outlineOf lists all that other pages, and the site's own lists, know of a text when it is loaded.
func outlineOf(doc *prose.Doc) []any {
	outline := []any{doc.Title, doc.Order}
	for _, alias := range doc.Aliases {
		outline = append(outline, alias)
	}
	for _, part := range doc.Parts {
		switch part.Kind {
		case prose.Callout, prose.Heading, prose.Anchor, prose.Term, prose.Image:
			outline = append(outline, part.Kind, part.Name)
		case prose.Link:
			if file, isAttachment := part.Target.(*File); isAttachment {
				outline = append(outline, file)
			}
		}
	}
	return outline
}
