// Package tablemap reads a map of the table, given as data in the table's own unit, and draws it to scale as SVG.
// The origin is the top left corner.
package tablemap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Map is a checked map.
type Map struct {
	Name        string
	Title       i18n.Text
	Description i18n.Text
	Schematic   bool // not to scale: the original is lost
	Table       rules.Point

	ground     string // a texture
	grid       *grid  // the last one read
	unit       string
	sides      []rules.Side
	objects    []object
	layers     []layer
	lacksTable bool // and has no place of its own to say so, as only cards draw on it
}

type object struct {
	kind             string
	side             int // from 1; 0 for none
	at, size         rules.Point
	radius           float64
	points           []rules.Point // a polygon's corners, or a line's ends
	edge             string
	label, tag, text i18n.Text
	fact             string
	illustrative     bool
	icon, texture    string
	grid             grid
	addressed        bool            // a grid shows its cells' addresses
	cells            [][]rules.Point // the corners of those that an area fills
	spread           int             // from 1 among the sheet's spreads; 0 for a single piece
}

// Setting is what a map takes from its scenario.
type Setting struct {
	Table  rules.Point // zero when the scenario gives none
	Unit   string
	Sides  []rules.Side
	Parts  *source.Node                                 // the pack's map_parts
	Holder func(path *source.Node) string               // checks the path of the fact that an object is tied to
	Spread func(count *source.Node, s rules.Spread) int // adds a spread to the sheet, and gives its number from 1
}

// MaxLength is the limit on any distance, in the table's unit.
const MaxLength = 10_000

const (
	maxObjects = 300
	maxCells   = 2500
	smallest   = 0.01
)

var (
	noTable     = i18n.Fault{Code: "no_table", FR: "La taille de la table manque. Ajoutez par exemple « table: [120, 60] ».", EN: "The table has no size. Add, for example, “table: [120, 60]”."}
	noShape     = i18n.Fault{Code: "no_shape", FR: "Cet objet a besoin d’une seule forme : « size », « radius », « points », « cells » ou « edge ».", EN: "This object needs exactly one shape: “size”, “radius”, “points”, “cells” or “edge”."}
	noPlacing   = i18n.Fault{Code: "no_placing", FR: "Avec « count », il faut « size » ou « radius », et un seul parmi « along », « inside » et « around ». L’objet ne peut pas avoir de « fact ».", EN: "With “count”, give “size” or “radius”, and exactly one of “along”, “inside” and “around”. The object cannot have a “fact”."}
	onlyWith    = i18n.Fault{Code: "only_with", FR: "« {0} » ne sert qu’avec : {1}.", EN: "“{0}” is used only with: {1}."}
	fewPoints   = i18n.Fault{Code: "few_points", FR: "Il faut {0} points, écrits [x, y].", EN: "This needs {0} points, each written [x, y]."}
	offTable    = i18n.Fault{Code: "off_table", FR: "Cet objet dépasse de la table, qui mesure {0} × {1}.", EN: "This object is off the table, which is {0} × {1}."}
	unknownPart = i18n.Fault{Code: "unknown_part", FR: "Le pack n’a pas d’élément de plan « {0} ». {1}", EN: "The pack has no map part “{0}”. {1}"}
	sameSpot    = i18n.Fault{Code: "same_spot", FR: "Cet objet en recouvre exactement un autre. Déplacez l’un des deux.", EN: "This object lies exactly on another. Move one of them."}
	crowded     = i18n.Fault{Code: "map_too_large", FR: "Un plan a au plus {0} objets, et une grille {1} cases.", EN: "A map has at most {0} objects, and a grid {1} cells."}
)

var (
	areaKinds = []string{"deployment", "zone", "water", "scenery", "objective", "token", "fighter"}
	kinds     = slices.Concat(areaKinds, []string{"line", "arrow", "measure", "grid", "hex_grid", "note"})
)

