// Package qr draws QR codes, and reads them in a camera's pictures.
package qr

import (
	"github.com/makiuchi-d/gozxing"
	multi "github.com/makiuchi-d/gozxing/multi/qrcode"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"
	"github.com/makiuchi-d/gozxing/qrcode/encoder"
)

// Draw gives a string of 0 and 1 for each row of a text's code, or nil when the text is too long for one.
func Draw(text string) []string {
	// Paper gets creased, so short addresses take more correction; a long link on a screen needs large modules.
	const short = 150
	level := decoder.ErrorCorrectionLevel_L
	if len(text) <= short {
		level = decoder.ErrorCorrectionLevel_M
	}
	code, err := encoder.Encoder_encode(text, level, nil)
	if err != nil {
		return nil
	}
	var rows []string
	for _, modules := range code.GetMatrix().GetArray() {
		row := make([]byte, len(modules))
		for x, dark := range modules {
			row[x] = '0' + byte(dark)
		}
		rows = append(rows, string(row))
	}
	return rows
}

// Read takes a picture's grey levels and its width, and gives the text of a code in it, or "".
func Read(greys []byte, width int) string {
	height := len(greys) / width
	levels, err := gozxing.NewPlanarYUVLuminanceSource(greys, width, height, 0, 0, width, height, false)
	if err != nil {
		return ""
	}
	bitmap, err := gozxing.NewBinaryBitmap(gozxing.NewHybridBinarizer(levels))
	if err != nil {
		return ""
	}
	hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	found, err := qrcode.NewQRCodeReader().Decode(bitmap, hints)
	if err == nil {
		return found.GetText()
	}
	// That reader bears more tilt, but tries only three corners, and some codes' data looks like a corner.
	// The reader for several codes tries every three.
	all, err := multi.NewQRCodeMultiReader().DecodeMultiple(bitmap, hints)
	if err != nil || len(all) == 0 {
		return ""
	}
	return all[0].GetText()
}
