package tablemap

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// grid is squares, or hexagons that stand on a point and whose even rows are half a cell to the right. A cell's
// address is its column's letter and its row's number, from A1 at the top left.
type grid struct {
	hexagons bool
	area     box
	cell     float64 // across the flats
}

var (
	noGrid     = i18n.Fault{Code: "no_grid", FR: "« {0} » est une case, mais aucun objet « grid » ou « hex_grid » ne précède. Sinon, écrivez [x, y].", EN: "“{0}” is a cell, but no “grid” or “hex_grid” object comes before. Otherwise write [x, y]."}
	badAddress = i18n.Fault{Code: "bad_cell", FR: "« {0} » n’est pas une case de la grille, qui va de A1 à {1}.", EN: "“{0}” is not a cell of the grid, which goes from A1 to {1}."}
)

const slack = 0.01

func (g grid) side() float64 { return g.cell / math.Sqrt(3) }

func (g grid) rows() int {
	if g.hexagons {
		return int(math.Floor((g.area.height()+slack-2*g.side())/(1.5*g.side()))) + 1
	}
	return int((g.area.height() + slack) / g.cell)
}

func (g grid) indent(row int) float64 {
	if g.hexagons && row%2 == 1 {
		return g.cell / 2
	}
	return 0
}

func (g grid) columns(row int) int { return int((g.area.width() + slack - g.indent(row)) / g.cell) }

func (g grid) centre(column, row int) rules.Point {
	x := g.area.low[0] + g.indent(row) + g.cell*(float64(column)+0.5)
	if g.hexagons {
		return rules.Point{x, g.area.low[1] + g.side()*(1+1.5*float64(row))}
	}
	return rules.Point{x, g.area.low[1] + g.cell*(float64(row)+0.5)}
}

// corners goes round the cell whose centre is at.
func (g grid) corners(at rules.Point) []rules.Point {
	if !g.hexagons {
		return boxAt(at, g.cell, g.cell).corners()
	}
	x, y, w, h := at[0], at[1], g.cell/2, g.side()/2
	return []rules.Point{{x, y - 2*h}, {x + w, y - h}, {x + w, y + h}, {x, y + 2*h}, {x - w, y + h}, {x - w, y - h}}
}

func addressOf(column, row int) string {
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return letters + strconv.Itoa(row+1)
}

var addressPattern = regexp.MustCompile(`^([a-z]{1,3}) ?(\d{1,4})$`)

// point reads [x, y], or a cell of the last grid.
func (m *Map) point(n *source.Node) rules.Point {
	if n.Missing() || n.IsList() || n.IsMapping() || !addressPattern.MatchString(n.ID()) {
		return n.Pair(-MaxLength, MaxLength)
	}
	if m.grid == nil {
		n.Error(noGrid, n.String())
		return rules.Point{}
	}
	found, column := addressPattern.FindStringSubmatch(n.ID()), 0
	for _, letter := range found[1] {
		column = column*26 + int(letter-'a') + 1
	}
	row, _ := strconv.Atoi(found[2])
	if last := m.grid.rows() - 1; row < 1 || row-1 > last || column > m.grid.columns(row-1) {
		n.Error(badAddress, n.String(), addressOf(m.grid.columns(last)-1, last))
	}
	return m.grid.centre(column-1, row-1)
}

func (g grid) path() string {
	var path strings.Builder
	if !g.hexagons {
		for x := g.area.low[0]; x <= g.area.high[0]+slack; x += g.cell {
			path.WriteString("M" + pair(rules.Point{x, g.area.low[1]}) + "V" + round(g.area.high[1]))
		}
		for y := g.area.low[1]; y <= g.area.high[1]+slack; y += g.cell {
			path.WriteString("M" + pair(rules.Point{g.area.low[0], y}) + "H" + round(g.area.high[0]))
		}
		return path.String()
	}
	outline := fmt.Sprintf("l%s,%sv%sl-%[1]s,%[2]sl-%[1]s,-%[2]sv-%[3]sz", round(g.cell/2), round(g.side()/2), round(g.side()))
	for row := range g.rows() {
		for column := range g.columns(row) {
			path.WriteString("M" + pair(g.corners(g.centre(column, row))[0]) + outline)
		}
	}
	return path.String()
}

// addresses writes each cell's own or, where cells are small, those of the first row and column.
func (g grid) addresses() string {
	const roomy = 34
	var out strings.Builder
	for row := range g.rows() {
		for column := range g.columns(row) {
			if at := g.centre(column, row); g.cell >= roomy || row == 0 || column == 0 {
				fmt.Fprintf(&out, `<text class="address" x="%s" y="%s">%s</text>`, round(at[0]), round(at[1]-g.cell/2+min(g.cell/2, 9)), addressOf(column, row))
			}
		}
	}
	return out.String()
}
