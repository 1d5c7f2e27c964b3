//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/internal/qr"
)

// drawCode gives the rows of a text's QR code, or nil when the text is too long for one.
func drawCode(args []js.Value) any {
	drawn := qr.Draw(args[0].String())
	if drawn == nil {
		return nil
	}
	var rows []any
	for _, row := range drawn {
		rows = append(rows, row)
	}
	return rows
}

// readCode takes a picture's grey levels and its width, and gives the text of the QR code in it, or "".
func readCode(args []js.Value) any {
	greys := make([]byte, args[0].Length())
	js.CopyBytesToGo(greys, args[0])
	return qr.Read(greys, args[1].Int())
}
