//go:build js && wasm

// Command extras is the WebAssembly module that is loaded on demand: QR codes, army lists, campaigns and tournaments.
package main

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/wasm/bridge"
)

func main() {
	bridge.Serve(map[string]func([]js.Value) any{
		"qr":        drawCode,
		"scan":      readCode,
		"replay":    replay,
		"army":      readArmy,
		"load":      loadSheet,
		"standings": standings,
		"pair":      pair,
		"lines":     lines,
	})
}
