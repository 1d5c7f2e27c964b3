package site

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"math"
	"path"

	"golang.org/x/image/draw"

	"github.com/scenarium-site/scenarium/cmd/internal/assets"
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/render"
)

// addIdentity makes the files that carry a site's own logo, colour and style.
func (s *Site) addIdentity() {
	own := s.Site
	add := func(name string, data []byte) string {
		extension := path.Ext(name)
		name = "assets/" + name[:len(name)-len(extension)] + "-" + assets.Hash(data) + extension
		s.fixed[name] = data
		return s.URL(name)
	}
	look := render.Identity{Colour: "#7d1f1a", Icon: s.Asset("icon.svg"), SmallIcon: s.Asset("icon-192.png"), LargeIcon: s.Asset("icon-512.png")}
	var style []byte
	if own.Colour != "" {
		colour := parseColour(own.Colour)
		look.Colour, style = "#"+own.Colour, []byte(themeOf(colour))
		ground := withLuminance(colour, min(luminance(colour), lightAccent))
		look.Icon = add("icon.svg", bytes.ReplaceAll(s.fixed["assets/"+s.Assets["icon.svg"]], []byte("#7d1f1a"), []byte(ground.Hex())))
		look.SmallIcon, look.LargeIcon = add("icon-192.png", flagIcon(192, ground)), add("icon-512.png", flagIcon(512, ground))
	}
	if own.Logo != nil {
		look.Logo = add("logo"+path.Ext(own.Logo.Name), own.Logo.Data)
		look.Icon, look.LogoWidth = look.Logo, cmp.Or(min(logoHeight*own.Logo.Width/own.Logo.Height, 3*logoHeight), 1)
		if logo := decoded(own.Logo); logo != nil {
			look.SmallIcon, look.LargeIcon = add("icon-192.png", logoIcon(192, logo)), add("icon-512.png", logoIcon(512, logo))
			look.Icon = look.SmallIcon
			if len(own.Logo.Data) > heavyLogo {
				delete(s.fixed, "assets/"+path.Base(look.Logo))
				look.Logo = add("logo.png", fitted(logo, 3*look.LogoWidth, 3*logoHeight, 1, color.Transparent))
			}
		}
	}
	if own.Stylesheet != nil {
		style = append(style, own.Stylesheet.Data...)
	}
	if style != nil {
		look.Stylesheet = add("club.css", style)
	}
	s.Identity = look
}

const (
	logoHeight = 32     // pixels, in the header
	heavyLogo  = 20_000 // bytes: every page shows it
)

// decoded gives nil for a drawing.
func decoded(file *content.File) image.Image {
	picture, _, _ := image.Decode(bytes.NewReader(file.Data))
	return picture
}

func asPNG(picture image.Image) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // writing to memory cannot fail
	return out.Bytes()
}

// logoIcon leaves the margin that a phone may cut off to round an icon.
func logoIcon(size int, logo image.Image) []byte { return fitted(logo, size, size, 0.72, color.White) }

func fitted(logo image.Image, width, height int, share float64, ground color.Color) []byte {
	canvas := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(canvas, canvas.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	size := logo.Bounds().Size()
	scale := share * min(float64(width)/float64(size.X), float64(height)/float64(size.Y))
	margin := image.Pt((width-int(scale*float64(size.X)))/2, (height-int(scale*float64(size.Y)))/2)
	draw.BiLinear.Scale(canvas, image.Rectangle{margin, canvas.Rect.Max.Sub(margin)}, logo, logo.Bounds(), draw.Over, nil)
	return asPNG(canvas)
}

// flagIcon draws templates/icons/icon.svg on another ground.
func flagIcon(size int, ground color.Color) []byte {
	icon := image.NewPaletted(image.Rect(0, 0, size, size), color.Palette{ground, color.White})
	for i := range icon.Pix {
		x, y := float64(i%size)*64/float64(size), float64(i/size)*64/float64(size)
		isPole, isFoot := x >= 21 && x < 24 && y >= 14 && y < 50, x >= 16 && x < 30 && y >= 47 && y < 50
		if isFlag := y >= 16 && y < 32 && x >= 26 && x < 41+0.75*math.Abs(y-24); isPole || isFoot || isFlag {
			icon.Pix[i] = 1
		}
	}
	return asPNG(icon)
}
