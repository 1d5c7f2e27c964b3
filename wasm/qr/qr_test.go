package qr

import (
	"bytes"
	"encoding/base64"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

const side = 280 // of a picture, in pixels

// linkOf gives a link as long as a result's. Compression makes a real one look as random.
func linkOf(seed byte) string {
	game := make([]byte, 215)
	rand.NewChaCha8([32]byte{seed}).Read(game)
	return "https://example.org/club/en/event/#game=1." + base64.RawURLEncoding.EncodeToString(game)
}

// pictureOf shows a code held far from the camera, turned by an angle in radians.
func pictureOf(rows []string, angle float64) []byte {
	const module = 3.3 // pixels
	greys := bytes.Repeat([]byte{255}, side*side)
	sin, cos := math.Sincos(angle)
	middle := float64(len(rows)) / 2
	for i := range greys {
		x, y := float64(i%side-side/2)/module, float64(i/side-side/2)/module
		column := int(math.Floor(middle + x*cos + y*sin))
		row := int(math.Floor(middle - x*sin + y*cos))
		if min(row, column) >= 0 && max(row, column) < len(rows) && rows[row][column] == '1' {
			greys[i] = 0
		}
	}
	return greys
}

// About one code in a hundred has data that looks like a corner.
func TestEveryResultIsReadFromOneStillPicture(t *testing.T) {
	for seed := range 256 {
		link := linkOf(byte(seed))
		for _, angle := range []float64{0, 0.08} {
			if got := Read(pictureOf(Draw(link), angle), side); got != link {
				t.Errorf("seed %d, turned by %v: read %q", seed, angle, got)
			}
		}
	}
}

func TestAPictureWithNoWholeCodeGivesNoText(t *testing.T) {
	half := pictureOf(Draw(linkOf(0)), 0)[:side*side/2]
	noise := make([]byte, side*side)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for name, greys := range map[string][]byte{"half a code": half, "noise": noise, "darkness": make([]byte, side*side)} {
		if got := Read(greys, side); got != "" {
			t.Errorf("%s: read %q", name, got)
		}
	}
}

func TestATextTooLongHasNoCode(t *testing.T) {
	const most = 2953 // bytes, by the standard
	if rows := Draw(strings.Repeat("x", most)); len(rows) != 177 {
		t.Errorf("the longest text has %d rows, want 177", len(rows))
	}
	if rows := Draw(strings.Repeat("x", most+1)); rows != nil {
		t.Errorf("one byte more has %d rows, want none", len(rows))
	}
}
