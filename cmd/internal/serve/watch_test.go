package serve

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAFolderIsFollowedWhenItComesLateOrIsReplaced(t *testing.T) {
	home := t.TempDir()
	folder := filepath.Join(home, "content")
	seen := make(chan string, 1000)
	err := Watch(t.Context(), folder, func([]string) {
		data, _ := os.ReadFile(filepath.Join(folder, "club/ford.md"))
		seen <- string(data)
	})
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(err)
	save := func(text string) {
		t.Helper()
		must(os.MkdirAll(filepath.Join(folder, "club"), 0o755))
		must(os.WriteFile(filepath.Join(folder, "club/ford.md"), []byte(text), 0o644))
		for now := ""; now != text; {
			select {
			case now = <-seen:
			case <-time.After(time.Minute):
				t.Fatalf("never heard of %q", text)
			}
		}
	}
	save("made after the start")
	save("edited")
	must(os.Rename(folder, filepath.Join(home, "old")))
	save("replaced")
	save("edited again")
	must(os.RemoveAll(folder))
	save("deleted and made again")
	save("edited once more")
}
