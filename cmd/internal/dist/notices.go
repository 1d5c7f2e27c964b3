package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// notices gives the licence of Go, and of every library in the command or in its modules.
func notices(target string) ([]byte, error) {
	const library = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	native, nativeErr := runGo(target, "list", "-deps", "-f", library, "./cmd/scenarium")
	browser, browserErr := runGo("wasip1/wasm", "list", "-deps", "-f", library, "./wasm/...", "./cmd/playground")
	root, rootErr := runGo(target, "env", "GOROOT")
	if err := errors.Join(nativeErr, browserErr, rootErr); err != nil {
		return nil, err
	}
	var out []byte
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq("Go\t"+root+"\n"+native+"\n"+browser, "\n"))) {
		name, folder, found := strings.Cut(line, "\t")
		if !found {
			continue
		}
		text, err := noticeIn(folder)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		out = fmt.Appendf(out, "==== %s ====\n\n%s\n", name, text)
	}
	return out, nil
}

func noticeIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if noticeName.MatchString(entry.Name()) && !entry.IsDir() {
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = append(append(text, data...), '\n')
		}
	}
	if text == nil && err == nil {
		err = os.ErrNotExist
	}
	return text, err
}
