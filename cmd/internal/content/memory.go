package content

import (
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/internal/i18n"
)

// Memory keeps what was read from files that had no problem, so that the next load reads again only those that
// changed. Loads that share one must not overlap. A nil Memory keeps nothing.
type Memory struct {
	kept, fresh sync.Map // *reading by file and purpose
	last        *loader  // nil after a load that failed
}

type readingKey struct{ file, purpose string }

type reading struct {
	stamp any // says that the sources are the same
	value any
	files []string
}

type fileStamp struct {
	size     int64
	modified time.Time
}

// stampOf gives nil for a file that is so new that it could change again within its clock's tick.
func stampOf(files fs.FS, name string) any {
	const tick = 2 * time.Second
	info, err := fs.Stat(files, name)
	if err != nil || time.Since(info.ModTime()).Abs() < tick {
		return nil
	}
	return fileStamp{info.Size(), info.ModTime()}
}

func remember[T any](m *Memory, key readingKey, stamp any, files []string, read func() T) T {
	if last, found := m.kept.Load(key); found && stamp != nil && last.(*reading).stamp == stamp {
		m.fresh.Store(key, last)
		return last.(*reading).value.(T)
	}
	value := read()
	m.fresh.Store(key, &reading{stamp, value, files})
	return value
}

// settle keeps the readings of the load that has just ended. A file with a problem is read again, to report it again.
func (m *Memory) settle(l *loader) {
	if m == nil {
		return
	}
	m.last = l
	if l.problems.Failed() {
		m.last = nil
	}
	m.kept.Clear()
	for key, own := range m.fresh.Range {
		if !slices.ContainsFunc(own.(*reading).files, func(file string) bool { return l.problems.Count(file) > 0 }) {
			m.kept.Store(key, own)
		}
	}
	m.fresh.Clear()
}

func (m *Memory) doc(l *loader, file string, lang i18n.Lang) *prose.Doc {
	read := func() *prose.Doc {
		if text, ok := source.Text(l.files, file, l.problems); ok {
			return prose.Read(file, text, lang, l.problems)
		}
		return &prose.Doc{File: file, Lang: lang}
	}
	if m == nil {
		return read()
	}
	doc := *remember(m, readingKey{file, string(lang)}, stampOf(l.files, file), []string{file}, read)
	doc.Parts = slices.Clone(doc.Parts) // their links are resolved anew, while the last site is still being served
	return &doc
}

func (m *Memory) yaml(l *loader, file string) *source.Node {
	read := func() *source.Node { return source.YAML(l.files, file, l.problems) }
	if m == nil {
		return read()
	}
	node := remember(m, readingKey{file, "yaml"}, stampOf(l.files, file), []string{file}, read)
	if node != nil {
		node.ReportTo(l.problems)
	}
	return node
}

func (m *Memory) scenario(l *loader, id string, own, pack *source.Node) *scenario.Scenario {
	read := func() *scenario.Scenario { return scenario.Read(id, own, pack, l.problems) }
	if m == nil {
		return read()
	}
	files := []string{own.File}
	if pack != nil {
		files = append(files, pack.File)
	}
	s := *remember(m, readingKey{own.File, id}, [2]*source.Node{own, pack}, files, read)
	s.Sheet = new(*s.Sheet) // it is given its aliases anew
	return &s
}
