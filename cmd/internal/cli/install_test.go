//go:build unix

package cli

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

// shell runs a script in a folder, with more variables.
func shell(t *testing.T, folder, script string, variables ...string) {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir, command.Env = folder, append(os.Environ(), variables...)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, said)
	}
}

func clone(t *testing.T) string {
	if testing.Short() {
		t.Skip("compiles the command")
	}
	folder := t.TempDir()
	shell(t, "../../..", `tar -cf - --exclude node_modules --exclude test-results *.go go.* cmd internal rules wasm templates content | tar -xf - -C "$CLONE"`, "CLONE="+folder)
	return folder
}

func TestInstalledCommandBuildsWithTheCloneDeleted(t *testing.T) {
	source, home := clone(t), t.TempDir()
	shell(t, source, `go install -trimpath ./cmd/scenarium`, "GOBIN="+home)
	if err := os.RemoveAll(source); err != nil {
		t.Fatal(err)
	}
	// With an empty cache it compiles its modules; the second build must not need Go.
	shell(t, home, `export GOCACHE="$(go env GOCACHE)" XDG_CACHE_HOME="$PWD/cache"; ./scenarium build; PATH=/nowhere ./scenarium build --out again`)
	site := filesIn(t, filepath.Join(home, "public"))
	if !strings.Contains(site["en/confrontation-2007/prise-de-position/index.html"], "data-score") || !strings.Contains(site["en/playground/index.html"], "<textarea") {
		t.Error("the site lacks a calculator or the playground")
	}
	if !maps.Equal(site, filesIn(t, filepath.Join(home, "again"))) {
		t.Error("two builds differ")
	}
}

func TestPagesWorkflowPublishesAClubsFork(t *testing.T) {
	fork := clone(t)
	shell(t, fork, `cp -R cmd/internal/cli/testdata/club-v1/* content; cp content/inventions/beacons/beacon.svg "content/inventions/beacons/l'île.svg"`)
	data, err := os.ReadFile("../../../.github/workflows/pages.yml")
	if err != nil {
		t.Fatal(err)
	}
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	if err := yaml.Unmarshal(data, &workflow); err != nil {
		t.Fatal(err)
	}
	for _, step := range workflow.Jobs["build"].Steps {
		shell(t, fork, step.Run, "ADDRESS=https://club.github.io/games", "GITHUB_REPOSITORY=club/games", "GOFLAGS=-trimpath")
	}
	site := filesIn(t, filepath.Join(fork, "public"))
	if !strings.Contains(site["en/inventions/beacons/index.html"], `href="/games/assets/`) || site["en/confrontation-2007/index.html"] != "" {
		t.Error("the site must hold the club's pack alone, under its address")
	}
}
