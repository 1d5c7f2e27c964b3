// Package rewrite changes a YAML file by path. Comments, and all that a change does not touch, stay byte for byte.
package rewrite

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Edit is one change. A path is keys and places in lists, joined by points: "score.0.text.fr".
type Edit struct {
	Op    string          `json:"op"` // set, insert (in a list), remove, swap (with the next member) or type (its YAML)
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value"`
}

var (
	unparsed   = i18n.Fault{Code: "unparsed", FR: "{0}", EN: "{0}"}
	outOfReach = i18n.Fault{Code: "out_of_reach", FR: "« {0} » est écrit d’une façon que le formulaire ne sait pas changer. Modifiez-le dans « Fichiers ».", EN: "“{0}” is written in a way that the form cannot change. Edit it under “Files”."}
)

// File is YAML that parses.
type File struct {
	Text  string
	value any
	root  *entry
}

// recent holds the last files that were parsed, which never change. After each edit, the editor asks for the same texts
// again for its forms, its preview and its next edit, and parsing takes most of its time.
var recent struct {
	sync.Mutex
	files []*File
}

const mostRecent = 8

// Parse refuses what check would refuse as YAML.
func Parse(text string) (*File, error) {
	recent.Lock()
	known := recent.files
	recent.Unlock()
	for _, file := range known {
		if file.Text == text {
			return file, nil
		}
	}
	file, err := read(text)
	if err == nil {
		recent.Lock()
		defer recent.Unlock()
		recent.files = append(recent.files[max(0, len(recent.files)+1-mostRecent):], file)
	}
	return file, err
}

func read(text string) (*File, error) {
	problems := &problem.List{}
	value := valueOf(source.Parse("", text, 0, problems))
	for _, p := range problems.Sorted() {
		if !p.Warning {
			return nil, problem.Err(unparsed, p.Message)
		}
	}
	return &File{text, value, layoutOf(text)}, nil
}

// JSON gives the file's value, with its keys in their order.
func (f *File) JSON() json.RawMessage {
	data, _ := json.Marshal(f.value) // plain data always encodes
	return data
}

// Entries gives, by path, the text of each entry down to a depth.
func (f *File) Entries(depth int) map[string]string {
	texts := map[string]string{}
	f.root.each(func(e *entry) {
		if path := e.path(); len(path) > 0 && len(path) <= depth {
			texts[strings.Join(path, ".")] = strings.ReplaceAll(f.Text[e.start:e.end], indented("\n", f.column(e.start)), "\n")
		}
	})
	return texts
}

// PathAt gives the path of the innermost entry that starts on a line, from 1, or holds it.
func (f *File) PathAt(line int) (path string) {
	lineOf := func(at int) int { return strings.Count(f.Text[:at], "\n") + 1 }
	f.root.each(func(e *entry) {
		if e.parent != nil && !e.parent.inBrackets && lineOf(e.start) <= line && line <= lineOf(e.end) {
			path = strings.Join(e.path(), ".")
		}
	})
	return path
}

// Apply gives the file with one more change.
func (f *File) Apply(edit Edit) (*File, error) {
	path, value := strings.Split(edit.Path, "."), decode(json.NewDecoder(bytes.NewReader(edit.Value)))
	if edit.Op == "set" {
		return f.set(path, value)
	}
	holder, key := path[:len(path)-1], path[len(path)-1]
	if edit.Op == "insert" && len(members(valueAt(f.value, holder))) == 0 {
		return f.set(holder, list{value})
	}
	f, err := f.unalias(holder)
	if err != nil {
		return nil, err
	}
	parent, rest := f.find(holder)
	e := parent.member(key)
	place, notPlace := strconv.Atoi(key)
	switch {
	case len(rest) > 0:
	case edit.Op == "insert" && parent.isList && notPlace == nil:
		return f.insert(parent, min(max(place, 0), len(parent.members)), pair{key, value})
	case e == nil:
	case edit.Op == "remove":
		return f.withoutAnchors(path, (*File).remove)
	case edit.Op == "swap" && e != parent.members[len(parent.members)-1]:
		return f.withoutAnchors(path, (*File).swap)
	case edit.Op == "type":
		typed, _ := value.(string)
		return f.splice(e.span, indented(strings.TrimSpace(typed), f.column(e.start)))
	}
	return nil, problem.Err(outOfReach, edit.Path)
}

