package tablemap

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
)

// Lettering is measured roughly: the system's fonts differ, and all that matters is to keep words apart.
const letterHeight, letterWidth = 17, 10.5

func textWidth(text string) (width float64) {
	for _, letter := range text {
		if letter == ' ' || letter == '\u00a0' || letter == '.' || letter == ',' || letter == 'i' || letter == 'l' {
			width += letterWidth / 2
		} else {
			width += letterWidth
		}
	}
	return width
}

// lettering finds room for words on a drawing.
type lettering struct {
	page    box
	taken   []box // words, pictograms and pieces
	strokes []stroke
	solids  []solid
	crowded []string // the words that found no clear spot
}

// solid is an object that only its own tag may stand on.
type solid struct {
	*object
	outline []rules.Point
}

func (l *lettering) outline(corners []rules.Point) {
	for i, corner := range corners {
		l.strokes = append(l.strokes, stroke{corner, corners[(i+1)%len(corners)]})
	}
}

// crowding is 0 for a clear spot. It stops adding up at enough.
func (l *lettering) crowding(b box, own *object, enough float64) float64 {
	const strokeWeight = 8
	crowding := 4 * (b.width()*b.height() - b.overlap(l.page))
	for _, other := range l.taken {
		crowding += b.overlap(other)
	}
	for i := 0; i < len(l.strokes) && crowding < enough; i++ {
		crowding += strokeWeight * b.crossing(l.strokes[i])
	}
	for _, other := range l.solids {
		if crowding < enough && other.object != own && !own.standsOn(other.object) && encloses(other.outline, b.centre()) {
			crowding += b.width() * b.height() / 3
		}
	}
	return crowding
}

// standsOn reports whether a piece lies within a much larger one, such as a gem on a hill, where its tag has to go too.
func (o *object) standsOn(other *object) bool {
	if o == nil || !slices.Contains(areaKinds, o.kind) {
		return false
	}
	own, under := o.bounds(), other.bounds()
	return own.overlap(under) > 0.99*own.width()*own.height() && min(under.width(), under.height()) > 3*max(own.width(), own.height())
}

// place gives the first of the spots that is clear, or else the least crowded, and marks it as taken.
func (l *lettering) place(text string, own *object, spots ...rules.Point) rules.Point {
	const clear = 1
	var best box
	least := math.Inf(1)
	for _, spot := range spots {
		b := boxAt(spot, textWidth(text)+3, letterHeight)
		if crowding := l.crowding(b, own, least); crowding < least-clear {
			best, least = b, crowding
		}
		if least < clear {
			break
		}
	}
	if least >= clear {
		l.crowded = append(l.crowded, text)
	}
	l.taken = append(l.taken, best)
	return best.centre()
}

// shares of an area's width and height, the most central first.
var shares = func() (spots []rules.Point) {
	const steps = 12
	for x := range steps + 1 {
		for y := range steps + 1 {
			spots = append(spots, rules.Point{float64(x) / steps, float64(y) / steps})
		}
	}
	middle := rules.Point{0.5, 0.5}
	offCentre := func(p rules.Point) float64 { return math.Abs(p[0]-middle[0])*1.1 + math.Abs(p[1]-middle[1]) }
	slices.SortStableFunc(spots, func(a, b rules.Point) int { return cmp.Compare(offCentre(a), offCentre(b)) })
	return spots
}()

// within lists the spots inside an outline that leave room for something of that size.
func within(outline []rules.Point, width, height float64) (spots []rules.Point) {
	area := boxOf(outline...)
	room := boxAt(area.centre(), max(area.width()-width, 0), max(area.height()-height, 0))
	for _, share := range shares {
		spot := rules.Point{room.low[0] + room.width()*share[0], room.low[1] + room.height()*share[1]}
		if encloses(outline, spot) {
			spots = append(spots, spot)
		}
	}
	return spots
}

// around lists spots just outside a small object, then a little further off.
func around(piece box, text string) (spots []rules.Point) {
	c := piece.centre()
	for _, gap := range []float64{2.5, 8, 14} {
		dx, dy := piece.width()/2+textWidth(text)/2+gap, piece.height()/2+letterHeight/2+gap
		for _, way := range []rules.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}} {
			spots = append(spots, rules.Point{c[0] + dx*way[0], c[1] + dy*way[1]})
		}
	}
	return spots
}

