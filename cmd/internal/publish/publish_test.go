package publish

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

// Every system publishes by the same renames, so these tests hold wherever they are run.

type site = map[string]string

func publish(out string, files site) error {
	stage, err := Begin(out)
	if err != nil {
		return err
	}
	defer stage.Close()
	for name, text := range files {
		if err := stage.Write(name, []byte(text)); err != nil {
			return err
		}
	}
	return stage.Commit()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func published(t *testing.T, folder fs.FS) site {
	t.Helper()
	files := site{}
	must(t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ledger {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	}))
	return files
}

func TestAnOpenFolderSeesTheNewSiteAndKeepsOtherFiles(t *testing.T) {
	out := filepath.Join(t.TempDir(), "public")
	must(t, publish(out, site{"en/ford/index.html": "1", "en/old/index.html": "1"}))
	must(t, os.WriteFile(filepath.Join(out, "en/notes.txt"), []byte("mine"), 0o644))
	open, err := os.OpenRoot(filepath.Join(out, "en"))
	must(t, err)
	defer open.Close()
	must(t, publish(out, site{"en/ford/index.html": "2"}))
	if got := published(t, open.FS()); !maps.Equal(got, site{"ford/index.html": "2", "notes.txt": "mine"}) {
		t.Errorf("got %v", got)
	}
	if _, err := open.Stat("old"); err == nil {
		t.Error("an emptied folder stays")
	}
}

func TestAFileThatNoBuildWroteIsNotReplaced(t *testing.T) {
	out := t.TempDir()
	must(t, os.WriteFile(filepath.Join(out, "index.html"), []byte("mine"), 0o644))
	err := publish(out, site{"index.html": "new", "en/index.html": "new"})
	if _, worded := errors.AsType[problem.Failure](err); !worded || !maps.Equal(published(t, os.DirFS(out)), site{"index.html": "mine"}) {
		t.Errorf("want not_ours and no change, got %v", err)
	}
}

func TestBuildsAtOnceLeaveOneWholeSite(t *testing.T) {
	out := filepath.Join(t.TempDir(), "public")
	siteOf := func(build string) site {
		files := site{"sw.js": build}
		for page := range 40 {
			files["en/"+strconv.Itoa(page)+"/index.html"] = build
			files["assets/"+build+strconv.Itoa(page)] = build
		}
		return files
	}
	var builds sync.WaitGroup
	for _, build := range []string{"a", "b", "c", "d"} {
		builds.Go(func() {
			if err := publish(out, siteOf(build)); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	if got := published(t, os.DirFS(out)); !maps.Equal(got, siteOf(got["sw.js"])) {
		t.Errorf("the builds are mixed: %v", got)
	}
	if left, _ := os.ReadDir(filepath.Dir(out)); len(left) != 1 {
		t.Errorf("left beside the site: %v", left)
	}
}
