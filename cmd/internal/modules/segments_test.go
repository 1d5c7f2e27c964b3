package modules

import (
	"encoding/hex"
	"strings"
	"testing"
)

func TestSegmentsAreJoinedIntoTheSameMemory(t *testing.T) {
	const before, after = "0061736d01000000 0503010001 ", " 0002 0161"
	for name, c := range map[string]struct{ section, want string }{
		"out of order, with a gap": {"0b0e 02 0041050b01cc 0041010b02aabb", "0b0c 01 0041000b06 00aabb0000cc"},
		"padded, as Go writes it":  {"0b8780808000 01 0041010b01aa", "0b08 01 0041000b02 00aa"},
		"an offset of two bytes":   {"0b08 01 0041c0000b01aa", "0b47 01 0041000b41" + strings.Repeat("00", 64) + "aa"},
		"a passive segment stays":  {"0b06 01 0103aabbcc", "0b06 01 0103aabbcc"},
		"one cut short stays":      {"0b07 01 0041010b02aa", "0b07 01 0041010b02aa"},
	} {
		module, err := hex.DecodeString(strings.ReplaceAll(before+c.section+after, " ", ""))
		if err != nil {
			t.Fatal(err)
		}
		if got, want := hex.EncodeToString(joinSegments(module)), strings.ReplaceAll(before+c.want+after, " ", ""); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
