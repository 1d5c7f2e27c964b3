//go:build wasip1

// Command codes is the WebAssembly module that draws QR codes and reads them.
package main

import (
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/wasm/bridge"
	"github.com/scenarium-site/scenarium/wasm/qr"
)

func main() {}

func init() {
	bridge.Offer(bridge.Functions{
		// draw gives the rows of a text's code, or none when the text is too long for one.
		"draw": func(args []any, _ i18n.Lang) any { return bridge.Array(qr.Draw(bridge.Text(args[0]))) },
		// read takes a picture's width and its grey levels, and gives the text of the code in it, or "".
		"read": func(args []any, _ i18n.Lang) any { return qr.Read(args[1].([]byte), bridge.Whole(args[0])) },
	})
}
