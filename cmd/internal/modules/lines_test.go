package modules

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// crasher does what reads the runtime's tables: it grows its stack, collects, recovers, and then crashes.
const crasher = `package main

import "runtime"

func deep(n int, held *int) int {
	if n == 0 {
		runtime.GC()
		return *held
	}
	return deep(n-1, new(*held+1))
}

func outOfRange(list []int) {
	defer func() { println(recover().(error).Error()) }()
	println(list[7])
}

func main() {}

func init() {
	println(deep(2000, new(5)))
	outOfRange(make([]int, 3))
	panic("the end")
}
`

const starter = `const wasi = new (require("node:wasi").WASI)({ version: "preview1", returnOnExit: false });
const compiled = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[1]));
wasi.initialize(new WebAssembly.Instance(compiled, wasi.getImportObject()));`

func TestAModuleWithoutLinesStillCollectsRecoversAndNamesItsFunctions(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || testing.Short() {
		t.Skip("it compiles Go's runtime, and runs it with Node.js")
	}
	work := t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.WriteFile(filepath.Join(work, "main.go"), []byte(crasher), 0o644))
	must(runGo(work, module{pkg: "main.go"}.buildArguments("linked.wasm")...))
	linked, err := os.ReadFile(filepath.Join(work, "linked.wasm"))
	must(err)
	must(os.WriteFile(filepath.Join(work, "small.wasm"), joinSegments(linked), 0o644))
	run := func(name string) string {
		out, _ := exec.Command("node", "--no-warnings", "-e", starter, filepath.Join(work, name)).CombinedOutput()
		return string(out)
	}
	said := run("small.wasm")
	if !strings.HasPrefix(said, "2005\nruntime error: index out of range [7] with length 3\npanic: the end") || !strings.Contains(said, "main.init.0()") {
		t.Error(said)
	}
	if strings.Contains(said, "main.go:") || !strings.Contains(run("linked.wasm"), "main.go:") {
		t.Errorf("the lines were not blanked: %s", said)
	}
}

func TestTablesOfAnotherLayoutStayAsTheyAre(t *testing.T) {
	for _, filling := range []byte{0x00, 0x01, 0xff} {
		for size := range 200 {
			memory := append(bytes.Clone(tablesHeader), bytes.Repeat([]byte{filling}, size)...)
			if !bytes.Equal(withoutLines(bytes.Clone(memory)), memory) {
				t.Fatalf("%d bytes of %#x were changed", size, filling)
			}
		}
	}
}
