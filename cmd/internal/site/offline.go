package site

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/assets"
)

// inventory notes the hash of every file on its way out, for the service worker.
type inventory struct {
	write Writer
	known map[string]string // of the assets

	mutex  sync.Mutex
	hashes map[string]string
	err    error
}

func (in *inventory) add(path string, data []byte) error {
	in.note(path, data)
	return in.write(path, data)
}

// note needs no data for an asset.
func (in *inventory) note(path string, data []byte) {
	sum := in.known[strings.TrimPrefix(path, "assets/")]
	if sum == "" {
		sum = assets.Sum(data)
	}
	in.mutex.Lock()
	if in.hashes == nil {
		in.hashes = map[string]string{}
	}
	in.hashes[path] = sum
	in.mutex.Unlock()
}

func (in *inventory) fail(err error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.err = cmp.Or(in.err, err)
}

func (in *inventory) failure() error {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return in.err
}

// worker gives the service worker with its list of files. What only the playground needs is stored on first use.
func (in *inventory) worker(script []byte, live bool) []byte {
	release := struct {
		Version string            `json:"version"`
		Live    bool              `json:"live"`
		Files   map[string]string `json:"files"`
		Later   map[string]string `json:"later"`
	}{Live: live, Files: map[string]string{}, Later: map[string]string{}}
	for path, hash := range in.hashes {
		switch {
		case path == sitemap || path == schema:
		case strings.HasPrefix(path, starters) || strings.HasPrefix(path, "assets/editor-"):
			release.Later[path] = hash
		default:
			release.Files[path] = hash
		}
	}
	listed, _ := json.Marshal(release) // strings always encode
	release.Version = assets.Hash(slices.Concat(listed, script))
	listed, _ = json.Marshal(release)
	return slices.Concat([]byte("const RELEASE="), listed, []byte(";"), script)
}
