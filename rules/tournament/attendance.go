package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/fold"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Who is there, and from when.

var (
	hasPlayed = i18n.Fault{Code: "has_played", FR: "{0} figure déjà dans le tournoi. Déclarez plutôt son abandon.", EN: "{0} has already taken part. Drop them instead."}

	fromRound  = i18n.Text{FR: "dès la ronde {0}", EN: "from round {0}"}
	untilRound = i18n.Text{FR: "jusqu’à la ronde {0}", EN: "until round {0}"}
	missedText = i18n.Text{FR: "rondes manquées\u00a0: {0}", EN: "rounds missed: {0}"}
	notPlaying = i18n.Text{FR: "ne joue pas", EN: "not playing"}
)

// openRound gives the first round that an arrival or a departure can still change.
func (e *Event) openRound() int {
	last := e.lastPaired()
	if last == 0 || e.rounds[last-1].isStarted() {
		return last + 1
	}
	return last
}

func (s SignIn) members() record.Object {
	return record.Object{"name": s.Name, "first_name": s.First, "last_name": s.Last, "partner": s.Partner, "club": s.Club, "army": s.Army}
}

func (d *edit) signIn(entries []SignIn) {
	number := len(d.players)
	for i, entry := range entries {
		if strings.TrimSpace(entry.Name) == "" {
			d.refuse(isNeeded, "name")
		}
		for number++; d.find("p"+strconv.Itoa(number)) != none; {
			number++
		}
		path := record.Item("players", len(d.players)+i) + "."
		d.put(path+"id", "p"+strconv.Itoa(number))
		d.putAll(path, entry.members())
		if from := d.openRound(); from > 1 {
			d.put(path+"from", float64(from))
		}
		if len(d.players)+i >= maxPlayers { // reading the file says so
			return
		}
	}
}

// Lookalikes gives, for each newcomer, the name that is already there and looks like theirs, or "".
func (e *Event) Lookalikes(newcomers []SignIn) []string {
	seen, twins := map[string]string{}, make([]string, len(newcomers))
	for _, p := range e.players {
		seen[fold.Name(p.name)] = p.name
	}
	for i, newcomer := range newcomers {
		twins[i] = seen[fold.Name(newcomer.shown())]
		seen[fold.Name(newcomer.shown())] = cmp.Or(twins[i], newcomer.shown())
	}
	return twins
}

func (e *Event) hasTakenPart(p int) bool {
	return slices.ContainsFunc(e.rounds, func(r round) bool { return r.gameOf(p) != nil || slices.Contains(r.byes, p) }) ||
		slices.ContainsFunc(e.adjustments, func(a adjustment) bool { return a.player == p }) ||
		slices.ContainsFunc(e.prizes, func(prize Prize) bool { return prize.Player == e.players[p].id })
}

func (d *edit) changePlayer(a Action) {
	p := d.find(a.Player)
	if p == none {
		d.refuse(changedSince, "")
		return
	}
	path := record.Item("players", p) + "."
	switch a.Do {
	case "drop":
		d.put(path+"until", float64(d.openRound()-1))
	case "come_back":
		d.bringBack(p, d.openRound())
	case "remove_player":
		if d.hasTakenPart(p) {
			d.refuse(hasPlayed, "", d.players[p].name)
		}
		d.now = record.Removed(d.now, "players", p)
	default:
		if name, isChanged := record.Members(a.Value, "")["name"]; isChanged && name == "" {
			d.refuse(isNeeded, "name")
		} else if isChanged {
			d.putAll(path, record.Object{"first_name": nil, "last_name": nil})
		}
		d.putAll(path, a.Value)
	}
}

func (d *edit) bringBack(index, round int) {
	p, path := d.players[index], record.Item("players", index)+"."
	var away any
	for earlier := p.from; earlier < round; earlier++ {
		if !p.playsIn(earlier) {
			away = record.Added(away, "", float64(earlier))
		}
	}
	d.put(path+"until", nil)
	d.put(path+"away", away)
	if p.from > round {
		d.put(path+"from", float64(round))
	}
}

func (e *Event) presenceOf(p player) string {
	var parts, missed []string
	if p.from > 1 {
		parts = append(parts, fromRound.Fill(e.lang, strconv.Itoa(p.from)))
	}
	for _, round := range p.away {
		missed = append(missed, strconv.Itoa(round))
	}
	if missed != nil {
		parts = append(parts, missedText.Fill(e.lang, strings.Join(missed, ", ")))
	}
	if p.until < p.from {
		parts = append(parts, notPlaying.In(e.lang))
	} else if p.until <= maxRounds {
		parts = append(parts, untilRound.Fill(e.lang, strconv.Itoa(p.until)))
	}
	return strings.Join(parts, " · ")
}
