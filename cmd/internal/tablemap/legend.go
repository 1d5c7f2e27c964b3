package tablemap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Entry is a line of the legend.
type Entry struct {
	Swatch       string // SVG shapes, on 40 × 28
	Side         int    // from 1; 0 for none
	Tags         string
	Label        string
	Illustrative bool
	Card         string // that brings it, if one does
	Spread       int    // from 1 when the entry is one spread, whose count it shows
}

var (
	deploymentOf = i18n.Text{FR: "Déploiement\u00a0: {0}", EN: "Deployment: {0}"}
	inches       = i18n.Text{FR: "ps", EN: "in"}
	tableOf      = i18n.Text{FR: "Table de {0}.", EN: "A table of {0}."}
	centredAt    = i18n.Text{FR: "{0}\u00a0: centre à {1} du bord gauche et {2} du bord supérieur.", EN: "{0}: centre {1} from the left edge and {2} from the top edge."}
)

// Size writes the size of a table.
func Size(table rules.Point, unit string, lang i18n.Lang) string {
	return lang.Number(table[0]) + "\u00a0×\u00a0" + (&Map{unit: unit}).distance(table[1], lang)
}

func (m *Map) distance(length float64, lang i18n.Lang) string {
	unit := m.unit
	if unit == "in" {
		unit = inches.In(lang)
	}
	return lang.Number(math.Round(length*100)/100) + "\u00a0" + unit
}

func (m *Map) tag(o *object, lang i18n.Lang) string {
	if tag := o.tag.In(lang); tag != "" || o.kind != "deployment" || o.side == 0 {
		return tag
	}
	return sideTags(m.sides, lang)[o.side-1]
}

// sideTags gives each side a short mark, in the first way that tells them all apart.
func sideTags(sides []rules.Side, lang i18n.Lang) []string {
	start := func(word string, letters int) string {
		runes := []rune(word)
		return strings.ToUpper(string(runes[:min(letters, len(runes))]))
	}
	ways := []func(id string, words []string) string{
		func(id string, words []string) string {
			if last := words[len(words)-1]; len([]rune(last)) == 1 { // Player 1
				return start(last, 1)
			}
			if len(id) == 1 {
				return start(id, 1)
			}
			return start(words[0], 1)
		},
		func(_ string, words []string) string { return start(words[len(words)-1], 1) },
		func(_ string, words []string) string { return start(words[0], 2) },
	}
	tags := make([]string, len(sides))
	for _, way := range ways {
		for i, side := range sides {
			tags[i] = way(side.ID, strings.Fields(cmp.Or(strings.TrimSpace(side.Label.In(lang)), side.ID)))
		}
		if len(slices.Compact(slices.Sorted(slices.Values(tags)))) == len(tags) {
			return tags
		}
	}
	for i := range tags {
		tags[i] = string(rune('A' + i))
	}
	return tags
}

func (m *Map) label(o *object, lang i18n.Lang) string {
	if label := o.label.In(lang); label != "" || o.kind != "deployment" || o.side == 0 {
		return label
	}
	return deploymentOf.Fill(lang, m.sides[o.side-1].Label.In(lang))
}

func (o *object) swatch() string {
	element := `<rect x="2" y="2" width="36" height="24"`
	switch {
	case !slices.Contains(areaKinds, o.kind):
		element = `<path d="M2 14h36"`
	case o.icon != "" && o.side == 0 && o.isSolid():
		return icon(o.icon, boxAt(rules.Point{20, 14}, 28, 28))
	case o.radius > 0:
		element = `<circle cx="20" cy="14" r="12"`
	}
	swatch := element + ` class="` + o.class() + `"/>`
	if o.texture != "" {
		swatch = element + ` class="textured" ` + textureFill(o.texture) + "/>" + swatch
	}
	if o.icon != "" {
		swatch += icon(o.icon, boxAt(rules.Point{20, 14}, 21, 21))
	}
	return swatch
}

// Legend gives an entry for each look and label.
func (m *Map) Legend(lang i18n.Lang) []Entry {
	var legend []Entry
	for i := range m.objects {
		o := &m.objects[i]
		entry := Entry{Swatch: o.swatch(), Side: o.side, Label: m.label(o, lang), Illustrative: o.illustrative && !m.Schematic, Spread: o.spread}
		if entry.Label == "" {
			continue
		}
		at := slices.IndexFunc(legend, func(e Entry) bool { return e.Swatch == entry.Swatch && e.Label == entry.Label })
		if at < 0 {
			at, legend = len(legend), append(legend, entry)
		} else {
			legend[at].Spread = 0
		}
		if tag := m.tag(o, lang); !slices.Contains(strings.Split(legend[at].Tags, ", "), tag) && tag != "" {
			legend[at].Tags = strings.TrimPrefix(legend[at].Tags+", "+tag, ", ")
		}
	}
	own := len(legend)
	for _, l := range m.layers {
		for i, entry := range m.With(l.card).Legend(lang) {
			if i < own && entry.Tags == legend[i].Tags {
				continue
			}
			if i < own { // the card adds more of what the map has
				entry.Tags = strings.TrimPrefix(strings.TrimPrefix(entry.Tags, legend[i].Tags), ", ")
			}
			entry.Card = l.card
			legend = append(legend, entry)
		}
	}
	return legend
}

// InWords gives the text alternative: the author's description, or else where each object stands.
func (m *Map) InWords(lang i18n.Lang) string {
	if description := m.Description.In(lang); description != "" {
		return description
	}
	sentences := []string{tableOf.Fill(lang, Size(m.Table, m.unit, lang))}
	for i := range m.objects {
		o := &m.objects[i]
		if label, at := m.label(o, lang), o.bounds().centre(); label != "" && o.spread > 0 {
			sentences = append(sentences, label+".")
		} else if label != "" {
			sentences = append(sentences, centredAt.Fill(lang, label, m.distance(at[0], lang), m.distance(at[1], lang)))
		}
	}
	return strings.Join(sentences, " ")
}

// Playable reports whether an object of the map is tied to a fact.
func (m *Map) Playable() bool {
	return m.Holders() != nil
}

// Holders gives the paths of the facts that objects are tied to.
func (m *Map) Holders() (paths []string) {
	objects := slices.Clip(m.objects)
	for _, l := range m.layers {
		objects = append(objects, l.objects...)
	}
	for _, o := range objects {
		if o.fact != "" {
			paths = append(paths, o.fact)
		}
	}
	return paths
}

// Region is a zone with corners.
type Region struct {
	Corners []rules.Point `json:"corners"`
	Texture string        `json:"texture,omitempty"`
}

// Region gives the zone that has a tag. Its corners are nil when there is none.
func (m *Map) Region(tag string) Region {
	for _, o := range m.objects {
		if o.kind == "zone" && o.tag.In(i18n.English) == tag {
			return Region{o.points, o.texture}
		}
	}
	return Region{}
}
