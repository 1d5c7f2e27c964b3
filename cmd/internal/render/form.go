package render

import (
	"cmp"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

// group is a fact in a form: a row for each of its items, with a field for each side.
type group struct {
	*rules.Fact
	Path string
	Rows []row
}

type row struct {
	Label  string // "" when the fact has one row
	Fields []field
}

// field is one control. Its name is the entry's path in the game record.
type field struct {
	Name, Label string
	Item        string // names an entry of a list, or one of several flags
	Widget      string // holder, flag, select, stepper or list
	Side        *side  // whose it is; nil for a fact that the sides share
	Sides       []side // those that a holder offers
	Options     []option
	Wordy       bool    // an option would be cut in half the width of a phone
	Entries     []field // a list's rows as the page opens

	Fighters, Round, Decimal, Fixed, Numeric, Mirror bool
	Value                                            string
	Min, Max, Step                                   float64
}

// Spoken names the control in full, for screen readers and undo.
func (f field) Spoken() string {
	if f.Side == nil {
		return f.Label
	}
	return f.Label + ", " + f.Side.Label
}

// Mirrored gives a second control for the same entry. It has no name, so that each name stands for one control.
func (f field) Mirrored() field {
	f.Mirror = true
	return f
}

// Small reports whether each row is one small control. One fits beside its label, and several go side by side.
func (g group) Small() bool {
	return !g.Each && (g.Rows[0].Fields[0].Widget == "stepper" || g.Rows[0].Fields[0].Widget == "flag")
}

type option struct{ Value, Label string }

type side struct {
	ID, Label string
	Team      string // "" when it plays alone
	Number    int    // from 1; picks its colour and pattern
}

func sidesOf(sheet *rules.Sheet, lang i18n.Lang) []side {
	sides := make([]side, len(sheet.Sides))
	for i, s := range sheet.Sides {
		sides[i] = side{ID: s.ID, Label: s.Label.In(lang), Number: i + 1}
		for _, team := range sheet.Teams {
			if slices.Contains(team.Sides, s.ID) {
				sides[i].Team = team.Label.In(lang)
			}
		}
	}
	return sides
}

type form struct {
	lang     i18n.Lang
	sides    []side
	lengths  map[string]int
	fighters bool // a control rule can decide who holds an objective
}

func (f form) groups(prefix string, facts []rules.Fact) []group {
	groups := make([]group, len(facts))
	for i := range facts {
		groups[i] = f.group(prefix, &facts[i])
	}
	return groups
}

// group gives a fact that goes by round as it is in the first.
func (f form) group(prefix string, fact *rules.Fact) group {
	g := group{Fact: fact, Path: prefix + fact.ID}
	if fact.PerRound {
		g.Path += ".0"
	}
	for item := range max(fact.Count, 1) {
		r, name, label := row{}, g.Path, fact.Label.In(f.lang)
		if fact.Count > 0 {
			r.Label, name = fact.ItemName(item, f.lang), name+"."+strconv.Itoa(item)
			label = r.Label
		}
		if fact.Each {
			for s := range f.sides {
				r.Fields = append(r.Fields, f.field(fact, name+"."+f.sides[s].ID, label, &f.sides[s]))
			}
		} else {
			r.Fields = []field{f.field(fact, name, label, nil)}
		}
		if !fact.Each && fact.Kind == rules.KindFlag { // the item's name goes beside its box
			r.Fields[0].Item, r.Label = r.Label, ""
		}
		g.Rows = append(g.Rows, r)
	}
	return g
}

func (f form) field(fact *rules.Fact, name, label string, owner *side) field {
	control := field{
		Name: name, Label: label, Side: owner, Widget: "stepper", Value: f.lang.Number(fact.Default),
		Min: fact.Min, Max: fact.Max, Step: fact.Step, Round: fact.Kind == rules.KindRound, Decimal: fact.Kind == rules.KindNumber,
	}
	switch {
	case fact.Kind == rules.KindControl || fact.Kind == rules.KindSide:
		control.Widget, control.Sides, control.Fighters = "holder", f.sides, f.fighters && fact.Kind == rules.KindControl
	case fact.Kind == rules.KindFlag:
		control.Widget = "flag"
	case fact.Kind == rules.KindChoice:
		const longestShortOption = 13 // letters that fit half a phone's width
		control.Widget = "select"
		for _, choice := range fact.Choices {
			control.Options = append(control.Options, option{choice.ID, choice.Label.In(f.lang)})
			control.Wordy = control.Wordy || utf8.RuneCountInString(choice.Label.In(f.lang)) > longestShortOption
			if choice.Code == fact.Default {
				control.Value = choice.ID
			}
		}
	case fact.ByRound:
		control.Name += ".0"
	case fact.List:
		entry := control
		control.Widget, control.Fixed = "list", fact.Length != nil
		if !control.Fixed {
			entry.Value = ""
		}
		control.Item = cmp.Or(fact.Item, entryName).In(f.lang)
		for i := range max(f.lengths[fact.ID], 1) {
			entry.Name = name + "." + strconv.Itoa(i)
			control.Entries = append(control.Entries, entry)
		}
	case fact.Allowed != nil:
		control.Widget, control.Numeric, control.Value = "select", true, i18n.English.Number(fact.Default)
		for _, n := range fact.Allowed {
			control.Options = append(control.Options, option{i18n.English.Number(n), f.lang.Number(n)})
		}
	}
	return control
}

var entryName = i18n.Text{FR: "N°", EN: "No."}
