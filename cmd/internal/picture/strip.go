package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// Each format is copied block by block, and only the blocks that make the picture and its colours are kept. No pixel
// changes. Whatever follows the picture's end goes too: phones put a film there.

func stripperOf(data []byte) (strip func([]byte) []byte, format string) {
	switch has := func(at int, text string) bool { return len(data) > at && bytes.HasPrefix(data[at:], []byte(text)) }; {
	case has(0, "\xff\xd8\xff"):
		return stripJPEG, "jpeg"
	case has(0, pngSignature):
		return stripPNG, "png"
	case has(0, "RIFF") && has(8, "WEBP"):
		return stripWebP, "webp"
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return stripGIF, "gif"
	}
	return nil, ""
}

func stripJPEG(data []byte) []byte {
	const app0, app2, app14, app15, comment, startOfScan, end = 0xe0, 0xe2, 0xee, 0xef, 0xfe, 0xda, 0xd9
	out, rest := slices.Clone(data[:2]), data[2:]
	for len(rest) >= 4 {
		marker, size := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if rest[0] != 0xff || marker == 0xff || marker == 0 { // padding
			rest = rest[1:]
			continue
		}
		if marker == end || size < 4 || size > len(rest) {
			break
		}
		if marker == startOfScan {
			size += scanLength(rest[size:])
		}
		segment := rest[:size]
		rest = rest[size:]
		switch holds := func(name string) bool { return bytes.HasPrefix(segment[4:], []byte(name)) }; {
		case marker == app0 && holds("JFIF\x00") && size >= 18:
			out = slices.Concat(out, []byte{0xff, app0, 0, 16}, segment[4:16], []byte{0, 0}) // less its thumbnail
		case marker == app2 && holds("ICC_PROFILE\x00"), marker == app14 && holds("Adobe"), marker != comment && (marker < app0 || marker > app15):
			out = append(out, segment...)
		}
	}
	return append(out, 0xff, end)
}

// scanLength gives the size of coded pixels, in which 0xff is followed only by 0 or by a restart marker.
func scanLength(data []byte) int {
	for at := 0; ; at++ {
		next := bytes.IndexByte(data[at:], 0xff)
		if next < 0 || at+next+1 == len(data) {
			return len(data)
		}
		at += next
		if after := data[at+1]; after != 0 && after != 0xff && (after < 0xd0 || after > 0xd7) {
			return at
		}
	}
}

const pngSignature = "\x89PNG\r\n\x1a\n"

var pngChunks = strings.Fields("IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT acTL fcTL fdAT")

func stripPNG(data []byte) []byte {
	const frame = 12 // a chunk's length, name and checksum
	out, rest := []byte(pngSignature), data[len(pngSignature):]
	for len(rest) >= frame {
		name, size := string(rest[4:8]), min(frame+int64(binary.BigEndian.Uint32(rest)), int64(len(rest)))
		if slices.Contains(pngChunks, name) {
			out = append(out, rest[:size]...)
		}
		if name == "IEND" {
			break
		}
		rest = rest[size:]
	}
	return out
}

var webpChunks = []string{"VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"}

func stripWebP(data []byte) []byte {
	const header, hasEXIFOrXMP = 12, 0x08 | 0x04
	out, rest := slices.Clone(data[:header]), data[header:max(header, min(int64(len(data)), 8+int64(binary.LittleEndian.Uint32(data[4:]))))]
	for len(rest) > 8 {
		length := int64(binary.LittleEndian.Uint32(rest[4:]))
		name, size := string(rest[:4]), min(8+length+length%2, int64(len(rest)))
		if slices.Contains(webpChunks, name) {
			out = append(out, rest[:size]...)
		}
		if name == "VP8X" && length > 0 {
			out[int64(len(out))-size+8] &^= hasEXIFOrXMP
		}
		rest = rest[size:]
	}
	binary.LittleEndian.PutUint32(out[4:], uint32(len(out)-8))
	return out
}

func stripGIF(data []byte) []byte {
	const header, descriptor, extension, picture, timing, trailer = 13, 10, 0x21, 0x2c, 0xf9, 0x3b
	if len(data) < header {
		return nil
	}
	start := min(header+paletteSize(data[10]), len(data))
	out, rest := slices.Clone(data[:start]), data[start:]
	for len(rest) > 2 && rest[0] == extension || len(rest) > descriptor && rest[0] == picture {
		size := 2
		if rest[0] == picture {
			size = descriptor + paletteSize(rest[9]) + 1
		}
		for size < len(rest) && rest[size] != 0 {
			size += 1 + int(rest[size])
		}
		block := rest[:min(size+1, len(rest))]
		rest = rest[len(block):]
		if block[0] == picture || block[1] == timing || bytes.HasPrefix(block[2:], []byte("\x0bNETSCAPE2.0")) { // the last says how often to loop
			out = append(out, block...)
		}
	}
	return append(out, trailer)
}

func paletteSize(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 << (flags&7 + 1)
}

// CleanVideo blanks the boxes in which an MP4 or QuickTime film says where it was shot. Nothing moves, so the film
// plays as before. Any other file is given back as it is.
func CleanVideo(data []byte) []byte {
	if len(data) >= 8 && slices.Contains([]string{"ftyp", "moov", "wide", "mdat"}, string(data[4:8])) && data[0] == 0 {
		blankBoxes(data, 0)
	}
	return data
}

func blankBoxes(rest []byte, depth int) {
	for len(rest) >= 8 && depth <= 2 {
		size, header := uint64(binary.BigEndian.Uint32(rest)), uint64(8)
		if size == 1 && len(rest) >= 16 {
			size, header = binary.BigEndian.Uint64(rest[8:]), 16
		}
		if size < header || size > uint64(len(rest)) {
			size = uint64(len(rest))
		}
		switch string(rest[4:8]) {
		case "moov", "trak":
			blankBoxes(rest[header:size], depth+1)
		case "udta", "meta", "uuid":
			copy(rest[4:], "free")
			clear(rest[header:size])
		}
		rest = rest[size:]
	}
}
