// Package problemtest runs cases that are written as content. Cases are parted by a line of five hyphens, and
// "-- name --" starts a file. A line that must be reported ends with "###" and the problem's code; no other line may
// be. A code after a file's name is reported on the file or folder as a whole.
package problemtest

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

// Run checks each case of a file, after putting opening before it.
func Run(t *testing.T, file, opening string, check func(fstest.MapFS) []problem.Problem) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Split(string(data), "\n-----\n")[1:] {
		files, want := parse(opening + text)
		var got, messages []string
		for _, p := range check(files) {
			got = append(got, fmt.Sprintf("%s:%d %s", p.File, p.Line, p.Code))
			messages = append(messages, p.Message.EN)
			if p.Message.FR == p.Message.EN {
				t.Errorf("%s is not translated", p.Code)
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Errorf("%s\ngot  %q\nwant %q\n%q", text, got, want, messages)
		}
	}
}

func parse(text string) (files fstest.MapFS, want []string) {
	files = fstest.MapFS{}
	name, number := "", 0
	for marked := range strings.SplitSeq(text, "\n") {
		line, codes, _ := strings.Cut(marked, " ### ")
		if header, isHeader := strings.CutPrefix(line, "-- "); isHeader {
			name, number = strings.TrimSuffix(header, " --"), 0
			if !strings.HasSuffix(name, "/") {
				files[name] = &fstest.MapFile{}
			}
		} else {
			files[name].Data = append(files[name].Data, line+"\n"...)
			number++
		}
		for code := range strings.FieldsSeq(codes) {
			want = append(want, fmt.Sprintf("%s:%d %s", strings.TrimSuffix(name, "/"), max(number, 1), code))
		}
	}
	return files, want
}
