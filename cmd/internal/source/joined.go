package source

import (
	"io/fs"
	"strings"
)

// Joined gives files with one more name at their top, which is taken from other.
func Joined(files, other fs.FS, name string) fs.FS { return joined{files, other, name} }

type joined struct {
	own, other fs.FS
	name       string
}

func (j joined) holder(name string) fs.FS {
	if top, _, _ := strings.Cut(name, "/"); top == j.name {
		return j.other
	}
	return j.own
}

func (j joined) Open(name string) (fs.File, error) { return j.holder(name).Open(name) }

func (j joined) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(j.holder(name), name)
	if err != nil || name != "." {
		return entries, err
	}
	added, err := fs.Stat(j.other, j.name)
	if err != nil {
		return nil, err
	}
	return append(entries, fs.FileInfoToDirEntry(added)), nil
}
