package keep

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
