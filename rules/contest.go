package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Contest is a control rule, as a pack describes it.
type Contest struct {
	ID       string     `json:"id"`
	Label    i18n.Text  `json:"label"`
	Help     i18n.Text  `json:"help"`
	Fighter  Scope      `json:"fighter"` // what is asked of each
	LeaveOut []Reason   `json:"leave_out,omitempty"`
	Remarks  []Reason   `json:"remarks,omitempty"`
	Figures  []Figure   `json:"figures,omitempty"`
	Claims   []Claim    `json:"claims"`
	Summary  *Row       `json:"summary,omitempty"`  // a side's figures in words
	Remember bool       `json:"remember,omitempty"` // the last holder matters
	Army     *ArmyRules `json:"army,omitempty"`     // of a bundled rule's game
}

// Reason is something that can be true of a fighter.
type Reason struct {
	ID   string    `json:"id"`
	When *Expr     `json:"when"`
	Text i18n.Text `json:"text"`
}

// Figure is a number that a side's fighters come to.
type Figure struct {
	ID    string `json:"id"`
	Of    string `json:"of"` // sum, highest or lowest
	Value *Expr  `json:"value"`
}

// Claim is a step in naming the holder. Its formulas read the figures, "fighters" and "last_holder".
type Claim struct {
	Row
	Nobody bool `json:"nobody,omitempty"` // if it is true for a side, nobody holds the objective
}

var (
	nobodyCounts = i18n.Text{FR: "Personne\u00a0: aucun combattant ne compte.", EN: "Nobody: no fighter counts."}
	noClaim      = i18n.Text{FR: "Personne\u00a0: aucun camp ne l’emporte.", EN: "Nobody: no side has the upper hand."}
	sayWhich     = i18n.Text{FR: "Des partenaires le prennent ensemble\u00a0: touchez celui qui le tient.", EN: "Partners take it together: tap the one who holds it."}
	fighterName  = i18n.Text{FR: "Combattant {0}", EN: "Fighter {0}"}
)

// decide reads {"fighters": […], "holder": …}. last is the holder when the record names none.
func (c *Contest) decide(in Input, sides []Side, teams []Team, last seat) Control {
	control := Control{LeftOut: []LeftOut{}}
	counted := make([][]*position, len(sides))
	for i, entry := range in.Key("fighters").List(MaxEntries) {
		fighter := newPosition(&c.Fighter, []Side{{}}, in.lang)
		fighter.readFacts(entry, "side", "name")
		side, name := entry.Key("side").Required().Choice(SideIDs(sides)...), entry.Key("name").Text()
		if ids, words := fighter.reasons(c.LeaveOut); ids != nil {
			control.LeftOut = append(control.LeftOut, LeftOut{i, ids, words})
			continue
		}
		if side >= 0 {
			counted[side] = append(counted[side], fighter)
		}
		if name == "" {
			name = fighterName.Fill(in.lang, strconv.Itoa(i+1))
		}
		if ids, words := fighter.reasons(c.Remarks); ids != nil {
			control.Remarks = append(control.Remarks, labelled.Fill(in.lang, name, words)+".")
		}
	}
	p := c.weigh(counted, sides, in.lang, &control)
	p.teams = teams
	if holder := in.Key("holder"); !holder.Missing() {
		last = seat(holder.Choice(SideIDs(sides)...))
	}
	p.give("last_holder", value{n: last.number()})
	c.award(p, last, seat(in.Key("taker").Choice(SideIDs(sides)...)), &control)
	for _, side := range p.present {
		if c.Summary != nil {
			control.Why = sentences(control.Why, p.word(*c.Summary, view{side: side}))
		}
	}
	control.Why = sentences(control.Why, strings.Join(control.Remarks, " "))
	return control
}

func (p *position) reasons(among []Reason) (ids []string, words string) {
	var said []string
	for _, reason := range among {
		if p.holds(reason.When, view{}) {
			ids, said = append(ids, reason.ID), append(said, reason.Text.In(p.lang))
		}
	}
	return ids, strings.Join(said, ", ")
}

// weigh gives a position whose facts are the figures, and whose sides present are those with a fighter who counts.
func (c *Contest) weigh(counted [][]*position, sides []Side, lang i18n.Lang, control *Control) *position {
	figures := append([]Figure{{"fighters", "sum", &Expr{Op: "number", Number: 1}}}, c.Figures...)
	scope := &Scope{Facts: make([]Fact, len(figures))}
	p := newPosition(scope, sides, lang)
	p.present = keep(p.present, func(side seat) bool { return counted[side] != nil })
	control.Figures = map[string]map[string]float64{}
	for _, side := range p.present {
		control.Figures[sides[side].ID] = map[string]float64{}
	}
	for i, figure := range figures {
		values := make([]value, len(sides))
		for _, side := range p.present {
			var numbers []float64
			for _, fighter := range counted[side] {
				numbers = append(numbers, fighter.eval(figure.Value, view{}).n)
			}
			values[side].n = summarise(figure.Of, value{list: numbers})
			control.Figures[sides[side].ID][figure.ID] = values[side].n
		}
		scope.Facts[i] = Fact{ID: figure.ID, Each: true}
		p.read[factAt{fact: &scope.Facts[i]}] = values
	}
	if len(c.Figures) == 2 && c.Figures[0].ID == "pa" && c.Figures[1].ID == "power" { // the released shape of such an answer
		control.Sides = map[string]Presence{}
		for _, side := range sides {
			own := control.Figures[side.ID]
			control.Sides[side.ID] = Presence{int(own["pa"]), int(own["power"])}
		}
	}
	return p
}

// award takes the first claim that one side, or one team, alone can make. Between team-mates, the objective stays
// with the one who held it, or else goes to the taker that they name.
func (c *Contest) award(p *position, last, taker seat, control *Control) {
	claimants := p.present
	if last != noSeat && !p.isPresent(last) {
		claimants = append([]seat{last}, claimants...)
	}
	control.Why = noClaim.In(p.lang)
	if len(p.present) == 0 {
		control.Why = nobodyCounts.In(p.lang)
	}
	for _, claim := range c.Claims {
		able := keep(claimants, func(side seat) bool { return p.holds(claim.When, view{side: side}) })
		if len(able) == 0 || !claim.Nobody && !p.oneTeam(able) {
			continue
		}
		holder := able[0]
		switch {
		case claim.Nobody || len(able) == 1:
		case slices.Contains(able, last):
			holder = last
		case slices.Contains(able, taker):
			holder, control.Choose = taker, p.ids(able)
		case c.Remember:
			control.Why, control.Choose = sayWhich.In(p.lang), p.ids(able)
			return
		}
		control.Why = p.word(claim.Row, view{side: holder})
		if !claim.Nobody {
			control.Controller = &p.sides[holder].ID
		}
		return
	}
}

func (p *position) ids(sides []seat) []string {
	ids := make([]string, len(sides))
	for i, side := range sides {
		ids[i] = p.sides[side].ID
	}
	return ids
}
