package modules

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// onlyRules is sources whose other two modules do not compile.
var onlyRules = fstest.MapFS{
	"go.mod":                  {Data: []byte("module club\n\ngo 1.26\n")},
	"go.sum":                  {},
	"wasm/calculator/main.go": {Data: []byte("package main\n\nfunc main() {}\n")},
	"wasm/campaign/main.go":   {Data: []byte("package main\n\nfunc main() {}\n")},
	"wasm/desk/main.go":       {Data: []byte("package main\n\nfunc main() {}\n")},
	"wasm/codes/main.go":      {Data: []byte("package")},
	"cmd/playground/main.go":  {Data: []byte("package")},
	"cmd/internal/notes.txt":  {},
	"rules/notes.txt":         {},
}

// useEmptyCache leaves Go's own cache and settings as they are.
func useEmptyCache(t *testing.T) {
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		value, err := exec.Command("go", "env", name).Output()
		if err != nil {
			t.Fatal(err)
		}
		t.Setenv(name, strings.TrimSpace(string(value)))
	}
	for _, name := range []string{"XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
}

func load(t *testing.T) (set *Set, told string) {
	t.Helper()
	set, err := Load(onlyRules, func(text i18n.Text) { told += text.EN + "\n" })
	if err != nil {
		t.Fatal(err)
	}
	return set, told
}

func TestASiteDoesWithoutTheModulesThatFailAndMendsADamagedOne(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles Go's runtime")
	}
	useEmptyCache(t)
	set, told := load(t)
	if names := slices.Sorted(maps.Keys(set.Wasm)); !slices.Equal(names, []string{"calculator", "campaign", "desk"}) {
		t.Fatalf("got %q", names)
	}
	if !strings.Contains(told, "without QR codes") || !strings.Contains(told, "without the playground") {
		t.Errorf("was told %q", told)
	}
	if _, told := load(t); strings.Contains(told, "“calculator”") {
		t.Errorf("a whole module was compiled again: %q", told)
	}
	if err := os.Truncate(filepath.Join(set.Folder, "calculator.wasm"), 0); err != nil {
		t.Fatal(err)
	}
	mended, _ := load(t)
	if data, err := mended.Wasm["calculator"].Bytes(); err != nil || !strings.HasPrefix(string(data), "\x00asm") {
		t.Errorf("got %d bytes, %v", len(data), err)
	}
}

func TestWithoutGoTheMessageSaysWhatToInstall(t *testing.T) {
	useEmptyCache(t)
	t.Setenv("PATH", "")
	if _, err := Load(onlyRules, nil); err == nil || !strings.Contains(err.Error(), "Install Go") {
		t.Errorf("got %v", err)
	}
}
