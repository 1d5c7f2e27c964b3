package tablemap

import (
	"math"

	"github.com/scenarium-site/scenarium/rules"
)

type box struct{ low, high rules.Point }

func boxOf(points ...rules.Point) box {
	b := box{points[0], points[0]}
	for _, p := range points {
		b.low = rules.Point{min(b.low[0], p[0]), min(b.low[1], p[1])}
		b.high = rules.Point{max(b.high[0], p[0]), max(b.high[1], p[1])}
	}
	return b
}

func boxAt(centre rules.Point, width, height float64) box {
	return box{rules.Point{centre[0] - width/2, centre[1] - height/2}, rules.Point{centre[0] + width/2, centre[1] + height/2}}
}

func (b box) width() float64  { return b.high[0] - b.low[0] }
func (b box) height() float64 { return b.high[1] - b.low[1] }

func (b box) centre() rules.Point { return between(b.low, b.high, 0.5) }

func (b box) grown(by float64) box { return boxAt(b.centre(), b.width()+2*by, b.height()+2*by) }

func (b box) overlap(other box) float64 {
	return max(0, min(b.high[0], other.high[0])-max(b.low[0], other.low[0])) *
		max(0, min(b.high[1], other.high[1])-max(b.low[1], other.low[1]))
}

func between(from, to rules.Point, share float64) rules.Point {
	return rules.Point{from[0] + (to[0]-from[0])*share, from[1] + (to[1]-from[1])*share}
}

func (b box) corners() []rules.Point {
	return []rules.Point{b.low, {b.high[0], b.low[1]}, b.high, {b.low[0], b.high[1]}}
}

func distance(a, b rules.Point) float64 { return math.Hypot(b[0]-a[0], b[1]-a[1]) }

type stroke struct{ from, to rules.Point }

// crossing gives the length of a stroke that lies inside the box.
func (b box) crossing(s stroke) float64 {
	enters, leaves := 0.0, 1.0
	for axis := range 2 {
		run := s.to[axis] - s.from[axis]
		if run == 0 && (s.from[axis] <= b.low[axis] || s.from[axis] >= b.high[axis]) {
			return 0
		}
		if run != 0 {
			low, high := (b.low[axis]-s.from[axis])/run, (b.high[axis]-s.from[axis])/run
			enters, leaves = max(enters, min(low, high)), min(leaves, max(low, high))
		}
	}
	return max(leaves-enters, 0) * distance(s.from, s.to)
}

func ring(centre rules.Point, radius float64, corners int) []rules.Point {
	points := make([]rules.Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		points[i] = rules.Point{centre[0] + radius*cos, centre[1] + radius*sin}
	}
	return points
}

// encloses reports whether a point is inside a polygon: a ray from it crosses the outline an odd number of times.
func encloses(corners []rules.Point, p rules.Point) (inside bool) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(p[1]-a[1])/(b[1]-a[1])*(b[0]-a[0]) {
			inside = !inside
		}
	}
	return inside
}
