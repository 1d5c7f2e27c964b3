//go:build js && wasm

// Command extras is the WebAssembly module that is loaded on demand: QR codes, army lists and campaigns.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/boombuler/barcode/qr"

	"github.com/scenarium-site/scenarium/wasm/bridge"
)

func main() {
	bridge.Serve(map[string]func([]js.Value) any{
		"qr":     func(args []js.Value) any { return qrRows(args[0].String()) },
		"replay": replay,
		"army":   readArmy,
	})
}

// qrRows gives a string of 0 and 1 for each row of the code, or nil when the text is too long for one.
func qrRows(text string) any {
	// Paper gets creased, so short addresses take more correction; a long link on a screen needs large modules.
	const short = 150
	level := qr.L
	if len(text) <= short {
		level = qr.M
	}
	code, err := qr.Encode(text, level, qr.Unicode)
	if err != nil {
		return nil
	}
	rows := make([]any, code.Bounds().Dy())
	for y := range rows {
		row := make([]byte, code.Bounds().Dx())
		for x := range row {
			if row[x] = '0'; color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y < 128 {
				row[x] = '1'
			}
		}
		rows[y] = string(row)
	}
	return rows
}