// Read checks a map.
func Read(name string, n *source.Node, setting Setting) *Map {
	n.Keys("title", "description", "table", "schematic", "texture", "objects")
	m := &Map{
		Name: name, Title: n.Get("title").Text(), Description: n.Get("description").Text(),
		Schematic: n.Get("schematic").Flag(), Table: setting.Table, unit: setting.Unit, sides: setting.Sides,
		ground: n.Get("texture").OneOf(Textures()...),
	}
	if table := n.Get("table"); table != nil {
		m.Table = table.Pair(1, MaxLength)
	}
	if m.Table[0] == 0 {
		n.Error(noTable)
		m.lacksTable = n == nil
		m.Table = rules.Point{MaxLength, MaxLength}
	}
	m.readObjects(n.Get("objects"), setting)
	return m
}

func (m *Map) readObjects(list *source.Node, setting Setting) {
	if m.lacksTable {
		list.Error(noTable)
	}
	for _, item := range list.List() {
		items := []*source.Node{item}
		if use := item.Get("use"); use != nil {
			item.Keys("use", "facts")
			items = setting.Parts.Get(use.ID()).List()
			if items == nil {
				use.Error(unknownPart, use.ID(), problem.Suggest(use.ID(), setting.Parts.Names()))
			}
		}
		facts := item.Get("facts").List()
		for i, own := range items {
			if len(m.objects) == maxObjects {
				own.Error(crowded, maxObjects, maxCells)
				return
			}
			errors := own.Errors()
			o := m.readObject(own, setting)
			if i < len(facts) && !facts[i].Missing() {
				o.fact = setting.Holder(facts[i])
			}
			if own.Errors() == errors && slices.ContainsFunc(m.objects, o.covers) {
				own.Warn(sameSpot)
			}
			m.objects = append(m.objects, o)
		}
	}
}

// covers reports whether the object hides another piece of its own sort exactly.
func (o object) covers(other object) bool {
	return slices.Contains(areaKinds, o.kind) && o.kind == other.kind && o.spread+other.spread == 0 && o.bounds() == other.bounds() && len(o.points) == 0
}

func length(n *source.Node) float64 { return n.Number(1, smallest, MaxLength) }

func (m *Map) readObject(n *source.Node, setting Setting) object {
	errors := n.Errors()
	o := object{
		kind: n.Need("kind").OneOf(kinds...), label: n.Get("label").Text(), text: n.Get("text").Text(),
		tag: n.Get("tag").Text(), illustrative: n.Get("illustrative").Flag(),
	}
	keys := func(own ...string) { n.Keys(append(own, "kind", "label", "illustrative")...) }
	reach := []rules.Point{}
	switch o.kind {
	case "":
		n.Entries() // reports an object that is not a mapping
		return o
	case "line", "arrow", "measure":
		keys("from", "to", "text")
		o.points = []rules.Point{m.point(n.Need("from")), m.point(n.Need("to"))}
	case "note":
		keys("at", "text")
		o.at, o.text = m.point(n.Need("at")), n.Need("text").Text()
	case "grid", "hex_grid":
		keys("at", "size", "cell", "addresses")
		o.at, o.size = m.point(n.Need("at")), n.Need("size").Pair(smallest, MaxLength)
		o.grid, o.addressed = grid{o.kind == "hex_grid", o.bounds(), length(n.Need("cell"))}, n.Get("addresses").Flag()
		m.grid = &o.grid
		if max(o.size[0]/o.grid.cell, 1)*max(o.size[1]/o.grid.cell, 1) > maxCells {
			n.Error(crowded, maxObjects, maxCells)
		}
	default:
		keys("side", "at", "size", "radius", "points", "cells", "edge", "depth", "icon", "texture", "tag", "fact", "count", "along", "inside", "around")
		reach = m.readArea(n, &o, setting)
	}
	if bounds := o.bounds(); o.spread == 0 {
		reach = append(reach, bounds.low, bounds.high)
	}
	const slack = 0.05 // for figures that were rounded
	if n.Errors() == errors && slices.ContainsFunc(reach, func(p rules.Point) bool {
		return min(p[0], p[1]) < -slack || p[0] > m.Table[0]+slack || p[1] > m.Table[1]+slack
	}) {
		n.Warn(offTable, m.Table[0], m.Table[1])
	}
	return o
}

