package source

import (
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

// Memory keeps what was made of files that had no problem, so that the next load works again only on those that
// changed. Loads that share one must not overlap. A nil Memory keeps nothing.
type Memory struct {
	kept, fresh sync.Map // *reading by readingKey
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

// StampOf gives nil for a file that is so new that it could change again within its clock's tick.
func StampOf(m *Memory, files fs.FS, name string) any {
	const tick = 2 * time.Second
	if m == nil {
		return nil
	}
	info, err := fs.Stat(files, name)
	if err != nil || time.Since(info.ModTime()).Abs() < tick {
		return nil
	}
	return fileStamp{info.Size(), info.ModTime()}
}

// Remember gives what read gave in the last load, if the stamp is the same and is not nil.
func Remember[T any](m *Memory, purpose string, stamp any, files []string, read func() T) T {
	if m == nil {
		return read()
	}
	key := readingKey{files[0], purpose}
	if last, found := m.kept.Load(key); found && stamp != nil && last.(*reading).stamp == stamp {
		m.fresh.Store(key, last)
		return last.(*reading).value.(T)
	}
	value := read()
	m.fresh.Store(key, &reading{stamp, value, files})
	return value
}

// Settle keeps the readings of the load that has just ended. A file with a problem is read again, to report it again.
func (m *Memory) Settle(problems *problem.List) {
	m.kept.Clear()
	for key, own := range m.fresh.Range {
		if !slices.ContainsFunc(own.(*reading).files, func(file string) bool { return problems.Count(file) > 0 }) {
			m.kept.Store(key, own)
		}
	}
	m.fresh.Clear()
}
