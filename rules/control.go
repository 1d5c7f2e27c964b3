package rules

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// ControlRule names a bundled rule that decides who holds an objective. controls.yaml describes them.
type ControlRule string

// The bundled control rules.
const (
	// Confrontation needs strictly more PA and strictly more power than every other side, and than none.
	Confrontation ControlRule = "confrontation"
	// MonConF is the same contest, with wounds counted one by one.
	MonConF ControlRule = "monconf"
	// NearestUnit gives the objective to the nearest unit within 12 inches. A tie between sides is nobody.
	NearestUnit ControlRule = "nearest-unit"
)

// ControlRules lists the bundled rules' names.
func ControlRules() []string {
	return []string{string(Confrontation), string(MonConF), string(NearestUnit)}
}

// Contest gives the description of a bundled rule, or nil.
func (rule ControlRule) Contest() *Contest {
	for _, contest := range bundledContests {
		if contest.ID == string(rule) {
			return contest
		}
	}
	return nil
}

// Control is the answer of a control rule.
type Control struct {
	Controller *string             `json:"controller"`
	Sides      map[string]Presence `json:"sides,omitempty"` // for a rule whose figures are pa and power
	LeftOut    []LeftOut           `json:"left_out"`
	Why        string              `json:"why"`

	Figures map[string]map[string]float64 `json:"figures,omitempty"` // by side that has a fighter who counts
	Remarks []string                      `json:"remarks,omitempty"` // also in Why
	Choose  []string                      `json:"choose,omitempty"`  // team-mates who take it together; the record's "taker" is one of them
}

// Presence is what a side's fighters add up to.
type Presence struct {
	PA    int `json:"pa"`
	Power int `json:"power"`
}

// LeftOut is a fighter who does not count.
type LeftOut struct {
	Fighter int      `json:"fighter"` // position in the list, from 0
	Reasons []string `json:"reasons"`
	Why     string   `json:"why"`
}

// DecideControl answers {"rule": …, "fighters": […]} by a bundled rule, or by one of the packs' own. The sides are
// those that the fighters name, and the last "holder" if there is one.
func DecideControl(own []*Contest, question any, lang i18n.Lang) (Control, *i18n.Refusal) {
	in := NewInput(question, lang).Object("rule", "fighters", "holder", "version")
	in.Version(1)
	contests := append(append([]*Contest{}, bundledContests...), own...)
	var names, ids []string
	for _, contest := range contests {
		names = append(names, contest.ID)
	}
	contest := contests[max(0, in.Key("rule").Required().Choice(names...))]
	named := []Input{in.Key("holder")}
	for _, entry := range in.Key("fighters").List(MaxEntries) {
		named = append(named, entry.Key("side"))
	}
	for _, side := range named {
		if side.Missing() {
			continue
		}
		more := record.InsertSorted(append([]string{}, ids...), lower(side.Text()))
		if len(more) > MaxSides {
			side.Refuse(unknownValue, strings.Join(ids, ", "))
			break
		}
		ids = more
	}
	sides := make([]Side, len(ids))
	for i, id := range ids {
		sides[i] = Side{ID: id, Label: i18n.Text{EN: id}}
		if len(id) == 1 && 'a' <= id[0] && id[0] <= 'z' {
			sides[i].Label.EN = string(id[0] - 'a' + 'A')
		}
	}
	control := contest.decide(in, sides, nil, noSeat)
	return control, in.Refusal()
}
