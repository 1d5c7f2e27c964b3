// Package picture makes an author's picture fit to publish: without its metadata, the right way up, and with a smaller
// copy for the page when it is large.
package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // registers the format
	_ "image/jpeg"
	_ "image/png"
	"slices"

	_ "golang.org/x/image/webp"
)

// Image is one file. Its extension has no point.
type Image struct {
	Data          []byte
	Extension     string
	Width, Height int
}

// Picture is an image at its full size, and as a page shows it. The two can be the same.
type Picture struct{ Full, Page *Image }

// Cache is the folder that keeps what is slow to make, or "" for none.
type Cache string

var (
	// ErrKeepsMetadata is for a photo in a format that cannot be cleaned.
	ErrKeepsMetadata = errors.New("the metadata of this format cannot be removed")
	errDamaged       = errors.New("the picture is damaged")
)

// Clean gives nothing for a file that is not a picture. A photo is known by what it holds, whatever its name.
func Clean(data []byte, isDrawing bool, cache Cache) (*Picture, error) {
	if isDrawing {
		drawing := cleanDrawing(data, cache)
		if drawing == nil {
			return nil, errDamaged
		}
		return &Picture{drawing, drawing}, nil
	}
	if isOtherPhoto(data) {
		return nil, ErrKeepsMetadata
	}
	strip, format := stripperOf(data)
	if strip == nil {
		return nil, nil
	}
	bare := strip(data)
	config, _, err := image.DecodeConfig(bytes.NewReader(bare))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return nil, errDamaged
	}
	return forPages(data, &Image{bare, format, config.Width, config.Height}, cache)
}

// isOtherPhoto knows HEIC, AVIF, JPEG XL, TIFF and the cameras' raw formats, most of which are TIFF inside.
func isOtherPhoto(data []byte) bool {
	for _, start := range []string{"II*\x00", "MM\x00*", "IIRO", "IIU\x00", "FUJIFILMCCD-RAW", "\x00\x00\x00\x0cJXL ", "8BPS\x00"} {
		if bytes.HasPrefix(data, []byte(start)) {
			return true
		}
	}
	brands := []string{"heic", "heix", "heim", "heis", "hevc", "mif1", "msf1", "avif", "avis", "crx "}
	return len(data) >= 12 && string(data[4:8]) == "ftyp" && slices.Contains(brands, string(data[8:12]))
}
