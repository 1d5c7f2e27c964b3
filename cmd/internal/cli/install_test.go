//go:build unix

package cli

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/scenarium-site/scenarium/cmd/internal/project"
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
	shell(t, "../../..", `tar -cf - --exclude node_modules --exclude test-results *.go go.* cmd rules wasm templates content | tar -xf - -C "$CLONE"`, "CLONE="+folder)
	return folder
}

// moduleProxy gives a folder that serves a clone as a version of the module, as Go's own proxy would.
func moduleProxy(t *testing.T, clone string, version module.Version) string {
	proxy := t.TempDir()
	folder := filepath.Join(proxy, version.Path, "@v")
	shell(t, clone, `mkdir -p "$TO"; cp go.mod "$TO/$V.mod"; echo "$V" > "$TO/list"; echo "{\"Version\": \"$V\"}" > "$TO/$V.info"`, "TO="+folder, "V="+version.Version)
	var archive bytes.Buffer
	if err := errors.Join(zip.CreateFromDir(&archive, version, clone), os.WriteFile(filepath.Join(folder, version.Version+".zip"), archive.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return proxy
}

func TestTheCommandIsInstalledAtAVersionAndBuildsWithNoSourceLeft(t *testing.T) {
	version, home := module.Version{Path: "github.com/" + project.Repository(), Version: "v1.2.3"}, t.TempDir()
	shell(t, home, `export GOPROXY="file://$PROXY,file://$(go env GOMODCACHE)/cache/download" GOSUMDB=off GOFLAGS=-modcacherw GOBIN="$PWD"
		GOMODCACHE="$PWD/modules" go install -trimpath "$COMMAND"; rm -r modules; test "$(./scenarium --version)" = "scenarium v1.2.3"`,
		"PROXY="+moduleProxy(t, clone(t), version), "COMMAND="+version.Path+"/cmd/scenarium@"+version.Version)
	// With an empty cache it compiles its modules; the second build must not need Go.
	shell(t, home, `export GOCACHE="$(go env GOCACHE)" XDG_CACHE_HOME="$PWD/cache"; ./scenarium build; PATH=/nowhere ./scenarium build --out again`)
	site := filesIn(t, filepath.Join(home, "public"))
	if !strings.Contains(site["en/confrontation-2007/prise-de-position/index.html"], "data-sheet") || !strings.Contains(site["en/playground/index.html"], "novalidate") {
		t.Error("the site lacks a calculator or the playground")
	}
	if !maps.Equal(site, filesIn(t, filepath.Join(home, "again"))) {
		t.Error("two builds differ")
	}
}

// The workflow of the first releases built a fork in this way.
func TestAForkStillPublishesItself(t *testing.T) {
	fork := clone(t)
	shell(t, fork, `cp -R cmd/internal/cli/testdata/club-v1/* content; cp content/inventions/beacons/beacon.svg "content/inventions/beacons/l'île.svg"
		go run -trimpath -tags checkout ./cmd/scenarium build --base-url https://club.github.io/games --repository club/games`)
	site := filesIn(t, filepath.Join(fork, "public"))
	if !strings.Contains(site["en/inventions/beacons/index.html"], `href="/games/assets/`) || site["en/confrontation-2007/index.html"] != "" {
		t.Error("the site must hold the club's pack alone, under its address")
	}
}
