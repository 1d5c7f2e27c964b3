package keep

import (
	"os"
	"path/filepath"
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
	if files := Read(folder); len(files) != 1 || string(files["whole"]) != "abc" {
		t.Errorf("got %q", files)
	}
}
