package tablemap

import (
	"html"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// layer is what one card adds to a map.
type layer struct {
	card    string // "deck.card"
	objects []object
}

// AddCard reads the objects that a card adds.
func (m *Map) AddCard(card string, objects *source.Node, setting Setting) {
	with := m.With("")
	with.readObjects(objects, setting)
	m.layers = append(m.layers, layer{card, with.objects[len(m.objects):]})
}

// With gives the map as it is with one card in play.
func (m *Map) With(card string) *Map {
	with := *m
	with.objects, with.layers = slices.Clone(m.objects), nil
	for _, l := range m.layers {
		if l.card == card {
			with.objects = append(with.objects, l.objects...)
		}
	}
	return &with
}

// HasCard reports whether a card adds to the map.
func (m *Map) HasCard(card string) bool {
	return slices.ContainsFunc(m.layers, func(l layer) bool { return l.card == card })
}

// Sketch gives the map small, as on a card, with no piece that takes a tap.
func (m *Map) Sketch(lang i18n.Lang, spreads [][]rules.Point) string {
	still := m.With("")
	for i := range still.objects {
		still.objects[i].fact = ""
	}
	return still.draw(lang, spreads).svg(`class="plan sketch" aria-hidden="true"`)
}

// drawCard draws a layer round what the map always shows. It stays hidden until its card is in play.
func (d *drawing) drawCard(l layer) {
	own := &drawing{Map: d.With(""), lang: d.lang, spreads: d.spreads, scale: d.scale, icons: map[*object]box{}, lettering: d.lettering}
	own.objects = slices.Clone(l.objects)
	own.taken, own.strokes, own.solids, own.crowded = slices.Clip(own.taken), slices.Clip(own.strokes), slices.Clip(own.solids), nil
	group := func(drawn string) string {
		if drawn == "" {
			return ""
		}
		return `<g data-card="` + html.EscapeString(l.card) + `" hidden>` + drawn + "</g>"
	}
	for _, isGround := range []bool{true, false} {
		for i := range own.objects {
			if o := &own.objects[i]; o.liesFlat() == isGround {
				own.object(o)
			}
		}
		if isGround {
			d.beneath += group(own.shapes.String())
			own.shapes.Reset()
		}
	}
	own.annotate()
	d.shapes.WriteString(group(own.shapes.String()))
	d.words.WriteString(group(own.words.String()))
}

// liesFlat reports whether an object goes under the map's own objectives, as a road or a wood does.
func (o *object) liesFlat() bool { return !o.isSolid() || o.kind == "scenery" || o.kind == "water" }
