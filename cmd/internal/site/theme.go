package site

import (
	"fmt"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
)

// Contrast depends on luminance alone. So each colour of a club's theme takes its hue from the club's colour, and its
// luminance from the theme of templates/styles/colours.css, whose contrasts are checked.

// The lightest accent on the light theme, and the darkest on the dark one.
const lightAccent, darkAccent = 0.09, 0.45

// greys are the luminances of the grounds and lines, light then dark.
var greys = []struct {
	name        string
	light, dark float64
}{{"paper", 0.93, 0.0095}, {"raised", 0.99, 0.0165}, {"sunk", 0.81, 0.026}, {"rule", 0.62, 0.05}, {"edge", 0.2, 0.22}, {"faint", 0.09, 0.42}, {"ink", 0.014, 0.79}}

func parseColour(figures string) colorful.Color {
	colour, _ := colorful.Hex("#" + figures) // package content has checked them
	return colour
}

func luminance(c colorful.Color) float64 {
	_, y, _ := c.Xyz()
	return y
}

func withLuminance(c colorful.Color, wanted float64) colorful.Color {
	hue, saturation, _ := c.Hsl()
	low, high := 0.0, 1.0
	for range 20 {
		if middle := (low + high) / 2; luminance(colorful.Hsl(hue, saturation, middle)) < wanted {
			low = middle
		} else {
			high = middle
		}
	}
	return colorful.Hsl(hue, saturation, low)
}

func themeOf(colour colorful.Color) string {
	var screen strings.Builder
	set := func(name string, base colorful.Color, light, dark float64) {
		fmt.Fprintf(&screen, "--%s:var(--light,%s) var(--dark,%s);", name, withLuminance(base, light).Hex(), withLuminance(base, dark).Hex())
	}
	hue, saturation, _ := colour.Hsl()
	for _, grey := range greys {
		set(grey.name, colorful.Hsl(hue, min(saturation, 0.12), 0.5), grey.light, grey.dark)
	}
	light := min(luminance(colour), lightAccent)
	set("accent", colour, light, max(luminance(colour), darkAccent))
	return "@media screen{:root{" + screen.String() + "}}@media print{:root{--accent:" + withLuminance(colour, light).Hex() + "}}\n"
}
