// Package keep stores files that are slow to make in a folder, and gives them back only if they are whole.
package keep

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
)

const sumsFile = "sums.json"

// Check catches a file that is damaged.
type Check struct {
	Size int64
	CRC  uint32
}

// CheckOf gives the check of a file that is in memory.
func CheckOf(data []byte) Check { return Check{int64(len(data)), crc32.ChecksumIEEE(data)} }

// File is a file that was found whole. It stays on the disk: the modules outweigh a small site many times.
type File struct {
	Check
	path string
}

// Find gives those of a folder's files that are as Write left them.
func Find(folder string) map[string]File {
	var sums map[string]Check
	listed, _ := os.ReadFile(filepath.Join(folder, sumsFile))
	_ = json.Unmarshal(listed, &sums) // with no list, nothing is whole
	var mutex sync.Mutex
	files := map[string]File{}
	parallel.Each(slices.Collect(maps.Keys(sums)), func(name string) {
		file := File{sums[name], filepath.Join(folder, filepath.Base(name))}
		crc := crc32.NewIEEE()
		if file.CopyTo(crc) == nil && crc.Sum32() == file.CRC {
			mutex.Lock()
			defer mutex.Unlock()
			files[name] = file
		}
	})
	return files
}

// CopyTo writes the file out. It fails if the file was removed or cut since it was found.
func (f File) CopyTo(out io.Writer) error {
	in, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer in.Close()
	size, err := io.Copy(out, in)
	if err == nil && size != f.Size {
		return f.changed()
	}
	return err
}

// Bytes reads the file.
func (f File) Bytes() ([]byte, error) {
	data, err := os.ReadFile(f.path)
	if err == nil && CheckOf(data) != f.Check {
		return nil, f.changed()
	}
	return data, err
}

func (f File) changed() error { return fmt.Errorf("%s changed while it was in use", f.path) }

// WithSums gives the files as they lie in their folder.
func WithSums(files map[string][]byte) map[string][]byte {
	sums, all := map[string]Check{}, map[string][]byte{}
	for name, data := range files {
		sums[name], all[name] = CheckOf(data), data
	}
	all[sumsFile], _ = json.Marshal(sums) // numbers always encode
	return all
}

// Write stores files. Each is made aside and renamed, so that two builds can write at once.
func Write(folder string, files map[string][]byte) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, data := range WithSums(files) {
		aside, err := os.CreateTemp(folder, "part-")
		if err != nil {
			return err
		}
		_, err = aside.Write(data)
		if err := errors.Join(err, aside.Chmod(0o644), aside.Close()); err != nil {
			return errors.Join(err, os.Remove(aside.Name()))
		}
		if err := os.Rename(aside.Name(), filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// Touch notes that a folder is in use.
func Touch(folder string) {
	now := time.Now()
	_ = os.Chtimes(folder, now, now) // at worst it is made again
}

// Prune removes the folders of parent that have not been touched for a while, but for the latest few.
func Prune(parent string, unused time.Duration, spared int) {
	entries, _ := os.ReadDir(parent) // there may be no cache yet
	var folders []os.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && entry.IsDir() {
			folders = append(folders, info)
		}
	}
	slices.SortFunc(folders, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, folder := range folders[min(spared, len(folders)):] {
		if time.Since(folder.ModTime()) > unused {
			_ = os.RemoveAll(filepath.Join(parent, folder.Name())) // only space is lost
		}
	}
}

// Folder gives the folder of the user's cache that holds one kind of thing, or "" when the user has no cache.
func Folder(kind string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "scenarium", kind)
}
