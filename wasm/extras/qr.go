//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"
	"github.com/makiuchi-d/gozxing/qrcode/encoder"
)

// drawCode gives a string of 0 and 1 for each row of a text's QR code, or nil when the text is too long for one.
func drawCode(args []js.Value) any {
	// Paper gets creased, so short addresses take more correction; a long link on a screen needs large modules.
	const short = 150
	text, level := args[0].String(), decoder.ErrorCorrectionLevel_L
	if len(text) <= short {
		level = decoder.ErrorCorrectionLevel_M
	}
	code, err := encoder.Encoder_encode(text, level, nil)
	if err != nil {
		return nil
	}
	var rows []any
	for _, modules := range code.GetMatrix().GetArray() {
		row := make([]byte, len(modules))
		for x, dark := range modules {
			row[x] = '0' + byte(dark)
		}
		rows = append(rows, string(row))
	}
	return rows
}

// readCode takes a picture's grey levels and its width, and gives the text of the QR code in it, or nil.
func readCode(args []js.Value) any {
	greys, width := make([]byte, args[0].Length()), args[1].Int()
	js.CopyBytesToGo(greys, args[0])
	height := len(greys) / width
	levels, err := gozxing.NewPlanarYUVLuminanceSource(greys, width, height, 0, 0, width, height, false)
	if err != nil {
		return nil
	}
	bitmap, err := gozxing.NewBinaryBitmap(gozxing.NewHybridBinarizer(levels))
	if err != nil {
		return nil
	}
	found, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		return nil
	}
	return found.GetText()
}