// readArea gives the furthest places of a repeated object.
func (m *Map) readArea(n *source.Node, o *object, setting Setting) []rules.Point {
	ids := rules.SideIDs(m.sides)
	side := n.Get("side")
	if o.kind == "deployment" {
		side = n.Need("side")
	} else {
		n.Need("label")
	}
	o.side = slices.Index(ids, side.OneOf(ids...)) + 1
	if fact := n.Get("fact"); fact != nil {
		o.fact = setting.Holder(fact)
	}
	o.icon, o.texture = n.Get("icon").OneOf(Pictograms()...), n.Get("texture").OneOf(Textures()...)
	switch strings.Join(n.Present("size", "radius", "points", "cells", "edge"), " ") {
	case "cells":
		m.readCells(n.Get("cells"), o)
	case "size":
		o.size = n.Get("size").Pair(smallest, MaxLength)
	case "radius":
		o.radius = length(n.Get("radius"))
	case "points":
		for _, corner := range n.Get("points").List() {
			o.points = append(o.points, m.point(corner))
		}
		if len(o.points) < 3 {
			n.Get("points").Error(fewPoints, "3+")
		}
	case "edge":
		o.edge = n.Get("edge").OneOf("left", "right", "top", "bottom")
		m.alongEdge(o, length(n.Need("depth")))
	default:
		n.Error(noShape)
		return nil
	}
	if o.edge == "" {
		n.Get("depth").Error(onlyWith, "depth", "edge")
	}
	if o.edge != "" || o.points != nil {
		n.Get("at").Error(onlyWith, "at", "size, radius")
	}
	if len(n.Present("count", "along", "inside", "around")) > 0 {
		return m.readSpread(n, o, setting)
	}
	if o.points == nil && o.edge == "" {
		o.at = m.point(n.Need("at"))
	}
	return nil
}

func (m *Map) readCells(n *source.Node, o *object) {
	o.points = []rules.Point{}
	for _, cell := range n.Several() {
		at := m.point(cell)
		if m.grid == nil {
			cell.Error(noGrid, cell.String())
			return
		}
		o.cells = append(o.cells, m.grid.corners(at))
		o.points = append(o.points, m.grid.corners(at)...)
	}
	if o.cells == nil {
		n.Error(noShape)
	}
}

func (m *Map) alongEdge(o *object, depth float64) {
	axis := 0
	if o.edge == "top" || o.edge == "bottom" {
		axis = 1
	}
	o.size, o.at = m.Table, rules.Point{m.Table[0] / 2, m.Table[1] / 2}
	o.size[axis], o.at[axis] = depth, depth/2
	if o.edge == "right" || o.edge == "bottom" {
		o.at[axis] = m.Table[axis] - depth/2
	}
}

func (m *Map) readSpread(n *source.Node, o *object, setting Setting) []rules.Point {
	shapes := n.Present("along", "inside", "around")
	if len(shapes) != 1 || o.points != nil || o.edge != "" || o.fact != "" {
		n.Error(noPlacing)
		return nil
	}
	spread := rules.Spread{Shape: shapes[0]}
	if spread.Shape == "around" {
		spread.From, spread.Radius = m.point(n.Need("at")), length(n.Get("around"))
		spread.To = spread.From
	} else if ends := n.Get(spread.Shape).List(); len(ends) == 2 {
		spread.From, spread.To = m.point(ends[0]), m.point(ends[1])
	} else {
		n.Get(spread.Shape).Error(fewPoints, 2)
	}
	o.spread = setting.Spread(n.Need("count"), spread)
	reach := boxOf(spread.From, spread.To).grown(spread.Radius)
	return []rules.Point{reach.low, reach.high}
}

func (o *object) bounds() box {
	if len(o.points) > 0 {
		return boxOf(o.points...)
	}
	return boxAt(o.at, cmp.Or(o.size[0], 2*o.radius), cmp.Or(o.size[1], 2*o.radius))
}
