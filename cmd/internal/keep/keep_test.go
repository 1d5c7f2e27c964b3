package keep

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestADamagedFileIsNotGivenBack(t *testing.T) {
	folder := t.TempDir()
	if err := Write(folder, map[string][]byte{"emptied": []byte("abc"), "changed": []byte("abc"), "whole": []byte("abc")}); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"emptied": "", "changed": "abd"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	files := Find(folder)
	if data, err := files["whole"].Bytes(); len(files) != 1 || err != nil || string(data) != "abc" {
		t.Errorf("got %v, with %q, %v", files, data, err)
	}
}

func TestAFileThatIsCutAfterItWasFoundIsNotCopied(t *testing.T) {
	folder := t.TempDir()
	if err := Write(folder, map[string][]byte{"module": []byte("abc")}); err != nil {
		t.Fatal(err)
	}
	file := Find(folder)["module"]
	var copied strings.Builder
	if err := file.CopyTo(&copied); err != nil || copied.String() != "abc" {
		t.Fatalf("got %q, %v", copied.String(), err)
	}
	if err := os.Truncate(filepath.Join(folder, "module"), 1); err != nil {
		t.Fatal(err)
	}
	if _, err := file.Bytes(); err == nil || file.CopyTo(&copied) == nil {
		t.Error("a third of the file passed for the whole")
	}
}

func TestPruningSparesTheLatestAndWhatIsInUse(t *testing.T) {
	parent := t.TempDir()
	for name, days := range map[string]int{"today": 0, "recent": 2, "old": 3, "touched": 9} {
		folder, then := filepath.Join(parent, name), time.Now().AddDate(0, 0, -days)
		if err := errors.Join(os.Mkdir(folder, 0o755), os.Chtimes(folder, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	Touch(filepath.Join(parent, "touched"))
	Prune(parent, time.Hour, 3)
	if left, _ := fs.Glob(os.DirFS(parent), "*"); !slices.Equal(left, []string{"recent", "today", "touched"}) {
		t.Errorf("%v are left", left)
	}
}
