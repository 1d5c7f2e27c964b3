//go:build wasip1

// Command playground is the WebAssembly module of the in-browser editor: the generator's own front stages.
package main

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/draft"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/render"
	"github.com/scenarium-site/scenarium/cmd/internal/rewrite"
	"github.com/scenarium-site/scenarium/cmd/internal/tablemap"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

// request holds the arguments of every function; each reads those that it needs.
type request struct {
	Lang      i18n.Lang
	Base      string
	Templates map[string]string
	Draft     draft.Draft
	Archive   []byte
	File      string
	Edits     []rewrite.Edit
	Game      any
}

// function takes a request as JSON, and gives {"value": …} or {"failure": message} as JSON.
func function(work func(*request) (any, error)) func([]any, i18n.Lang) any {
	return func(args []any, lang i18n.Lang) any {
		r := request{Lang: lang}
		var value any
		err := json.Unmarshal([]byte(bridge.Text(args[0])), &r)
		if err == nil {
			value, err = work(&r)
		}
		reply := map[string]any{"value": value}
		if failure, worded := errors.AsType[problem.Failure](err); worded {
			reply = map[string]any{"failure": i18n.Text(failure).In(r.Lang)}
		} else if err != nil {
			reply = map[string]any{"failure": err.Error()}
		}
		data, _ := json.Marshal(reply) // plain data always encodes
		return string(data)
	}
}

func main() {}

func init() {
	var templates *render.Templates
	bridge.Offer(bridge.Functions{
		"start": function(func(r *request) (_ any, err error) {
			templates, err = render.Parse(r.Templates)
			pictograms := map[string]string{}
			for _, name := range tablemap.Pictograms() {
				pictograms[name] = tablemap.Pictogram(name)
			}
			return map[string]any{"pictograms": pictograms, "textures": tablemap.Textures()}, err
		}),
		"preview": function(func(r *request) (any, error) { return r.Draft.Preview(templates, r.Base, r.Lang) }),
		"zip":     function(func(r *request) (any, error) { return r.Draft.Zip(time.Now()) }),
		"site":    function(func(r *request) (any, error) { return r.Draft.Site(time.Now()) }),
		"unzip":   function(func(r *request) (any, error) { return draft.Unzip(r.Archive) }),
		"outline": function(func(r *request) (any, error) { return r.Draft.Outline(), nil }),
		"edit":    function(func(r *request) (any, error) { return r.Draft.Edit(r.File, r.Edits) }),
		"expect":  function(func(r *request) (any, error) { return r.Draft.Expect(r.Game, r.Lang) }),
	})
}
