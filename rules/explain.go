package rules

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

var (
	beforeRound  = i18n.Text{FR: "{0} avant ce tour\u00a0: {1}.", EN: "{0} before this round: {1}."}
	cardInPlay   = i18n.Text{FR: "«\u00a0{0}\u00a0» en jeu\u00a0: {1}.", EN: "“{0}” in play: {1}."}
	labelled     = i18n.Text{FR: "{0}\u00a0: {1}", EN: "{0}: {1}"}
	against      = i18n.Text{FR: "{0} contre {1}.", EN: "{0} against {1}."}
	tiedAt       = i18n.Text{FR: "Égalité à {0}\u00a0: personne ne marque.", EN: "Tied at {0}, so nobody scores."}
	firstIn      = i18n.Text{FR: "Le premier, au tour {0}.", EN: "First, in round {0}."}
	beatenIn     = i18n.Text{FR: "{0} l’a fait en premier, au tour {1}.", EN: "{0} did it first, in round {1}."}
	sameRound    = i18n.Text{FR: "Dans le même tour ({0})\u00a0: personne ne marque.", EN: "In the same round ({0}), so nobody scores."}
	notYetDone   = i18n.Text{FR: "Personne ne l’a fait.", EN: "Nobody did it."}
	ofSide       = i18n.Text{FR: "{0} ({1})", EN: "{0} ({1})"}
	alwaysGiven  = i18n.Text{FR: "Toujours acquis.", EN: "Always awarded."}
	roundByRound = i18n.Text{FR: "Tour par tour\u00a0: {0}.", EN: "Round by round: {0}."}
)

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }

// explain says what formulas rest on for a side: the standing in a contest, or else the facts that they read.
func (p *position) explain(from view, formulas ...*Expr) string {
	if p.terse {
		return ""
	}
	r := reading{position: p, seen: map[question]value{}}
	for _, e := range formulas {
		if e != nil {
			r.collect(e, from)
		}
	}
	if len(r.found) == 0 {
		return alwaysGiven.In(p.lang)
	}
	return strings.Join(r.found, " ")
}

type reading struct {
	*position
	seen  map[question]value // as a set: a second type of map would weigh on the calculator
	found []string
}

func (r *reading) say(sentence string) {
	if sentence != "" && !slices.Contains(r.found, sentence) {
		r.found = append(r.found, sentence)
	}
}

func (r *reading) collect(e *Expr, from view) {
	if _, seen := r.seen[question{e, from}]; seen {
		return
	}
	r.seen[question{e, from}] = value{}
	switch {
	case e.Op == "fact":
		r.quote(e.Name, from, -1)
	case e.Op == "track":
		label := ofSide.Fill(r.lang, r.scorer.sheet.track(e.Name).Label.In(r.lang), r.name(from.side))
		r.say(labelled.Fill(r.lang, label, r.lang.Number(r.eval(e, from).n)) + ".")
	case e.Op == "so_far":
		label := ofSide.Fill(r.lang, r.scorer.sheet.track(e.Name).Label.In(r.lang), r.name(from.side))
		r.say(beforeRound.Fill(r.lang, label, r.lang.Number(r.eval(e, from).n)))
	case e.Op == "in_play":
		_, card := r.scorer.sheet.CardNamed(e.Name)
		r.say(cardInPlay.Fill(r.lang, card.Label.In(r.lang), r.describe(&Fact{Kind: KindFlag}, r.eval(e, from))))
	case e.Op == "value":
		r.collect(r.scope.Values[e.Name], from)
	case e.Op == "as" || e.Op == "in_round":
		r.collect(e.Args[1], r.shifted(e, from))
	case e.Op == "by_round":
		r.say(roundByRound.Fill(r.lang, r.describe(&Fact{Kind: Kind(e.Name)}, r.eval(e, from))))
	case e.Op == "item" && e.Args[0].Op == "fact" && r.eval(e, from).list == nil && !r.overRounds(e.Args[0], from):
		r.quote(e.Args[0].Name, from, int(r.eval(e.Args[1], from).n)-1)
	case e.Op == "first":
		r.race(e, from)
	case (e.Op == "most" || e.Op == "fewest") && r.eval(e, from).list == nil:
		r.standing(e, from)
	case isAcrossSides(e.Op):
		for _, side := range r.present {
			if e.Op != "team" || r.allied(side, from.side) {
				r.collect(e.Args[0], from.as(side))
			}
		}
	default:
		for _, arg := range e.Args {
			r.collect(arg, from)
		}
	}
}

func (r *reading) overRounds(fact *Expr, from view) bool {
	f, _ := r.factFor(fact.Name, from)
	return f.PerRound && from.round == 0
}

// quote gives one entry of a fact, or all of it when item is negative.
func (r *reading) quote(id string, from view, item int) {
	f, from := r.factFor(id, from)
	label, v := f.Label.In(r.lang), r.valueOf(f, from)
	if item >= 0 {
		label, v = f.ItemName(item, r.lang), value{n: v.at(item)}
	}
	if f.Each {
		label = ofSide.Fill(r.lang, label, r.name(from.side))
	}
	r.say(labelled.Fill(r.lang, label, r.describe(f, v)) + ".")
	r.say(r.remarks(f.ID))
}

// remarks gives what the control rule noticed about the fighters of a fact or, with "", of any.
func (p *position) remarks(id string) (said string) {
	var paths []string
	for path, control := range p.controls {
		if len(control.Remarks) > 0 {
			paths = record.InsertSorted(paths, path)
		}
	}
	for _, path := range paths {
		keys := strings.Split(path, ".")
		f := p.scope.Fact(keys[0])
		if f == nil || id != "" && id != f.ID {
			continue
		}
		label := f.Label.In(p.lang)
		if f.Count > 0 {
			label = f.ItemName(record.Index(keys[1+f.momentKeys()]), p.lang)
		}
		said = sentences(said, label+" — "+strings.Join(p.controls[path].Remarks, " "))
	}
	return said
}

func (r *reading) standing(e *Expr, from view) {
	var rivals []float64
	for _, v := range r.evalFor(r.rivals(from.side), e.Args[0], from) {
		rivals = append(rivals, exact(v.n))
	}
	mine, rival := exact(r.eval(e.Args[0], from).n), summarise("highest", value{list: rivals})
	if e.Op == "fewest" {
		rival = summarise("lowest", value{list: rivals})
	}
	if mine == rival {
		r.say(tiedAt.Fill(r.lang, r.lang.Number(mine)))
	} else {
		r.say(against.Fill(r.lang, r.lang.Number(mine), r.lang.Number(rival)))
	}
}

func (r *reading) race(e *Expr, from view) {
	switch first, round := r.firstSide(e.Args[0], from); {
	case round == 0:
		r.say(notYetDone.In(r.lang))
	case first == noSeat:
		r.say(sameRound.Fill(r.lang, r.lang.Number(round)))
	case r.allied(first, from.side):
		r.say(firstIn.Fill(r.lang, r.lang.Number(round)))
	default:
		r.say(beatenIn.Fill(r.lang, r.name(first), r.lang.Number(round)))
	}
}
