//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheLinuxArchiveBuildsASiteWithoutGo(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the command")
	}
	t.Chdir("../../..")
	folder, name := t.TempDir(), "scenarium-linux-"+runtime.GOARCH
	shared, err := sharedFiles()
	if err == nil {
		err = release(folder, "1.2.3", "linux/"+runtime.GOARCH, shared)
	}
	if err != nil {
		t.Fatal(err)
	}
	run := func(env []string, args ...string) string {
		command := exec.Command(args[0], args[1:]...)
		command.Dir, command.Env = folder, env
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, output)
		}
		return string(output)
	}
	run(nil, "tar", "xzf", name+".tar.gz")
	bare, command := []string{"PATH=", "HOME=" + t.TempDir()}, filepath.Join(folder, name, "scenarium")
	if version := run(bare, command, "--version"); version != "scenarium 1.2.3\n" {
		t.Errorf("--version gives %q", version)
	}
	run(bare, command, "build")
	if wasm, _ := filepath.Glob(filepath.Join(folder, "public/assets/*.wasm")); len(wasm) != 5 {
		t.Errorf("modules in the site: %v", wasm)
	}
	licences, _ := os.ReadFile(filepath.Join(folder, name, "NOTICES.txt"))
	for _, library := range []string{"The Go Authors", "goldmark", "esbuild", "makiuchi-d/gozxing"} {
		if !strings.Contains(string(licences), library) {
			t.Errorf("no notice for %s", library)
		}
	}
}
