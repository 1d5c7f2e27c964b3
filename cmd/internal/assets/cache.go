package assets

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/keep"
	"github.com/scenarium-site/scenarium/cmd/internal/modules"
)

const bundleFile = "bundle.gob"

// Build bundles the templates folder. The result does not depend on the content, and takes longer to make than a
// small site, so it is kept beside the modules.
func Build(templates fs.FS, set *modules.Set, extra map[string][]byte) (*Bundle, error) {
	if set.Folder == "" {
		return build(templates, set, extra)
	}
	key, err := keyOf(templates, set, extra)
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(set.Folder, "assets-"+key)
	var b *Bundle
	kept, err := keep.Find(folder)[bundleFile].Bytes()
	if err == nil && gob.NewDecoder(bytes.NewReader(kept)).Decode(&b) == nil {
		return b, nil
	}
	b, err = build(templates, set, extra)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	if gob.NewEncoder(&encoded).Encode(b) == nil {
		_ = keep.Write(folder, map[string][]byte{bundleFile: encoded.Bytes()}) // without it, the next build is only slower
	}
	return b, nil
}

// keyOf leaves out the generator's own sources, which the modules' folder is named after.
func keyOf(templates fs.FS, set *modules.Set, extra map[string][]byte) (string, error) {
	sum := sha256.New()
	note := func(name string, data []byte) { fmt.Fprintln(sum, name, keep.CheckOf(data)) }
	for _, name := range slices.Sorted(maps.Keys(set.Wasm)) {
		fmt.Fprintln(sum, name, set.Wasm[name].Check)
	}
	for _, name := range slices.Sorted(maps.Keys(extra)) {
		note(name, extra[name])
	}
	for _, root := range []string{"scripts", "styles", "icons"} {
		err := fs.WalkDir(templates, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(templates, name)
			note(name, data)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:8]), nil
}
