package tournament

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Action is something that the organiser does to an event.
//
//	sign_in                  Entries
//	edit_player              Player, with the members of Value
//	remove_player, drop, come_back    Player
//	settings                 the members of Value
//	round                    Round, or the one after the last, with the members of Value
//	remove_round, pair, pair_again    Round
//	swap                     Player and Other in Round
//	move                     Table of Round, To another
//	late_game                Player, against the one who has the bye in Round
//	result                   Value for Table of Round, in place of Seen, with a Reason; Reversed changes sides first
//	add, lift                Value in List, which is penalties, awards or prizes
//	restore                  Changes, to undo or redo
type Action struct {
	Do       string          `json:"do"`
	Player   string          `json:"player,omitempty"`
	Other    string          `json:"other,omitempty"`
	Round    int             `json:"round,omitempty"`
	Table    int             `json:"table,omitempty"`
	To       any             `json:"to,omitempty"`
	List     string          `json:"list,omitempty"`
	Reason   string          `json:"reason,omitempty"`
	Reversed bool            `json:"reversed,omitempty"`
	Value    any             `json:"value,omitempty"`
	Seen     any             `json:"seen,omitempty"`
	Entries  []SignIn        `json:"entries,omitempty"`
	Changes  []record.Change `json:"changes,omitempty"`
}

// Applied is an event after an action.
type Applied struct {
	Event   any
	Back    []record.Change // what undoes the action; none when it changed nothing
	Remarks []string
	Desk    Desk
}

var (
	unknownAction = i18n.Fault{Code: "unknown_action", FR: "Action inconnue.", EN: "Unknown action."}
	changedSince  = i18n.Fault{Code: "changed", FR: "Ceci vient de changer, sans doute dans un autre onglet. Vérifiez, puis recommencez.", EN: "This has just changed, probably in another tab. Check, then try again."}
	isNeeded      = i18n.Fault{Code: "missing", FR: "Cette valeur est obligatoire.", EN: "This value is required."}
	cutHasBegun   = i18n.Fault{Code: "cut_begun", FR: "La phase finale est appariée\u00a0: elle ne change plus.", EN: "The cut is paired, so it cannot change."}
	cutIsPast     = i18n.Fault{Code: "cut_past", FR: "La ronde {0} est déjà appariée\u00a0: la phase finale doit venir après.", EN: "Round {0} is already paired, so the cut must come later."}
)

// edit is an event in the course of an action. The Event is that from before it.
type edit struct {
	*Event
	now     any
	said    []string
	refusal *i18n.Refusal
}

// blankless takes an empty field as a missing key.
func blankless(value any) any {
	if text, isText := value.(string); isText && text == "" {
		return nil
	}
	return value
}

func (d *edit) put(path string, value any) {
	if value = blankless(value); value != nil || record.At(d.now, path) != nil {
		d.now = record.With(d.now, path, value)
	}
}

func (d *edit) putAll(path string, members any) {
	for _, key := range record.Keys(members, "") {
		d.put(path+key, record.At(members, key))
	}
}

func (d *edit) refuse(f i18n.Fault, path string, values ...string) {
	d.pass(f.Refuse(d.lang, path, values...))
}

func (d *edit) pass(refusal *i18n.Refusal) {
	if d.refusal == nil {
		d.refusal = refusal
	}
}

// reread gives the event as the action has left it so far, or nil.
func (d *edit) reread() *Event {
	now, refusal := Read(d.now, d.sheets, d.lang)
	d.pass(refusal)
	return now
}

// Apply gives the event after an action, or the reason why it cannot be done. The file's keys must be in lower case.
func (e *Event) Apply(a Action) (Applied, *i18n.Refusal) {
	d := &edit{Event: e, now: e.upgraded()}
	upgraded := d.now
	if a.Do == "restore" {
		d.now = record.Changed(e.file, a.Changes)
	} else if d.do(a); record.Equal(d.now, upgraded) {
		d.now = e.file
	}
	after := d.reread()
	if d.refusal != nil {
		return Applied{}, d.refusal
	}
	applied := Applied{Event: d.now, Back: record.Between(d.now, e.file), Remarks: d.said, Desk: after.Desk()}
	for _, g := range applied.Desk.Games {
		if g.Refusal != nil && a.Do != "restore" && !e.wasRefused(g) {
			return Applied{}, g.Refusal
		}
	}
	return applied, nil
}

func (e *Event) wasRefused(g Game) bool {
	if g.Round > len(e.rounds) || e.rounds[g.Round-1].at(g.Table) == nil {
		return false
	}
	before := e.judge(g.Round, *e.rounds[g.Round-1].at(g.Table)).Refusal
	return before != nil && before.Error() == g.Refusal.Error()
}

func (d *edit) do(a Action) {
	switch a.Do {
	case "sign_in":
		d.signIn(a.Entries)
	case "edit_player", "remove_player", "drop", "come_back":
		d.changePlayer(a)
	case "settings":
		d.changeSettings(a.Value)
	case "round":
		d.planRound(a.Round, a.Value)
	case "add":
		d.add(a.List, a.Value)
	case "lift":
		at := slices.IndexFunc(record.List(d.now, a.List), func(entry any) bool { return record.Equal(entry, a.Value) })
		if at < 0 {
			d.refuse(changedSince, "")
		}
		d.now = record.Removed(d.now, a.List, at)
	case "remove_round", "pair", "pair_again", "swap", "move", "late_game", "result":
		if a.Round < 1 || a.Round > len(d.rounds) {
			d.refuse(changedSince, "")
			return
		}
		d.changeRound(d.rounds[a.Round-1], a)
	default:
		d.refuse(unknownAction, "do")
	}
}

func (d *edit) add(list string, entry any) {
	if list != "prizes" && record.Text(entry, "reason") == "" {
		d.refuse(isNeeded, "reason")
	}
	if !slices.Contains([]string{"penalties", "awards", "prizes"}, list) {
		d.refuse(unknownAction, "list")
	}
	d.now = record.Added(d.now, list, entry)
}

// changeSettings takes only those that the organiser changed, so that it undoes nothing that another tab did meanwhile.
func (d *edit) changeSettings(changed any) {
	d.putAll("", changed)
	in := rules.NewInput(changed, d.lang)
	in.Key("minutes").Whole(0, 1, maxMinutes)
	d.pass(in.Refusal())
	after := d.reread()
	switch paired := d.lastPaired(); {
	case after == nil || after.cut == d.cut:
	case d.cut.Size > 0 && paired > d.cut.After:
		d.refuse(cutHasBegun, "cut.size")
	case after.cut.Size > 0 && paired > after.cut.After:
		d.refuse(cutIsPast, "cut.after", strconv.Itoa(paired))
	case after.cut.Size > 0:
		d.addRoundsFor(after.cut)
	}
}

// addRoundsFor plans as many rounds as it takes to reach the final, each like the last.
func (d *edit) addRoundsFor(cut Cut) {
	last := record.Object{}
	for _, key := range []string{"scenario", "army"} {
		if value := record.At(d.now, record.Item("rounds", max(len(d.rounds)-1, 0))+"."+key); value != nil {
			last[key] = value
		}
	}
	for len(record.List(d.now, "rounds")) < cut.After+bits.Len(uint(cut.Size-1)) {
		d.now = record.Added(d.now, "rounds", last)
	}
}

// lastPaired gives the last round that is paired, from 1, or 0.
func (e *Event) lastPaired() (last int) {
	for i, r := range e.rounds {
		if r.isPaired() {
			last = i + 1
		}
	}
	return last
}
