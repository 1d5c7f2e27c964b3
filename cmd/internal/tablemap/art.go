package tablemap

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed pictograms/*.svg textures/*.svg
var artFiles embed.FS

// artwork is the inside of one of our SVG files, with the size of its view box.
type artwork struct{ width, height, shapes string }

const pictogramSize = 24

var svgPattern = regexp.MustCompile(`(?s)viewBox="0 0 ([\d.]+) ([\d.]+)">(.*)</svg>`)

func readArt(folder string) func() map[string]artwork {
	return sync.OnceValue(func() map[string]artwork {
		art := map[string]artwork{}
		names, _ := fs.Glob(artFiles, folder+"/*.svg")
		for _, name := range names {
			data, _ := artFiles.ReadFile(name)
			found := svgPattern.FindStringSubmatch(string(data))
			art[strings.TrimSuffix(path.Base(name), ".svg")] = artwork{found[1], found[2], found[3]}
		}
		return art
	})
}

var pictograms, textures = readArt("pictograms"), readArt("textures")

// Pictograms lists the names that "icon" takes.
var Pictograms = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(pictograms())) })

// Textures lists the names that "texture" takes.
var Textures = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(textures())) })

// Patterns gives textures as SVG patterns, which a page holds once for all its maps.
func Patterns(names []string) string {
	var out strings.Builder
	for _, name := range names {
		art := textures()[name]
		size := `width="` + art.width + `" height="` + art.height + `"`
		out.WriteString(`<pattern id="texture_` + name + `" class="texture ` + name + `" ` + size + ` patternUnits="userSpaceOnUse"><rect class="under" ` + size + `/><rect ` + size + `/>` + art.shapes + `</pattern>`)
	}
	return out.String()
}

// Pictogram gives the shapes of one, on a square of 24.
func Pictogram(name string) string { return pictograms()[name].shapes }

func textureFill(name string) string { return `fill="url(#texture_` + name + `)"` }

// icon draws a pictogram in a box. The inner group is the one that stays upright when the map is turned.
func icon(name string, in box) string {
	scale := roundTo(in.width()/pictogramSize, 100)
	return `<g transform="translate(` + pair(in.low) + `)scale(` + scale + `)"><g class="icon">` + Pictogram(name) + `</g></g>`
}

// UsedTextures gives the textures of the map and of its objects.
func (m *Map) UsedTextures() []string {
	names := []string{m.ground}
	for _, o := range m.objects {
		names = append(names, o.texture)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
