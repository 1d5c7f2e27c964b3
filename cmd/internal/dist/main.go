// Command dist writes the release archives. Each holds the command, its compiled modules and the libraries' notices,
// so it builds a site with neither Go nor a network.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"github.com/scenarium-site/scenarium"
	"github.com/scenarium-site/scenarium/cmd/internal/modules"
	"github.com/scenarium-site/scenarium/cmd/internal/project"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", ".build/dist", "the folder to write the archives to")
	version := flag.String("version", "dev", "what --version prints")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64", "the systems to build for")
	flag.Parse()
	shared, err := sharedFiles()
	for target := range strings.SplitSeq(*targets, ",") {
		if err == nil {
			err = release(*out, *version, target, shared)
		}
	}
	if err == nil {
		err = writeChecksums(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// writeChecksums lists the archives of a folder as sha256sum does.
func writeChecksums(out string) error {
	archives, err := fs.Glob(os.DirFS(out), "scenarium-*")
	if err != nil {
		return err
	}
	var lines []byte
	for _, name := range archives {
		data, err := os.ReadFile(filepath.Join(out, name))
		if err != nil {
			return err
		}
		lines = fmt.Appendf(lines, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), lines, 0o644)
}

func runGo(target string, args ...string) (string, error) {
	system, processor, _ := strings.Cut(target, "/")
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// sharedFiles gives what every archive holds.
func sharedFiles() (map[string][]byte, error) {
	set, err := modules.Load(scenarium.Files, func(text i18n.Text) { log.Print(text.EN) })
	if err != nil {
		return nil, err
	}
	if !set.Whole() {
		return nil, errors.New("a module could not be compiled")
	}
	compiled, err := set.Files()
	if err != nil {
		return nil, err
	}
	folder, err := modules.Folder(scenarium.Files)
	files := map[string][]byte{"README.txt": []byte(readme)}
	for name, data := range compiled {
		files[path.Join(filepath.ToSlash(folder), name)] = data
	}
	return files, err
}

const readme = `Scenarium

Keep the modules folder beside the command. In a terminal, "scenarium serve" shows the site, with the authors' guide,
at http://127.0.0.1:8080/ and "scenarium --help" lists the commands. NOTICES.txt has the libraries' licences.

Gardez le dossier modules à côté de la commande. Dans un terminal, « scenarium serve » montre le site, avec le guide
des auteurs, à l'adresse http://127.0.0.1:8080/ et « scenarium --help » liste les commandes.
`

func release(out, version, target string, shared map[string][]byte) error {
	name, command, pack := "scenarium-"+strings.ReplaceAll(target, "/", "-"), "scenarium", writeTar
	archive := filepath.Join(out, name+".tar.gz")
	if strings.HasPrefix(target, "windows/") {
		command, pack, archive = "scenarium.exe", writeZip, filepath.Join(out, name+".zip")
	}
	built := filepath.Join(out, name+".tmp")
	defer os.Remove(built)
	flags := "-ldflags=-s -w -X github.com/" + project.Repository() + "/cmd/internal/project.Version=" + version
	if _, err := runGo(target, "build", "-trimpath", flags, "-o", built, "./cmd/scenarium"); err != nil {
		return err
	}
	program, err := os.ReadFile(built)
	if err != nil {
		return err
	}
	licences, err := notices(target)
	if err != nil {
		return err
	}
	now := time.Now()
	files := fstest.MapFS{
		name:                  {Mode: os.ModeDir | 0o755, ModTime: now},
		name + "/" + command:  {Data: program, Mode: 0o755, ModTime: now},
		name + "/NOTICES.txt": {Data: licences, Mode: 0o644, ModTime: now},
	}
	for file, data := range shared {
		files[name+"/"+file] = &fstest.MapFile{Data: data, Mode: 0o644, ModTime: now}
		for dir := path.Dir(name + "/" + file); dir != name; dir = path.Dir(dir) {
			files[dir] = files[name] // left unsaid, a folder would be read-only
		}
	}
	file, err := os.Create(archive)
	if err != nil {
		return err
	}
	fmt.Println(archive)
	return errors.Join(pack(file, files), file.Close())
}

func writeTar(file *os.File, files fstest.MapFS) error {
	compressed := gzip.NewWriter(file)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(file *os.File, files fstest.MapFS) error {
	archive := zip.NewWriter(file)
	return errors.Join(archive.AddFS(files), archive.Close())
}
