// Package source reads content files as people save them, and YAML with the place of every value.
package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// MaxText is the size limit of a Markdown or YAML file, in bytes.
const MaxText = 512 << 10

var (
	unreadable = i18n.Fault{Code: "unreadable", FR: "Fichier illisible : {0}.", EN: "This cannot be read: {0}."}
	notFile    = i18n.Fault{Code: "not_a_file", FR: "Ce n’est pas un fichier ordinaire.", EN: "This is not an ordinary file."}
	tooBig     = i18n.Fault{Code: "too_big", FR: "Ce fichier dépasse la limite de {0} ko.", EN: "This file is over the limit of {0} kB."}
	notUTF8    = i18n.Fault{Code: "not_utf8", FR: "Ce fichier n’est pas en UTF-8. Enregistrez-le de nouveau avec l’encodage UTF-8.", EN: "This file is not UTF-8. Save it again with the UTF-8 encoding."}
)

// Bytes reads a file of at most limit bytes.
func Bytes(files fs.FS, name string, limit int64, problems *problem.List) ([]byte, bool) {
	// Stat comes first because opening a named pipe would wait for ever.
	info, err := fs.Stat(files, name)
	if err != nil {
		Unreadable(name, err, problems)
		return nil, false
	}
	if !info.Mode().IsRegular() {
		problems.Error(problem.In(name), notFile)
		return nil, false
	}
	if info.Size() > limit {
		problems.Error(problem.In(name), tooBig, limit>>10)
		return nil, false
	}
	file, err := files.Open(name)
	if err != nil {
		Unreadable(name, err, problems)
		return nil, false
	}
	defer file.Close()
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		Unreadable(name, err, problems)
		return nil, false
	}
	return data, true
}

// Unreadable reports an error of the file system.
func Unreadable(name string, err error, problems *problem.List) {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	problems.Error(problem.In(name), unreadable, err)
}

// Text reads a UTF-8 file, whatever system saved it.
func Text(files fs.FS, name string, problems *problem.List) (string, bool) {
	return LongText(files, name, MaxText, problems)
}

// LongText is Text with another limit.
func LongText(files fs.FS, name string, limit int64, problems *problem.List) (string, bool) {
	data, ok := Bytes(files, name, limit, problems)
	if !ok {
		return "", false
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		text := string(data)
		at := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		problems.Error(PlaceOf(name, text, at), notUTF8)
		return "", false
	}
	return Clean(string(data)), true
}

// Clean undoes what editors and systems add. No-break spaces go too: typeset puts them back where they belong.
func Clean(text string) string {
	text = strings.TrimPrefix(text, "\ufeff")
	for _, swap := range [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"\u202f", " "}} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return norm.NFC.String(text)
}

// PlaceOf gives the place of a byte of text.
func PlaceOf(file, text string, offset int) problem.Place {
	before := text[:min(max(offset, 0), len(text))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return problem.Place{File: file, Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1}
}
