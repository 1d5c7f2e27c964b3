// Package modules provides the site's WebAssembly. It is compiled from the sources that the command carries, once,
// into the user's cache; a release archive has it ready beside the command.
package modules

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/keep"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Set is the compiled modules.
type Set struct {
	Folder string               // in the user's cache; "" when there is none
	Wasm   map[string]keep.File // by name; one that needs libraries may be missing
}

const mostKept = 2 // folders of other versions, for someone who works with several

type module struct {
	name, pkg string
	inlined   []string   // packages, besides the runtime
	without   i18n.Fault // says what the site lacks when this one cannot be compiled; zero for one that it needs
}

var all = []module{
	{name: "calculator", pkg: "./wasm/calculator"},
	{"campaign", "./wasm/campaign", nil, i18n.Fault{}},
	{"desk", "./wasm/desk", []string{"./rules/tournament"}, i18n.Fault{}},
	{"codes", "./wasm/codes", nil, i18n.Fault{Code: "no_codes", FR: "Le site est construit sans codes QR : leur module n’a pas pu être compilé (ses bibliothèques se téléchargent une fois).\n{0}", EN: "The site is built without QR codes: their module could not be compiled (its libraries are downloaded once).\n{0}"}},
	{"editor", "./cmd/playground", nil, i18n.Fault{Code: "no_editor", FR: "Le site est construit sans l’atelier : son module n’a pas pu être compilé (ses bibliothèques se téléchargent une fois).\n{0}", EN: "The site is built without the playground: its module could not be compiled (its libraries are downloaded once).\n{0}"}},
}

var (
	compiling = i18n.Text{FR: "Compilation du module WebAssembly « {0} » (une seule fois)…", EN: "Compiling the WebAssembly module “{0}” (once only)…"}
	needsGo   = i18n.Fault{Code: "needs_go", FR: "Go est introuvable, et il doit compiler le calculateur une fois. Installez Go 1.26, ou utilisez une archive de Scenarium en gardant son dossier « modules » à côté de la commande.", EN: "Go is not on the PATH, and it must compile the calculator once. Install Go 1.26, or use a release archive with its “modules” folder kept beside the command."}
)

// Folder names the folder of the modules that are built from sources.
func Folder(sources fs.FS) (string, error) {
	sum := sha256.New()
	sum.Write([]byte(runtime.Version()))
	err := eachSource(sources, func(name string, data []byte) error {
		fmt.Fprintf(sum, "%s %d\n", name, len(data))
		_, err := sum.Write(data)
		return err
	})
	return filepath.Join("modules", hex.EncodeToString(sum.Sum(nil)[:8])), err
}

func eachSource(sources fs.FS, visit func(name string, data []byte) error) error {
	for _, root := range []string{"go.mod", "go.sum", "rules", "wasm", "cmd/internal", "cmd/playground"} {
		err := fs.WalkDir(sources, root, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "testdata" {
				return fs.SkipDir
			}
			isSource := slices.Contains([]string{".go", ".svg", ".mod", ".sum"}, path.Ext(name)) && !strings.HasSuffix(name, "_test.go")
			if err != nil || entry.IsDir() || !isSource {
				return err
			}
			data, err := fs.ReadFile(sources, name)
			if err != nil {
				return err
			}
			return visit(name, data)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Load gives the modules, compiling those that are not there yet. tell hears of slow or failed steps.
func Load(sources fs.FS, tell func(i18n.Text)) (*Set, error) {
	folder, err := Folder(sources)
	if err != nil {
		return nil, err
	}
	cache, noCache := os.UserCacheDir()
	cached := ""
	if noCache == nil {
		cached = filepath.Join(cache, "scenarium", folder)
	}
	if command, err := os.Executable(); err == nil {
		if real, err := filepath.EvalSymlinks(command); err == nil {
			if set := read(filepath.Join(filepath.Dir(real), folder), cached); set.Whole() {
				return set, nil
			}
		}
	}
	if noCache != nil {
		return nil, noCache
	}
	set := read(cached, cached)
	keep.Touch(cached)
	if set.Whole() {
		return set, nil
	}
	keep.Prune(filepath.Dir(cached), time.Hour, mostKept)
	if err := set.compile(sources, tell); err != nil {
		return nil, err
	}
	return read(cached, cached), nil
}

// read leaves out a module that is damaged, so that it is compiled again.
func read(folder, cached string) *Set {
	files := keep.Find(folder)
	set := &Set{Folder: cached, Wasm: map[string]keep.File{}}
	for _, m := range all {
		if file, whole := files[m.name+".wasm"]; whole {
			set.Wasm[m.name] = file
		}
	}
	return set
}

// Whole reports whether no module is missing.
func (s *Set) Whole() bool { return len(s.Wasm) == len(all) }

// Files gives the set as it lies in its folder.
func (s *Set) Files() (map[string][]byte, error) {
	files, err := s.files()
	return keep.WithSums(files), err
}

func (s *Set) files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, file := range s.Wasm {
		data, err := file.Bytes()
		if err != nil {
			return nil, err
		}
		files[name+".wasm"] = data
	}
	return files, nil
}

// compile adds the modules that are missing to the set's folder.
func (s *Set) compile(sources fs.FS, tell func(i18n.Text)) error {
	if _, err := exec.LookPath("go"); err != nil {
		return problem.Err(needsGo)
	}
	if err := os.MkdirAll(s.Folder, 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(s.Folder, "work-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	err = eachSource(sources, func(name string, data []byte) error {
		if err := os.MkdirAll(filepath.Join(work, filepath.Dir(name)), 0o755); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(work, name), data, 0o644)
	})
	if err != nil {
		return err
	}
	files, err := s.files()
	if err != nil {
		return err
	}
	for _, m := range all {
		file := m.name + ".wasm"
		if files[file] != nil {
			continue
		}
		tell(problem.Fill(compiling, m.name))
		if err := runGo(work, m.buildArguments(file)...); err != nil {
			if m.without.Code == "" {
				return err
			}
			tell(problem.Say(m.without, err))
			continue
		}
		linked, err := os.ReadFile(filepath.Join(work, file))
		if err != nil {
			return err
		}
		files[file] = joinSegments(linked)
	}
	return keep.Write(s.Folder, files)
}

// buildArguments turns inlining off (-l), which makes a download 5% smaller, but for the packages that must be fast.
// In the runtime it also shortens the start: browsers compile each function as it is first called.
func (m module) buildArguments(file string) []string {
	arguments := []string{"build", "-o", file, "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, pattern := range append([]string{"runtime", "internal/...", "math/bits"}, m.inlined...) {
		arguments = append(arguments, "-gcflags="+pattern+"=")
	}
	return append(arguments, m.pkg)
}

func runGo(dir string, args ...string) error {
	command := exec.Command("go", args...)
	command.Dir = dir
	command.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	if complaints, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w: %s", args[0], err, strings.TrimSpace(string(complaints)))
	}
	return nil
}
