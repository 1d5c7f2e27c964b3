package scenario

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Figures are the sheet's own numbers, which a text writes as {{size ponds}}, {{depth}} or {{rounds}} so that it cannot
// contradict the sheet. A page can also write a value that is the same in every game.

var figureInText = regexp.MustCompile(`\{\{ *(size +\w+|depth(?: +\w+)?|rounds) *\}\}`)

var unknownFigure = i18n.Fault{Code: "unknown_figure", FR: "La feuille n’a pas le nombre {0}.", EN: "The sheet does not have the number {0}."}

// readFigures goes before any text is read, and writes the figures into the sheet's own.
func (c *compiler) readFigures() {
	c.Figures = map[string]float64{}
	note := func(name string, n *source.Node) {
		if _, isKnown := c.Figures[name]; !isKnown && !n.IsList() && !n.IsMapping() {
			if figure, isNumber := rules.ParseNumber(n.String()); isNumber {
				c.Figures[name] = figure
			}
		}
	}
	note("rounds", c.setting("rounds"))
	for _, fact := range mapping(c.own.Get("facts")).Entries() {
		if !fact.Value.IsMapping() {
			fact.Value = mapping(c.pack.Get("facts")).Get(fact.Name)
		}
		note("size "+fact.Name, mapping(fact.Value).Get("count"))
	}
	for _, listed := range list(mapping(c.own.Get("map")).Get("objects")) {
		objects := []*source.Node{listed}
		if part := mapping(listed).Get("use"); part != nil {
			objects = list(mapping(c.pack.Get("map_parts")).Get(part.ID()))
		}
		for _, object := range objects {
			if object := mapping(object); object.Get("kind").ID() == "deployment" {
				note("depth", object.Get("depth"))
				note("depth "+object.Get("side").ID(), object.Get("depth"))
			}
		}
	}
	c.own = c.own.Reworded(c.withFigures)
}

// mapping and list leave it to a later step to report a value of the wrong sort.
func mapping(n *source.Node) *source.Node {
	if !n.IsMapping() {
		return nil
	}
	return n
}

func list(n *source.Node) []*source.Node {
	if !n.IsList() {
		return nil
	}
	return n.List()
}

func (c *compiler) withFigures(text string, at *source.Node) string {
	if !strings.Contains(text, "{{") {
		return text
	}
	return figureInText.ReplaceAllStringFunc(text, func(written string) string {
		figure, isKnown := c.Figures[strings.Join(strings.Fields(strings.ToLower(strings.Trim(written, "{}"))), " ")]
		if !isKnown {
			at.Error(unknownFigure, written)
		}
		return strconv.FormatFloat(figure, 'f', -1, 64)
	})
}

// noteFixedValues adds the values that no entry can change.
func (c *compiler) noteFixedValues() {
	for name, value := range c.Sheet.Values {
		if figure := c.fixed(value); !math.IsNaN(figure) {
			c.Figures[name] = figure
		}
	}
}

// fixed gives NaN for anything but arithmetic on numbers.
func (c *compiler) fixed(e *rules.Expr) float64 {
	switch {
	case e == nil:
	case e.Op == "number":
		return e.Number
	case e.Op == "value":
		return c.fixed(c.Sheet.Values[e.Name])
	case len(e.Args) == 2 && strings.Contains("+-*", e.Op):
		a, b := c.fixed(e.Args[0]), c.fixed(e.Args[1])
		return map[string]float64{"+": a + b, "-": a - b, "*": a * b}[e.Op]
	}
	return math.NaN()
}