// find gives the last entry that is written along a path, and the rest of the path.
func (f *File) find(path []string) (*entry, []string) {
	e := f.root
	for len(path) > 0 && e.member(path[0]) != nil {
		e, path = e.member(path[0]), path[1:]
	}
	return e, path
}

// set changes only those parts of a value that differ.
func (f *File) set(path []string, value any) (*File, error) {
	old := valueAt(f.value, path)
	if same(old, value) {
		return f, nil
	}
	f, err := f.unalias(path[:len(path)-1])
	if err != nil {
		return nil, err
	}
	e, rest := f.find(path)
	items, isList := value.(list)
	_, isMapping := value.(mapping)
	switch {
	case len(rest) > 0 && (e.isMapping && len(e.members) > 0 || e == f.root):
		f, err = f.insert(e, len(e.members), pair{rest[0], nested(rest[1:], value)})
	case len(rest) > 0:
		f, err = f.replace(e, nested(rest, value))
	case len(e.members) > 0 && (isMapping && e.isMapping || isList && e.isList && len(items) == len(e.members)):
		f, err = f.setMembers(path, old, value)
	default:
		f, err = f.replace(e, value)
	}
	if err != nil || !same(valueAt(f.value, path), value) {
		return nil, problem.Err(outOfReach, strings.Join(path, "."))
	}
	return f, nil
}

func (f *File) setMembers(path []string, old, value any) (_ *File, err error) {
	for _, p := range members(value) {
		f, err = f.set(append(slices.Clone(path), p.key), p.value)
		if err != nil {
			return nil, err
		}
	}
	for _, p := range members(old) {
		if slices.ContainsFunc(members(value), func(kept pair) bool { return kept.key == p.key }) {
			continue
		}
		f, err = f.Apply(Edit{Op: "remove", Path: strings.Join(path, ".") + "." + p.key})
		if err != nil {
			return nil, err
		}
	}
	return f, nil
}

func nested(path []string, value any) any {
	for _, key := range slices.Backward(path) {
		value = mapping{{key, value}}
	}
	return value
}

// unalias writes out what a path takes from elsewhere, by an alias or a merge, so that it can change here alone.
func (f *File) unalias(path []string) (*File, error) {
	e, rest := f.find(path)
	if e.alias != "" {
		return f.replace(e, valueAt(f.value, e.path()))
	}
	if len(rest) > 0 && e.isMapping {
		if merged := valueAt(f.value, append(e.path(), rest[0])); merged != nil {
			return f.insert(e, len(e.members), pair{rest[0], merged})
		}
	}
	return f, nil
}

// withoutAnchors makes a change that may strand an alias. If it does, the aliases of the entry's anchors are written out first.
func (f *File) withoutAnchors(path []string, change func(*File, *entry) (*File, error)) (*File, error) {
	e, _ := f.find(path)
	changed, err := change(f, e)
	if err == nil {
		return changed, nil
	}
	var anchors []string
	e.each(func(inner *entry) { anchors = append(anchors, inner.anchor) })
	var alias *entry
	f.root.each(func(other *entry) {
		if other.alias != "" && other.key != "<<" && slices.Contains(anchors, other.alias) {
			alias = other
		}
	})
	if alias == nil {
		return nil, problem.Err(outOfReach, strings.Join(path, "."))
	}
	f, err = f.replace(alias, valueAt(f.value, alias.path()))
	if err != nil {
		return nil, err
	}
	return f.withoutAnchors(path, change)
}
