// Package keep stores files that are slow to make in a folder, and gives them back only if they are whole.
package keep

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
)

const sumsFile = "sums.json"

type sum struct {
	Size int
	CRC  uint32
}

func sumOf(data []byte) sum { return sum{len(data), crc32.ChecksumIEEE(data)} }

// Read gives those of a folder's files that are as Write left them.
func Read(folder string) map[string][]byte {
	var sums map[string]sum
	listed, _ := os.ReadFile(filepath.Join(folder, sumsFile))
	_ = json.Unmarshal(listed, &sums) // with no list, nothing is whole
	var names []string
	for name := range sums {
		names = append(names, name)
	}
	var mutex sync.Mutex
	files := map[string][]byte{}
	parallel.Each(names, func(name string) {
		data, err := os.ReadFile(filepath.Join(folder, filepath.Base(name)))
		if err == nil && sumOf(data) == sums[name] {
			mutex.Lock()
			defer mutex.Unlock()
			files[name] = data
		}
	})
	return files
}

// WithSums gives the files as they lie in their folder.
func WithSums(files map[string][]byte) map[string][]byte {
	sums, all := map[string]sum{}, map[string][]byte{}
	for name, data := range files {
		sums[name], all[name] = sumOf(data), data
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
