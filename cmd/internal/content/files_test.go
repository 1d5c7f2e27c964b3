package content

import (
	"bytes"
	"image"
	"image/jpeg"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/scenarium-site/scenarium"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
)

// photo gives a JPEG of 40 × 20 pixels, whose EXIF data says how the camera was held.
func photo(t testing.TB, orientation byte) []byte {
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 40, 20)), nil); err != nil {
		t.Fatal(err)
	}
	exif := slices.Concat(
		[]byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01"),
		[]byte{0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0}, // the one entry
		[]byte{0, 0, 0, 0},
	)
	return slices.Concat(plain.Bytes()[:2], exif, plain.Bytes()[2:])
}

func TestAPhotoHasTheSizeAtWhichItIsShown(t *testing.T) {
	for orientation, width := range map[byte]int{1: 40, 3: 40, 6: 20, 8: 20} {
		if file := readFile("table.JPG", photo(t, orientation)); file == nil || file.Width != width || file.Height != 60-width {
			t.Errorf("orientation %d: want a width of %d", orientation, width)
		}
	}
}

func TestALatin1SVGIsPublishedAsItsUTF8Twin(t *testing.T) {
	drawing := func(encoding, words string) *File {
		return readFile("ford.svg", []byte("<?xml version='1.0' encoding='"+encoding+"'?><svg><text>"+words+"</text></svg>"))
	}
	if latin, twin := drawing("ISO-8859-1", "Gu\xe9"), drawing("UTF-8", "Gué"); !bytes.Equal(latin.Data, twin.Data) {
		t.Errorf("got %s, want %s", latin.Data, twin.Data)
	}
	if plain := drawing("ISO-8859-15", "Ford"); plain == nil || !bytes.Equal(plain.Data, drawing("UTF-8", "Ford").Data) {
		t.Errorf("with no accent, the declared encoding matters: got %v", plain)
	}
}

func TestADrawingInAnotherEncodingIsPublishedWithOneWarning(t *testing.T) {
	for declared, want := range map[string]int{
		"":                                       1,
		"<?xml version='1.0' encoding='UTF-8'?>": 1,
		"<?xml version='1.0' encoding='ISO-8859-15'?>": 1,
		"<?xml version='1.0' encoding='ISO-8859-1'?>":  0,
	} {
		site, problems := Load(fstest.MapFS{
			"club/ford.md": {Data: []byte("# Ford\n\n![a](a.svg) ![again](a.svg)")},
			"club/a.svg":   {Data: []byte(declared + "<svg><text>Gu\xe9</text></svg>")},
		})
		if site == nil || site.Files["club/a.svg"] == nil || len(problems) != want {
			t.Fatalf("%q: want the drawing and %d warnings, got %v", declared, want, problems)
		}
		for _, p := range problems {
			if p.Code != "svg_encoding" || p.File != "club/a.svg" {
				t.Errorf("%q: got %v", declared, p)
			}
		}
	}
}

func TestWebPAndLatin1SVGAreImages(t *testing.T) {
	webp, err := scenarium.Files.ReadFile("content/guide/playground/board.webp")
	if err != nil {
		t.Fatal(err)
	}
	svg := []byte("<?xml version='1.0' encoding='ISO-8859-1'?><svg width='30' height='10'><text>Gu\xe9</text></svg>")
	for name, data := range map[string][]byte{"board.webp": webp, "ford.svg": svg} {
		if file := readFile(name, data); file == nil || file.Width <= file.Height {
			t.Errorf("%s is not read as a wide image", name)
		}
	}
}

// FuzzFolder changes one file of a folder that has each kind that draft's FuzzPage lacks.
func FuzzFolder(f *testing.F) {
	folder := fstest.MapFS{
		"site.yaml":               {Data: []byte("title: Club\nlanguages: [fr, en]\naddress: /club/")},
		"club/pack.yaml":          {Data: []byte("league: {best: 2, points: [3, 1]}")},
		"club/glossary.yaml":      {Data: []byte("ford: {name: Gué, text: Un passage.}")},
		"club/ford.md":            {Data: []byte("[[Gué]] ![a](a.svg) ![b](b.jpg)")},
		"club/ford.scenario.yaml": {Data: []byte(battleSheet)},
		"club/war/index.md":       {},
		"club/war/campaign.yaml":  {Data: []byte(smallIsland)},
		"club/cup.event.json": {Data: []byte(`{"version": 1, "players": [{"id": "n"}, {"id": "s"}],
			"rounds": [{"scenario": "club/ford", "games": [{"players": {"a": "n", "b": "s"}, "facts": {"left": {"a": 1}}}]}]}`)},
		"club/a.svg": {Data: []byte("<?xml version='1.0' encoding='ISO-8859-1'?><svg viewBox='0 0 3 1'><text>Gu\xe9</text></svg>")},
		"club/b.jpg": {Data: photo(f, 6)},
	}
	for name, file := range folder {
		f.Add(name, file.Data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if folder[name] == nil {
			return
		}
		changed := maps.Clone(folder)
		changed[name] = &fstest.MapFile{Data: data}
		site, problems := Load(changed)
		hasError := slices.ContainsFunc(problems, func(p problem.Problem) bool { return !p.Warning })
		if (site == nil) != hasError {
			t.Errorf("a site: %v, with %v", site != nil, problems)
		}
	})
}