// beside lists spots along a line on both its sides, then past its ends.
func beside(from, to rules.Point, text string) (spots []rules.Point) {
	length := max(distance(from, to), 1e-6)
	dx, dy := (to[0]-from[0])/length, (to[1]-from[1])/length
	for _, gap := range []float64{5, 3, 9, 14} {
		halfWidth, halfHeight := textWidth(text)/2+gap, letterHeight/2+gap
		across, past := math.Abs(dy)*halfWidth+math.Abs(dx)*halfHeight, math.Abs(dx)*halfWidth+math.Abs(dy)*halfHeight
		if dx < 0 || dx == 0 && dy < 0 {
			across = -across // above or to the right comes first
		}
		for _, share := range []float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.15, 0.85, 0, 1} {
			p := between(from, to, share)
			spots = append(spots, rules.Point{p[0] + dy*across, p[1] - dx*across}, rules.Point{p[0] - dy*across, p[1] + dx*across})
		}
		spots = append(spots, between(from, to, 1+past/length), between(from, to, -past/length))
	}
	return spots
}

func (d *drawing) write(class, text string, at rules.Point) {
	fmt.Fprintf(&d.words, `<text class="%s" x="%s" y="%s">%s</text>`, class, round(at[0]), round(at[1]), html.EscapeString(text))
}

func (d *drawing) letter(o *object) {
	switch {
	case o.kind == "note":
		text, at := o.text.In(d.lang), d.on(o.at)
		at[0] = max(min(at[0], d.page.high[0]-textWidth(text)/2-2), d.page.low[0]+textWidth(text)/2+2)
		nudged := append([]rules.Point{at}, slices.Concat(ring(at, 6, 8), ring(at, 12, 8))...)
		d.write("note", text, d.place(text, d.solidAt(at), nudged...))
	case !slices.Contains(areaKinds, o.kind):
		text := o.text.In(d.lang)
		if o.kind == "measure" {
			text = cmp.Or(text, d.distance(distance(o.points[0], o.points[1]), d.lang))
		}
		if text != "" {
			d.write("length", text, d.place(text, nil, beside(d.on(o.points[0]), d.on(o.points[1]), text)...))
		}
	case o.spread == 0 && d.tag(o, d.lang) != "":
		d.writeTag(o, d.tag(o, d.lang))
	}
}

// solidAt gives what a note was put on, which it names.
func (d *drawing) solidAt(at rules.Point) *object {
	for _, s := range slices.Backward(d.solids) {
		if encloses(s.outline, at) {
			return s.object
		}
	}
	return nil
}

func (d *drawing) writeTag(o *object, tag string) {
	outline := d.outlines(o)[0]
	bounds := boxOf(outline...)
	var spots []rules.Point
	if pictogram, drawn := d.icons[o]; drawn {
		bounds = boxOf(bounds.low, bounds.high, pictogram.low, pictogram.high)
		spots = slices.DeleteFunc(around(pictogram, tag), func(spot rules.Point) bool { return !encloses(outline, spot) })
	}
	if !o.isSolid() { // beside a piece, an area's tag would read as the piece's
		const apart = 16
		for _, spot := range within(outline, textWidth(tag)+2*apart, letterHeight+2*apart) {
			if d.crowding(boxAt(spot, textWidth(tag), letterHeight).grown(apart-1), o, 1) < 1 {
				spots = append(spots, spot)
				break
			}
		}
	}
	spots = append(spots, within(outline, textWidth(tag)+5, letterHeight+2)...)
	if o.isSolid() || len(spots) == 0 {
		spots = append(spots, around(bounds, tag)...)
	}
	if o.side > 0 { // so that it goes with its side when that is not in play
		d.words.WriteString(`<g class="side-` + strconv.Itoa(o.side) + `">`)
		defer d.words.WriteString("</g>")
	}
	d.write("tag", tag, d.place(tag, o, spots...))
}
