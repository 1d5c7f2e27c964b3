package rules

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Action is something that a player does to a game. Paths are the names of the form's controls.
//
//	set, remove, trim    Path, with a Value; an entry of a list; a list, to the length Index
//	round                go to Round and Turn, which begins them if they are new
//	remove_round, same_holders
//	place                a fighter of Side on the objective Path, from its Troop if it has one
//	losses               the losses Path, from a Value with a number for each troop
//	note, reveal         the secret Path
//	draw, choose, veto   for Deck and Side
//	score_card, discard_card, take_back, reveal_card, redraw, put_back    the Card at Index of Deck
//	restore              Changes, to undo or redo
//	restart              from the game Value
//	follow               the act before, which handed over From and now hands over Value
//	tidy                 a record from elsewhere, or from an earlier version of the scenario
type Action struct {
	Do      string          `json:"do"`
	Path    string          `json:"path,omitempty"`
	Value   any             `json:"value,omitempty"`
	From    any             `json:"from,omitempty"`
	Side    string          `json:"side,omitempty"`
	Troop   string          `json:"troop,omitempty"`
	Deck    string          `json:"deck,omitempty"`
	Card    string          `json:"card,omitempty"`
	Seed    string          `json:"seed,omitempty"` // of the game's shuffle
	Index   int             `json:"index,omitempty"`
	Round   int             `json:"round,omitempty"`
	Turn    int             `json:"turn,omitempty"`
	Changes []record.Change `json:"changes,omitempty"`
}

// Applied is a game after an action.
type Applied struct {
	Game     any
	Back     []record.Change // what undoes the action; none when it changed nothing
	IsPlay   bool            // unlike looking at another round
	Unsigned bool            // it has undone a signature
}

var (
	unknownAction = i18n.Fault{Code: "unknown_action", FR: "Action inconnue.", EN: "Unknown action."}
	sideMustPlay  = i18n.Fault{Code: "side_needed", FR: "La partie ne se joue pas sans ce camp.", EN: "There is no game without this side."}
	cannotSignYet = i18n.Fault{Code: "no_result", FR: "Il n’y a pas encore de résultat à signer.", EN: "There is no result to sign yet."}
)

// edit is a game in the course of an action.
type edit struct {
	sheet   *Sheet
	game    any
	lang    i18n.Lang
	refusal *i18n.Refusal
}

func (e *edit) at(path string) any       { return record.At(e.game, path) }
func (e *edit) open() (*position, Input) { return e.sheet.open(e.game, e.lang) }

func (e *edit) put(path string, value any) {
	if value != nil || e.at(path) != nil {
		e.game = record.With(e.game, path, value)
	}
}

func (e *edit) refuse(f i18n.Fault, path string, values ...string) {
	if e.refusal == nil {
		e.refusal = f.Refuse(e.lang, path, values...)
	}
}

// Apply gives the game after an action, or the reason why it cannot be done. An entry that cannot be scored is not such a
// reason: it stays, for the player to correct.
func (s *Sheet) Apply(game any, a Action, lang i18n.Lang) (Applied, *i18n.Refusal) {
	e := &edit{sheet: s, game: game, lang: lang}
	e.do(a)
	if e.refusal != nil {
		return Applied{}, e.refusal
	}
	differs := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return !record.Equal(record.At(game, key), e.at(key)) })
	}
	applied := Applied{IsPlay: a.Do != "tidy" && (a.Do != "round" || differs("facts", "cards"))}
	if a.Do != "restore" && a.Do != "tidy" && a.Do != "restart" {
		// A signature is for the result as it stood.
		if e.at("signed") != nil && differs("facts", "cards", "first", "teams", "overrides", "names", "absent", "referee_note") {
			e.put("signed", nil)
			applied.Unsigned = true
		}
		if e.at("played") == false && a.Do != "follow" && !record.Equal(s.playOf(game), s.playOf(e.game)) {
			e.put("played", true)
		}
	}
	applied.Game, applied.Back = e.game, record.Between(e.game, game)
	return applied, nil
}

func (e *edit) do(a Action) {
	switch a.Do {
	case "set":
		e.set(a.Path, a.Value)
	case "remove":
		e.remove(a.Path)
	case "trim":
		e.trim(e.inRecord(a.Path), a.Index)
	case "round":
		e.goTo(a.Round, a.Turn)
	case "remove_round":
		e.removeRound()
	case "same_holders":
		e.sameHolders()
	case "place":
		e.place(a)
	case "losses":
		e.countLosses(a)
	case "note":
		e.noteSecret(a)
	case "reveal":
		e.revealSecret(a)
	case "draw":
		e.drawCards(a)
	case "choose":
		e.chooseCard(a)
	case "veto":
		e.vetoCard(a)
	case "score_card", "discard_card", "take_back", "reveal_card", "redraw", "put_back":
		e.playCard(a)
	case "restore":
		e.game = record.Changed(e.game, a.Changes)
	case "restart":
		e.game = record.With(a.Value, "scenario", e.at("scenario"))
	case "follow":
		e.follow(a.From, a.Value)
	case "tidy":
		e.tidy()
	default:
		e.refuse(unknownAction, "do")
	}
}

