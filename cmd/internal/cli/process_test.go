//go:build unix

package cli

import (
	"bufio"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// filesIn gives a folder's files by path.
func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func clubSite(t *testing.T) (out string, files map[string]string) {
	out = filepath.Join(t.TempDir(), "public")
	if _, complaints, status := run("", "build", "--content", "testdata/club-v1", "--out", out); status != 0 {
		t.Fatal(complaints)
	}
	return out, filesIn(t, out)
}

// startWriting returns once a build has files in its stage.
func startWriting(t *testing.T, build *exec.Cmd, out string) {
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if begun, _ := filepath.Glob(filepath.Join(out, "../.public.scenarium-stage-*/assets")); begun != nil {
			break
		}
	}
}

func TestKilledBuildLeavesThePreviousSite(t *testing.T) {
	out, before := clubSite(t)
	build := exec.Command("scenarium", "build", "--out", out)
	startWriting(t, build, out)
	_ = build.Process.Kill() // Wait tells whether it was in time
	if build.Wait() == nil {
		t.Fatal("the build ended before it was killed")
	}
	if !maps.Equal(filesIn(t, out), before) {
		t.Error("the previous site changed")
	}
	if _, complaints, status := run("", "build", "--out", out); status != 0 {
		t.Fatal(complaints)
	}
	if left, _ := os.ReadDir(filepath.Dir(out)); len(left) != 1 {
		t.Errorf("the next build left %v", left)
	}
}

func TestInterruptedBuildLeavesNoStage(t *testing.T) {
	out, before := clubSite(t)
	var said strings.Builder
	build := exec.Command("scenarium", "build", "--out", out, "--lang", "en")
	build.Stderr = &said
	startWriting(t, build, out)
	_ = build.Process.Signal(os.Interrupt) // Wait tells whether it was in time
	if build.Wait() == nil || !strings.Contains(said.String(), "The build was stopped") {
		t.Fatalf("the build was not interrupted: %s", &said)
	}
	if left, _ := os.ReadDir(filepath.Dir(out)); len(left) != 1 || !maps.Equal(filesIn(t, out), before) {
		t.Errorf("the site changed, or there is more beside it: %v", left)
	}
}

// A limit on file size makes writes fail part-way, as a full disk does.
func TestFailedWriteLeavesThePreviousSite(t *testing.T) {
	out, before := clubSite(t)
	said, err := exec.Command("sh", "-c", `trap '' XFSZ; ulimit -f 200; exec scenarium build --out "$0"`, out).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "file too large") {
		t.Fatalf("got %v: %s", err, said)
	}
	if !maps.Equal(filesIn(t, out), before) {
		t.Error("the previous site changed")
	}
}

func TestServe(t *testing.T) {
	folder := t.TempDir()
	run("", "new", "club/ford", "--content", folder)
	server := exec.Command("scenarium", "serve", "--content", folder, "--addr", ":0", "--lang", "en")
	said, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	line, _ := bufio.NewReader(said).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		t.Fatalf("a port alone must stay on loopback: %q", line)
	}
	client := http.Client{Timeout: time.Minute}
	open := func(path, host string) *http.Response {
		request, _ := http.NewRequest(http.MethodGet, address+path, nil)
		request.Host = host
		response, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { response.Body.Close() })
		return response
	}
	for path, status := range map[string]int{
		"/": 200, "/en/club/ford": 200, "/search/fr.json": 200, "/sw.js": 200,
		"/club/ford/en.md": 404, "/../cli.go": 404, "/%2e%2e/cli.go": 404, "/en/nothing/": 404,
	} {
		if got := open(path, "localhost").StatusCode; got != status {
			t.Errorf("%s: got %d, want %d", path, got, status)
		}
	}
	if got := open("/", "elsewhere.example").StatusCode; got != http.StatusForbidden {
		t.Errorf("a foreign Host header got %d", got)
	}

	changes := bufio.NewScanner(open("/_changes", "localhost").Body)
	save := func(name, text, awaited string) {
		if err := os.WriteFile(filepath.Join(folder, "club/ford", name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		for changes.Scan() {
			if strings.Contains(changes.Text(), awaited) {
				return
			}
		}
		t.Fatalf("open pages never heard of %s", awaited)
	}
	save("en.md", "# A New Title\n\n<script>x</script>", "tag is not allowed")
	save("scenario.yaml", "rouds: 6", "Unknown key")
	if page, _ := io.ReadAll(open("/en/club/ford/", "localhost").Body); !strings.Contains(string(page), "A New Title") {
		t.Error("the last good page is not served")
	}
}
