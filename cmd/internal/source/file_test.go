package source

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

func TestAPipeIsNotRead(t *testing.T) {
	problems := &problem.List{}
	_, ok := Text(fstest.MapFS{"en.md": {Mode: fs.ModeNamedPipe}}, "en.md", problems)
	if found := problems.Sorted(); ok || len(found) != 1 || found[0].Code != "not_a_file" {
		t.Errorf("got %v", found)
	}
}
