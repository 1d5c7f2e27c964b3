package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/keep"
	"github.com/scenarium-site/scenarium/cmd/internal/picture/picturetest"
)

const word = "48.8584N"

func clean(t *testing.T, data []byte, cache Cache) *Picture {
	t.Helper()
	made, err := Clean(data, false, cache)
	if made == nil {
		t.Fatal("no picture: ", err)
	}
	return made
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	drawn, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func samples(t testing.TB) [][]byte {
	webp, err := os.ReadFile("../../../content/guide/playground/board.webp")
	if err != nil {
		t.Fatal(err)
	}
	return [][]byte{picturetest.Photo(40, 20, 1, word), picturetest.PNG(40, 20, 1, word), picturetest.GIF(40, 20, word), picturetest.WebP(webp, word)}
}

func TestMetadataGoesAndNoPixelChanges(t *testing.T) {
	for _, data := range samples(t) {
		made := clean(t, data, "")
		if bytes.Contains(made.Full.Data, []byte(word)) || made.Page != made.Full || !reflect.DeepEqual(decode(t, made.Full.Data), decode(t, data)) {
			t.Errorf("the %s keeps its metadata, or has changed", made.Full.Extension)
		}
	}
}

func TestAPhotoIsTurnedTheRightWayUp(t *testing.T) {
	const left, right, top, bottom = 1, 3, 1, 3 // quarters
	for orientation, red := range map[byte]image.Point{
		1: {left, top}, 2: {right, top}, 3: {right, bottom}, 4: {left, bottom}, 5: {left, top}, 6: {right, top}, 7: {right, bottom}, 8: {left, bottom},
	} {
		for _, data := range [][]byte{picturetest.Photo(64, 32, orientation, word), picturetest.PNG(64, 32, orientation, word)} {
			full := clean(t, data, "").Full
			drawn := decode(t, full.Data)
			redness, _, _, _ := drawn.At(full.Width*red.X/4, full.Height*red.Y/4).RGBA()
			if redness < 0xe000 || drawn.Bounds().Dx() != full.Width || (full.Width == 32) != (orientation >= 5) || bytes.Contains(full.Data, []byte(word)) {
				t.Errorf("%s, orientation %d: %d wide, with %#x of red", full.Extension, orientation, full.Width, redness)
			}
		}
	}
}

func TestAColourProfileStaysWithPixelsThatAreNotRedrawn(t *testing.T) {
	photo, profile := picturetest.Photo(40, 20, 1, word), picturetest.Segment(0xe2, "ICC_PROFILE\x00\x01\x01colours")
	if !bytes.Contains(clean(t, slices.Concat(photo[:2], profile, photo[2:]), "").Full.Data, profile) {
		t.Error("the profile is gone")
	}
}

func TestALargePhotoIsScaledOnceForThePage(t *testing.T) {
	cache, photo := t.TempDir(), picturetest.Photo(2000, 500, 6, word)
	made := clean(t, photo, Cache(cache))
	if made.Page.Width != 400 || decode(t, made.Page.Data).Bounds().Dy() != 1600 || made.Full.Height != 2000 || len(made.Page.Data) >= len(made.Full.Data) {
		t.Fatalf("the page gets %d × %d of %d × %d", made.Page.Width, made.Page.Height, made.Full.Width, made.Full.Height)
	}
	again, _ := Cache(cache).remember(photo, func() (*Picture, error) { return nil, errors.New("redrawn") })
	if !reflect.DeepEqual(again, made) {
		t.Error("the cache does not give the picture back")
	}
	kept, _ := filepath.Glob(filepath.Join(cache, "*", "picture.gob"))
	if err := os.WriteFile(kept[0], []byte("damaged"), 0o644); err != nil || !reflect.DeepEqual(clean(t, photo, Cache(cache)), made) {
		t.Error("a damaged cache changes the picture: ", err)
	}
	keep.Prune(cache, 0, 0)
	if left, _ := os.ReadDir(cache); len(left) != 0 {
		t.Errorf("pruning leaves %v", left)
	}
}

func TestAFilmLosesItsPlaceAndNothingMoves(t *testing.T) {
	film := picturetest.Film(word)
	cleaned := CleanVideo(slices.Clone(film))
	if bytes.Contains(cleaned, []byte(word)) || len(cleaned) != len(film) || bytes.Index(cleaned, []byte("frames")) != bytes.Index(film, []byte("frames")) {
		t.Errorf("got %q", cleaned)
	}
}

func drawing(t *testing.T, svg string) string {
	t.Helper()
	made, err := Clean([]byte(svg), true, "")
	if err != nil {
		t.Fatal(err)
	}
	_, inside, _ := strings.Cut(strings.TrimSuffix(string(made.Full.Data), `"/></svg>`), "base64,")
	decoded, _ := base64.StdEncoding.DecodeString(inside)
	return string(decoded)
}

func TestADrawingIsPublishedAsUTF8(t *testing.T) {
	for svg, want := range map[string]string{
		"<?xml encoding='ISO-8859-1'?><svg>Gu\xe9</svg>":  "<?xml encoding='UTF-8'?><svg>Gué</svg>",
		"<?xml encoding='ISO-8859-15'?><svg>\xbdil</svg>": "<?xml encoding='UTF-8'?><svg>œil</svg>",
		"<svg>Gu\xe9</svg>":                      "<svg>Gué</svg>",
		"\xff\xfe<\x00s\x00v\x00g\x00/\x00>\x00": "<svg/>",
	} {
		if got := drawing(t, svg); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADrawingLosesItsNotesAndThoseOfItsPhotos(t *testing.T) {
	embedded := func(data []byte) string {
		return `<image href="data:image/jpeg;base64,` + base64.StdEncoding.EncodeToString(data) + `"/>`
	}
	photo := picturetest.Photo(8, 8, 1, word)
	got := drawing(t, `<!-- a --><svg sodipodi:docname="b"><metadata>c</metadata>`+embedded(photo)+`</svg>`)
	if want := "<svg>" + embedded(stripJPEG(photo)) + "</svg>"; got != want {
		t.Errorf("got %s", got)
	}
}

func FuzzClean(f *testing.F) {
	for _, data := range append(samples(f)[:3], picturetest.Photo(8, 4, 6, word), picturetest.Film(word), []byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x000000000000")) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if made, _ := Clean(data, false, ""); made != nil && (made.Page.Width < 1 || made.Full.Width < made.Page.Width) {
			t.Errorf("%d wide, for %d", made.Page.Width, made.Full.Width)
		}
		CleanVideo(slices.Clone(data))
	})
}
