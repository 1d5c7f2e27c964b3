package content

import (
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Memory lets a load work again only on the files that changed since the last. Loads that share one must not overlap.
type Memory struct {
	source.Memory
	last *loader // nil after a load that failed
}

func (m *Memory) readings() *source.Memory {
	if m == nil {
		return nil
	}
	return &m.Memory
}

func (m *Memory) settle(l *loader) {
	if m == nil {
		return
	}
	m.last = l
	if l.problems.Failed() {
		m.last = nil
	}
	m.Settle(l.problems)
}

func (l *loader) readDoc(text *prose.Text, lang i18n.Lang) *prose.Doc {
	read := func() *prose.Doc { return prose.Read(text, lang, l.problems) }
	if l.options.Memory == nil {
		return read()
	}
	doc := *source.Remember(l.options.Memory.readings(), string(lang), text, []string{text.File}, read)
	doc.Parts = slices.Clone(doc.Parts) // their links are resolved anew, while the last site is still being served
	return &doc
}

func (l *loader) readScenario(id string, own, pack *source.Node) *scenario.Scenario {
	files := []string{own.File}
	if pack != nil {
		files = append(files, pack.File)
	}
	read := func() *scenario.Scenario { return scenario.Read(id, own, pack, l.problems) }
	s := *source.Remember(l.options.Memory.readings(), "sheet of "+id, [2]*source.Node{own, pack}, files, read)
	s.Sheet = new(*s.Sheet) // it is given its aliases anew
	return &s
}
