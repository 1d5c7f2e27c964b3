package tablemap

import (
	"fmt"

	"github.com/scenarium-site/scenarium/rules"
)

// What players need to lay the table: its size below and to the right, and above and to the left the distance from
// the corner of each zone's edge and of each objective's centre, as on a ruler.

const gap, lift = 8, 22 // from the table's edge to a dimension's line, and to its figure

func (d *drawing) across(from, to, y, outward float64) {
	d.line("measure", rules.Point{from, y + outward*gap}, rules.Point{to, y + outward*gap})
	text := d.distance((to-from)/d.scale, d.lang)
	d.write("length", text, d.place(text, nil, rules.Point{(from + to) / 2, y + outward*lift}))
}

func (d *drawing) down(from, to, x, outward float64, edge string) {
	d.line("measure", rules.Point{x + outward*gap, from}, rules.Point{x + outward*gap, to})
	text, at := d.distance((to-from)/d.scale, d.lang), rules.Point{x + outward*lift, (from + to) / 2}
	d.taken = append(d.taken, boxAt(at, letterHeight, textWidth(text)))
	fmt.Fprintf(&d.words, `<g transform="translate(%s)rotate(%s)"><text class="length %s">%s</text></g>`, pair(at), round(90*outward), edge, text)
}

func (d *drawing) tableSize() {
	far := d.on(d.Table)
	d.across(0, far[0], far[1], 1)
	d.down(0, far[1], far[0], 1, "right")
}

// dimensions gives the depth of each zone along an edge.
func (d *drawing) dimensions() {
	for i := range d.objects {
		switch o, bounds := &d.objects[i], d.scaled(d.objects[i].bounds()); {
		case o.illustrative:
		case o.edge == "left" || o.edge == "right":
			d.across(bounds.low[0], bounds.high[0], 0, -1)
		case o.edge != "":
			d.down(bounds.low[1], bounds.high[1], 0, -1, "left")
		}
	}
}
