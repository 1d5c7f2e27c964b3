//go:build !wasm

package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"image"
	"image/jpeg"
	"image/png"
	"path/filepath"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/types"
	"github.com/rwcarlsen/goexif/exif"

	"github.com/scenarium-site/scenarium/cmd/internal/keep"
)

const (
	pageSide   = 1600        // pixels: twice the width of the text
	mostPixels = 120_000_000 // more would take gigabytes to redraw
	recipe     = "1"         // changes with the way of redrawing, so that nothing stale is taken from the cache
)

// turns are by EXIF orientation.
var turns = map[int]types.TransformType{
	2: imaging.FlipHTransform, 3: imaging.Rotate180Transform, 4: imaging.FlipVTransform, 5: imaging.TransposeTransform,
	6: imaging.Rotate270Transform, 7: imaging.TransverseTransform, 8: imaging.Rotate90Transform,
}

// inspect takes damaged metadata for none, as browsers do.
func inspect(original []byte) (turn types.TransformType, isAnimated bool) {
	metadata, _, err := autometa.Load(bytes.NewReader(original))
	if err != nil || metadata == nil {
		return imaging.NoTransform, false
	}
	if tags, _ := metadata.Exif(); tags != nil {
		if tag, err := tags.Get(exif.Orientation); err == nil && tag.Count > 0 {
			orientation, _ := tag.Int(0)
			turn = turns[orientation]
		}
	}
	return turn, metadata.HasFrames
}

// forPages redraws only a picture that is on its side, or large.
func forPages(original []byte, bare *Image, cache Cache) (*Picture, error) {
	asItIs := &Picture{bare, bare}
	turn, isAnimated := inspect(original)
	if isAnimated || turn == imaging.NoTransform && max(bare.Width, bare.Height) <= pageSide {
		return asItIs, nil
	}
	made, err := cache.remember(original, func() (*Picture, error) { return redraw(bare, turn) })
	switch {
	case err != nil && turn == imaging.NoTransform: // a browser may still show it
		return asItIs, nil
	case err != nil:
		return nil, err
	}
	if made.Full == nil {
		made.Full = bare
	}
	if made.Page == nil {
		made.Page = made.Full
	}
	return made, nil
}

// redraw leaves out a size that needs no new file. Colours are converted to sRGB, which needs no profile.
func redraw(bare *Image, turn types.TransformType) (*Picture, error) {
	if bare.Width*bare.Height > mostPixels {
		return nil, errDamaged
	}
	decode := func(colours imaging.ColorSpaceType) (image.Image, error) {
		return imaging.Decode(bytes.NewReader(bare.Data), imaging.Backends(imaging.GO_IMAGE), imaging.ColorSpace(colours), imaging.Transform(turn))
	}
	upright, err := decode(imaging.SRGB_COLORSPACE)
	if err != nil { // browsers too ignore a profile that they cannot read
		upright, err = decode(imaging.NO_CHANGE_OF_COLORSPACE)
	}
	if err != nil {
		return nil, err
	}
	const fullQuality, pageQuality = 92, 80
	made, fullSize := &Picture{}, len(bare.Data)
	if turn != imaging.NoTransform {
		made.Full = encode(upright, bare.Extension, fullQuality)
		fullSize = len(made.Full.Data)
	}
	if max(bare.Width, bare.Height) > pageSide {
		page := encode(imaging.Fit(upright, pageSide, pageSide, imaging.CatmullRom), bare.Extension, pageQuality)
		if len(page.Data) < fullSize { // a diagram of few colours can grow
			made.Page = page
		}
	}
	return made, nil
}

// encode keeps a diagram sharp, as PNG, and makes a JPEG of what weighs like a photograph.
func encode(drawn image.Image, was string, quality int) *Image {
	const heaviestDiagram = 400 << 10
	var out bytes.Buffer
	size := drawn.Bounds().Size()
	if was != "jpeg" {
		_ = png.Encode(&out, drawn) // writing to memory cannot fail
		if out.Len() <= heaviestDiagram || !imaging.IsOpaque(drawn) {
			return &Image{out.Bytes(), "png", size.X, size.Y}
		}
		out.Reset()
	}
	_ = jpeg.Encode(&out, imaging.ClonePreservingOrigin(drawn), &jpeg.Options{Quality: quality})
	return &Image{out.Bytes(), "jpeg", size.X, size.Y}
}

func (c Cache) remember(original []byte, redraw func() (*Picture, error)) (*Picture, error) {
	const file = "picture.gob"
	if c == "" {
		return redraw()
	}
	sum := sha256.Sum256(original)
	folder := filepath.Join(string(c), recipe+"-"+hex.EncodeToString(sum[:12]))
	made := &Picture{}
	kept, err := keep.Find(folder)[file].Bytes()
	if err == nil && gob.NewDecoder(bytes.NewReader(kept)).Decode(made) == nil {
		keep.Touch(folder)
		return made, nil
	}
	made, err = redraw()
	var encoded bytes.Buffer
	if err == nil && gob.NewEncoder(&encoded).Encode(made) == nil {
		_ = keep.Write(folder, map[string][]byte{file: encoded.Bytes()}) // without it, the next build is only slower
	}
	return made, err
}
