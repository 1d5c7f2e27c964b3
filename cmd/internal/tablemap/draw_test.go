package tablemap

import (
	"encoding/xml"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// drawn gives the SVG of a map on a 120 × 60 table, or "" when it is refused.
func drawn(text string) string {
	problems := &problem.List{}
	node := source.Parse("map.yaml", text, 0, problems)
	if node == nil {
		return ""
	}
	var spreads [][]rules.Point
	m := Read("map", node, Setting{
		Table: rules.Point{120, 60}, Unit: "cm", Sides: []rules.Side{{ID: "a"}, {ID: "b"}},
		Holder: (*source.Node).String,
		Spread: func(*source.Node, rules.Spread) int {
			spreads = append(spreads, []rules.Point{{1, 1}})
			return len(spreads)
		},
	})
	if problems.Failed() {
		return ""
	}
	m.Legend(i18n.French)
	m.InWords(i18n.French)
	m.Thumbnail(spreads)
	return m.Draw(i18n.French, spreads, "Map")
}

const rim = "objects: [{kind: zone, tag: R, label: Ring, points: [[0, 0], [120, 0], [120, 60], [0, 60], [0, 8], [8, 8], [8, 52], [112, 52], [112, 8], [0, 8]]}]"

func TestARingIsTaggedOnItsRim(t *testing.T) {
	found := regexp.MustCompile(`y="([\d.]+)">R<`).FindStringSubmatch(drawn(rim))
	if found == nil {
		t.Fatal("no tag")
	}
	if y, _ := strconv.ParseFloat(found[1], 64); y/((pageWidth-2*margin)/120.0) > 8 {
		t.Errorf("the tag is at y = %v, inside the hole", y)
	}
}

func FuzzMap(f *testing.F) {
	f.Add(rim)
	f.Add("objects: [{kind: deployment, side: a, edge: left, depth: 20}, {kind: measure, from: [0, 5], to: [9, 5]}, {kind: note, at: [4, 4], text: <b>}]")
	f.Add("schematic: true\nobjects: [{kind: hex_grid, at: [60, 30], size: [120, 60], cell: 6}, {kind: token, radius: 1, count: 3, along: [[1, 1], [9, 9]], label: x}]")
	f.Fuzz(func(t *testing.T, text string) {
		svg := drawn(source.Clean(strings.ToValidUTF8(text, "")))
		decoder := xml.NewDecoder(strings.NewReader(strings.Map(func(r rune) rune { return min(max(r, ' '), '~') }, svg)))
		for {
			token, err := decoder.Token()
			if err == io.EOF {
				return
			} else if err != nil {
				t.Fatalf("%v in %s", err, svg)
			}
			element, _ := token.(xml.StartElement)
			for _, a := range element.Attr {
				if !strings.HasPrefix(a.Name.Local, "data-") && (strings.Contains(a.Value, "NaN") || strings.Contains(a.Value, "Inf")) {
					t.Fatalf("%s=%q", a.Name.Local, a.Value)
				}
			}
		}
	})
}

var update = flag.Bool("update", false, "write the snapshots of the maps")

// Read the difference, and look at the map in a page, before running this with -update.
func TestMapsMatchTheirSnapshots(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.yaml")
	if len(names) == 0 {
		t.Fatal("no maps")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		got, snapshot := strings.ReplaceAll(drawn(string(text)), "><", ">\n<"), strings.TrimSuffix(name, "yaml")+"svg"
		if *update {
			err = os.WriteFile(snapshot, []byte(got), 0o644)
		}
		if want, _ := os.ReadFile(snapshot); err != nil || got == "" || got != string(want) {
			t.Errorf("%s differs from its snapshot (%v):\n%s", name, err, got)
		}
	}
}
