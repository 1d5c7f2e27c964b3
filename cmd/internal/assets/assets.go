// Package assets bundles the site's scripts and styles with esbuild, and names every asset after its content.
package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/scenarium-site/scenarium/cmd/internal/modules"
	"github.com/scenarium-site/scenarium/cmd/internal/parallel"
)

// Bundle is the files of the site's assets folder.
type Bundle struct {
	Names    map[string]string  // the hashed name of "page.js", "site.css", "calculator.wasm"…
	Files    map[string][]byte  // by hashed name, but for the modules
	Measures map[string]Measure // by hashed name
	Worker   []byte             // the service worker, which keeps a fixed address and lacks its list of files
}

// Measure is what the service worker needs to know of a file.
type Measure struct {
	Sum    string
	Weight int
}

func measure(data []byte) Measure { return Measure{Sum(data), Weight(data)} }

var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// Weight gives the size of a file once it is gzipped.
func Weight(data []byte) int {
	var packed bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	_, _ = packer.Write(data) // to memory
	_ = packer.Close()
	return packed.Len()
}

// Hash gives the part of a name that follows from the content.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:5])
}

// Sum gives a file's SHA-256 as a browser's integrity check wants it.
func Sum(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.StdEncoding.EncodeToString(sum[:])
}

func (b *Bundle) name(name string, data []byte) (hashed string) {
	extension := path.Ext(name)
	hashed = strings.TrimSuffix(name, extension) + "-" + Hash(data) + extension
	b.Names[name], b.Measures[hashed] = hashed, measure(data)
	return hashed
}

func (b *Bundle) add(name string, data []byte) { b.Files[b.name(name, data)] = data }

// extra holds further files for scripts to fetch.
func build(templates fs.FS, set *modules.Set, extra map[string][]byte) (*Bundle, error) {
	b := &Bundle{Names: map[string]string{}, Files: map[string][]byte{}, Measures: map[string]Measure{}}
	for name, file := range set.Wasm {
		data, err := file.Bytes()
		if err != nil {
			return nil, err
		}
		b.name(name+".wasm", data)
	}
	for name, data := range extra {
		b.add(name, data)
	}
	fetched, err := json.Marshal(b.Names)
	if err != nil {
		return nil, err
	}
	icons, _ := fs.Glob(templates, "icons/*")
	for _, name := range icons {
		data, err := fs.ReadFile(templates, name)
		if err != nil {
			return nil, err
		}
		b.add(path.Base(name), data)
	}
	return b, b.addScripts(templates, string(fetched))
}

// job is one run of esbuild.
type job struct {
	options api.BuildOptions
	files   []api.OutputFile
	err     error
}

func (b *Bundle) addScripts(templates fs.FS, fetched string) error {
	scripts, _ := fs.Glob(templates, "scripts/entries/*.ts")
	// Each page has one script. Shared chunks would make two dozen requests of it, which cost more than they save.
	// It is no module, because Chrome compiles a plain script as the service worker stores it, and not at each visit.
	pages := &job{options: api.BuildOptions{
		EntryPoints: append(scripts, "styles/site.css", "styles/tools.css"), EntryNames: "[name]-[hash]",
		Define: map[string]string{"ASSETS": fetched},
	}}
	worker := &job{options: api.BuildOptions{EntryPoints: []string{"scripts/worker/worker.ts"}}}
	parallel.Each([]*job{pages, worker}, func(j *job) { j.files, j.err = bundle(j.options, templates) })
	if err := errors.Join(pages.err, worker.err); err != nil {
		return err
	}
	for _, file := range pages.files {
		name := filepath.Base(file.Path)
		unhashed := name[:strings.LastIndexByte(name, '-')] + path.Ext(name)
		b.Names[unhashed] = name
		b.Files[name], b.Measures[name] = file.Contents, measure(file.Contents)
	}
	b.Worker = worker.files[0].Contents
	return nil
}

func bundle(options api.BuildOptions, templates fs.FS) ([]api.OutputFile, error) {
	options.Bundle, options.Outdir, options.Charset, options.LegalComments = true, "assets", api.CharsetUTF8, api.LegalCommentsNone
	options.Format, options.Banner = api.FormatIIFE, map[string]string{"js": `"use strict";`}
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	// The oldest browsers that the README promises. Wake lock sets the floor for Firefox and Safari, and color-mix() for Chrome.
	options.Engines = []api.Engine{{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "126"}, {Name: api.EngineSafari, Version: "16.4"}}
	options.Plugins = []api.Plugin{{Name: "carried", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if args.Kind == api.ResolveCSSURLToken {
				return api.OnResolveResult{Path: args.Path, External: true}, nil
			}
			if strings.HasPrefix(args.Path, ".") {
				args.Path = path.Join(path.Dir(args.Importer), args.Path)
			}
			return api.OnResolveResult{Path: args.Path, Namespace: "carried"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			data, err := fs.ReadFile(templates, args.Path)
			return api.OnLoadResult{Contents: new(string(data)), Loader: map[string]api.Loader{".ts": api.LoaderTS, ".css": api.LoaderCSS}[path.Ext(args.Path)]}, err
		})
	}}}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles, nil
}
