// Package picturetest makes pictures as cameras and editors save them, with a word in each place that holds metadata.
package picturetest

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
)

// Scene is grainy and dark, with a red top left quarter.
func Scene(width, height int) image.Image {
	scene, grain := image.NewRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(1, 1))
	for y := range height {
		for x := range width {
			shade := color.RGBA{0, uint8(grain.IntN(40)), uint8(grain.IntN(40)), 255}
			if x < width/2 && y < height/2 {
				shade.R = 255
			}
			scene.SetRGBA(x, y, shade)
		}
	}
	return scene
}

// exif says how the camera was held, and has the word as its description.
func exif(orientation byte, word string) []byte {
	const afterEntries = 38
	return slices.Concat(
		[]byte("MM\x00\x2a\x00\x00\x00\x08\x00\x02"),
		[]byte{0x01, 0x0e, 0, 2, 0, 0, 0, byte(len(word) + 5), 0, 0, 0, afterEntries},
		[]byte{0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0},
		[]byte{0, 0, 0, 0}, []byte(word+"    \x00"),
	)
}

// Segment gives a block of a JPEG.
func Segment(marker byte, data string) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(data)+2)), data...)
}

// Photo gives a JPEG.
func Photo(width, height int, orientation byte, word string) []byte {
	var plain bytes.Buffer
	_ = jpeg.Encode(&plain, Scene(width, height), &jpeg.Options{Quality: 90}) // to memory
	return slices.Concat(
		plain.Bytes()[:2], Segment(0xe1, "Exif\x00\x00"+string(exif(orientation, word))), Segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00"+word),
		Segment(0xed, "Photoshop 3.0\x00"+word), Segment(0xe2, "MPF\x00"+word), Segment(0xfe, word), plain.Bytes()[2:], []byte(word),
	)
}

// PNG gives a PNG.
func PNG(width, height int, orientation byte, word string) []byte {
	const afterHeader = 33
	chunk := func(name, data string) []byte {
		whole := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), name+data...)
		return binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole[4:]))
	}
	var plain bytes.Buffer
	_ = png.Encode(&plain, Scene(width, height)) // to memory
	return slices.Concat(plain.Bytes()[:afterHeader], chunk("eXIf", string(exif(orientation, word))), chunk("tEXt", "Comment\x00"+word), plain.Bytes()[afterHeader:], []byte(word))
}

// GIF gives a GIF.
func GIF(width, height int, word string) []byte {
	var plain bytes.Buffer
	_ = gif.Encode(&plain, Scene(width, height), nil) // to memory
	return slices.Concat(plain.Bytes()[:plain.Len()-1], []byte{0x21, 0xfe, byte(len(word))}, []byte(word+"\x00\x3b"+word))
}

// WebP adds metadata to a WebP.
func WebP(plain []byte, word string) []byte {
	word += word // a chunk's size is even
	whole := slices.Concat(plain, binary.LittleEndian.AppendUint32([]byte("XMP "), uint32(len(word))), []byte(word))
	binary.LittleEndian.PutUint32(whole[4:], uint32(len(whole)-8))
	return whole
}

// Film gives the boxes of an MP4, round frames that are the word "frames".
func Film(word string) []byte {
	box := func(name string, inside ...[]byte) []byte {
		data := slices.Concat(inside...)
		return append(binary.BigEndian.AppendUint32(nil, uint32(len(data)+8)), name+string(data)...)
	}
	place := box("udta", box("\xa9xyz", []byte(word)))
	return slices.Concat(box("ftyp", []byte("isom")), box("mdat", []byte("frames")), box("moov", place, box("meta", []byte(word)), box("trak", place)))
}