// inRecord gives where a control's entry is. A fact's control leaves out "facts".
func (e *edit) inRecord(name string) string {
	if id, _, _ := strings.Cut(name, "."); e.sheet.Fact(id) != nil {
		return "facts." + name
	}
	return name
}

// factAt gives the fact that a path of the record lies in, the path of its whole entry, and the keys below that.
func (e *edit) factAt(path string) (f *Fact, whole string, below []string) {
	keys, facts, at := strings.Split(path, "."), e.sheet.Facts, 1
	if deck := e.sheet.Deck(keys[min(1, len(keys)-1)]); keys[0] == "cards" && deck != nil && len(keys) > 4 {
		card := deck.Card(lower(record.Text(e.game, strings.Join(keys[:3], ".")+".card")))
		if card == nil {
			return nil, "", nil
		}
		facts, at = card.Facts, 4
	}
	if len(keys) <= at || keys[at-1] != "facts" {
		return nil, "", nil
	}
	return factNamed(facts, keys[at]), strings.Join(keys[:at+1], "."), keys[at+1:]
}

func (e *edit) set(name string, value any) {
	path := e.inRecord(name)
	keys := append(strings.Split(path, "."), "", "", "")
	if keys[0] == "absent" && value != nil || keys[0] == "facts" && e.at("secrets") != nil {
		if isLocked := slices.Contains(e.sheet.locked(e.open()), name); isLocked && keys[0] == "absent" {
			e.refuse(sideMustPlay, name)
		} else if isLocked {
			e.refuse(secretFact, name)
		}
	}
	switch before := e.at(path); keys[0] {
	case "round":
		if n := NewInput(value, e.lang).Whole(0, 0, MaxNumber); n > e.sheet.lastRound() {
			value = float64(e.sheet.lastRound())
		}
		e.put(path, value)
		e.pickUpDice()
	case "aids":
		e.setAid(keys, path, value)
	case "armies":
		e.put(path, value)
		if keys[2] == "text" || keys[2] == "" {
			e.followArmy(keys[1], record.Text(record.With(nil, path, before), "armies."+keys[1]+".text"))
		}
	case "overrides":
		e.put(path, value)
		e.markOverride(keys[1])
	case "signed":
		if state := e.sheet.Play(e.game, e.lang); value != nil && (state.Result == nil || state.Result.Outcome == outcomeUndecided) {
			e.refuse(cannotSignYet, name)
		}
		e.put(path, value)
	default:
		e.setEntry(path, value)
	}
}

// setAid starts a new roll when the question changes, or when a die is entered again.
func (e *edit) setAid(keys []string, path string, value any) {
	dice := "aids." + keys[1] + ".dice"
	if die := record.Index(keys[3]); keys[2] == "dice" && die >= 0 && e.at(path) != nil {
		e.trim(dice, die)
	} else if keys[2] == "facts" && !record.Equal(e.at(path), value) {
		e.put(dice, nil)
	}
	e.put(path, value)
}

func (e *edit) pickUpDice() {
	for _, aid := range e.sheet.Aids {
		e.put("aids."+aid.ID+".dice", nil)
	}
}

func (e *edit) markOverride(id string) {
	e.put("override_lines."+id, nil)
	for _, line := range e.sheet.Lines {
		if line.ID == id && e.at("overrides."+id) != nil {
			e.put("override_lines."+id, line.Mark)
		}
	}
}

func (e *edit) remove(name string) {
	at := strings.LastIndexByte(name, '.')
	list := name[:max(at, 0)]
	path := e.inRecord(list)
	rest := record.At(record.Removed(e.game, path, record.Index(name[at+1:])), path)
	if rest == nil && strings.HasSuffix(list, ".fighters") && e.sheet.Contest != nil && e.sheet.Contest.Remember {
		rest = []any{} // with nobody there, the rule still has its say
	}
	e.set(list, rest)
}

// trim cuts a list, or each side's list, to a length.
func (e *edit) trim(path string, length int) {
	for _, side := range record.Keys(e.game, path) {
		e.trim(path+"."+side, length)
	}
	if list := record.List(e.game, path); length <= 0 && list != nil {
		e.put(path, nil)
	} else if len(list) > max(length, 0) {
		e.put(path, list[:length])
	}
}

// follow writes only what a correction of the act before changes, so that the rest stays as it was played.
func (e *edit) follow(before, now any) {
	for _, part := range []string{"facts", "names"} {
		for _, key := range append(record.Keys(before, part), record.Keys(now, part)...) {
			if path := part + "." + key; !record.Equal(record.At(before, path), record.At(now, path)) {
				e.put(path, record.At(now, path))
			}
		}
	}
}

// tidy ties each override to its line, wherever an edit of the scenario has put it, and seals the secret cards.
func (e *edit) tidy() {
	p, in := e.open()
	if moved := p.scorer.movedOverrides(in); moved != nil {
		e.put("overrides", nil)
		e.put("override_lines", nil)
		for i, id := range in.Key("overrides").Keys() {
			e.put("overrides."+moved[i].ID, in.Key("overrides").Key(id).value)
			e.markOverride(moved[i].ID)
		}
	}
	for _, held := range p.cards {
		if held.deck.Secret && held.scored == 0 && held.in.Key("revealed").Missing() {
			e.put(held.in.path+".revealed", false)
		}
	}
}
