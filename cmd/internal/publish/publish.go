// Package publish writes a site into its output folder. The new site is written aside and moved in once it is
// complete, so a build that fails or is stopped leaves the previous one as it was. The folders themselves stay, for
// whoever has one open, and so do files that no build wrote.
package publish

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// ledger lists the files that the last build wrote.
const ledger = source.Ledger

const stageMark = ".scenarium-stage-"

var notOurs = i18n.Fault{Code: "not_ours", FR: "{0} n’a pas été écrit par Scenarium et serait remplacé. Déplacez-le, ou choisissez un autre dossier avec --out.", EN: "{0} was not written by Scenarium and would be replaced. Move it, or choose another folder with --out."}

// Stage is a site being written. Write and Fill are safe for concurrent use.
type Stage struct {
	out, path string
	unlock    func()

	mutex   sync.Mutex
	written []string
	made    map[string]bool // folders
}

// Begin starts a new site for the folder out, once any other build for it has ended.
func Begin(out string) (*Stage, error) {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return nil, err
	}
	out, err := filepath.Abs(out)
	if err != nil {
		return nil, err
	}
	out, err = filepath.EvalSymlinks(out)
	if err != nil {
		return nil, err
	}
	unlock, err := lock(out)
	if err != nil {
		return nil, err
	}
	besideName := "." + filepath.Base(out) + stageMark
	removeLeftovers(out, stageMark)
	removeLeftovers(filepath.Dir(out), besideName)
	s := &Stage{out: out, unlock: unlock, made: map[string]bool{".": true}}
	s.path, err = os.MkdirTemp(out, stageMark)
	if err != nil {
		unlock()
		return nil, err
	}
	// Beside the site, a stage that a crash leaves is not published. The move fails when out is a mount point, or
	// its parent is read-only.
	beside := filepath.Join(filepath.Dir(out), besideName+strings.TrimPrefix(filepath.Base(s.path), stageMark))
	if os.Rename(s.path, beside) == nil {
		s.path = beside
	}
	return s, nil
}

// lock keeps its file away from the site, where it would be published. The system frees it if the build dies.
func lock(out string) (unlock func(), err error) {
	sum := sha256.Sum256([]byte(out))
	cache, _ := os.UserCacheDir()
	folder := filepath.Join(cmp.Or(cache, os.TempDir()), "scenarium", "locks")
	if os.MkdirAll(folder, 0o755) != nil {
		folder = os.TempDir()
	}
	return lockedfile.MutexAt(filepath.Join(folder, "scenarium-"+hex.EncodeToString(sum[:8]))).Lock()
}

// Contains reports whether inner is the folder outer or lies inside it.
func Contains(outer, inner string) bool {
	relative, err := filepath.Rel(realPath(outer), realPath(inner))
	return err == nil && filepath.IsLocal(relative)
}

// realPath follows symbolic links, also for a folder that is not made yet.
func realPath(name string) string {
	name, _ = filepath.Abs(name)
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	parent := filepath.Dir(name)
	if parent == name {
		return name
	}
	return filepath.Join(realPath(parent), filepath.Base(name))
}

func removeLeftovers(folder, prefix string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if number, found := strings.CutPrefix(entry.Name(), prefix); found && strings.Trim(number, "0123456789") == "" {
			_ = os.RemoveAll(filepath.Join(folder, entry.Name())) // only space is lost if it stays
		}
	}
}

// Write adds a file, by its path with slashes.
func (s *Stage) Write(name string, data []byte) error {
	return s.Fill(name, func(file io.Writer) error {
		_, err := file.Write(data)
		return err
	})
}

// Fill adds a file that fill writes.
func (s *Stage) Fill(name string, fill func(file io.Writer) error) error {
	s.mutex.Lock()
	s.written = append(s.written, name)
	s.mutex.Unlock()
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(s.path, name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Close())
}

// makeFolder never makes the stage itself again, so a build whose stage was deleted fails.
func (s *Stage) makeFolder(name string) error {
	s.mutex.Lock()
	made := s.made[name]
	s.mutex.Unlock()
	if made {
		return nil
	}
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(s.path, name), 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.made[name] = true
	return nil
}

// Close removes what is left of the stage, and lets the next build begin.
func (s *Stage) Close() error {
	defer s.unlock()
	return os.RemoveAll(s.path)
}

// Commit puts the new site in place.
func (s *Stage) Commit() error {
	slices.Sort(s.written)
	previous, foreign, err := s.survey()
	if err != nil {
		return err
	}
	for _, name := range foreign {
		if _, taken := slices.BinarySearch(s.written, name); taken || s.made[name] && !isFolder(filepath.Join(s.out, name)) {
			return problem.Err(notOurs, filepath.Join(s.out, name))
		}
	}
	return s.moveIn(previous)
}

func isFolder(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && info.IsDir()
}

func writeLedger(folder string, names []string) error {
	return os.WriteFile(filepath.Join(folder, ledger), []byte(strings.Join(names, "\n")+"\n"), 0o644)
}

// survey sorts what is in the output folder into the previous build's files, and other files and folders.
func (s *Stage) survey() (previous, foreign []string, err error) {
	listed, err := os.ReadFile(filepath.Join(s.out, ledger))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	ours := map[string]bool{}
	for line := range strings.Lines(string(listed)) {
		name := strings.TrimRight(line, "\r\n")
		ours[name] = true
		for dir := path.Dir(name); !ours[dir+"/"]; dir = path.Dir(dir) {
			ours[dir+"/"] = true
		}
	}
	err = fs.WalkDir(os.DirFS(s.out), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == "." || name == ledger:
		case filepath.Join(s.out, name) == s.path:
			return fs.SkipDir
		case entry.IsDir() && ours[name+"/"]:
		case entry.Type().IsRegular() && ours[name]:
			previous = append(previous, name)
		default:
			foreign = append(foreign, name)
		}
		return err
	})
	return previous, foreign, err
}

// move takes a file or a folder of the stage to its place. A folder that is already there is filled instead.
func (s *Stage) move(name string) error {
	from, to := filepath.Join(s.path, name), filepath.Join(s.out, name)
	if !s.made[name] || !isFolder(to) {
		return os.Rename(from, to)
	}
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		err = errors.Join(err, s.move(path.Join(name, entry.Name())))
	}
	return err
}

// moveIn brings assets before the pages that name them, and removes stale files last, so that every page works at
// every moment. Unix replaces each file in one step; Windows does not promise to.
func (s *Stage) moveIn(previous []string) error {
	setLedger := func(names []string) error {
		return errors.Join(writeLedger(s.path, names), os.Rename(filepath.Join(s.path, ledger), filepath.Join(s.out, ledger)))
	}
	if err := setLedger(slices.Concat(previous, s.written)); err != nil {
		return err
	}
	entries, err := os.ReadDir(s.path)
	if err != nil {
		return err
	}
	rank := func(entry fs.DirEntry) int {
		switch {
		case entry.Name() == "assets" || entry.Name() == "files":
			return 0
		case entry.IsDir():
			return 1
		}
		return 2 // the service worker, which lists all the rest
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return rank(a) - rank(b) })
	for _, entry := range entries {
		if err := s.move(entry.Name()); err != nil {
			return err
		}
	}
	for _, name := range previous {
		if _, kept := slices.BinarySearch(s.written, name); !kept {
			for name != "." && os.Remove(filepath.Join(s.out, name)) == nil { // then each folder that this empties
				name = path.Dir(name)
			}
		}
	}
	return setLedger(s.written)
}
