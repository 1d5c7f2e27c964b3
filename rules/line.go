package rules

import (
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	bothDid     = i18n.Text{FR: "Plus d’un camp remplit la condition\u00a0: personne ne marque.", EN: "More than one side meets the condition, so nobody scores."}
	exception   = i18n.Text{FR: "L’exception s’applique.", EN: "The exception applies."}
	replaced    = i18n.Text{FR: "Remplacé par «\u00a0{0}\u00a0».", EN: "Replaced by “{0}”."}
	lineCapped  = i18n.Text{FR: "Plafonné à {0}.", EN: "Capped at {0}."}
	roundCapped = i18n.Text{FR: "Plafonné à {0} par tour.", EN: "Capped at {0} a round."}
	refereeSays = i18n.Text{FR: "Décision de l’arbitre\u00a0; la feuille donne {0}.", EN: "Referee’s decision; the sheet gives {0}."}
	inRound     = i18n.Text{FR: "Tour {0}\u00a0: {1}", EN: "Round {0}: {1}"}
	inNoRound   = i18n.Text{FR: "À aucun tour.", EN: "In no round."}
)

// The Status of an award.
const (
	awardWon        = "won"
	awardDenied     = "denied"
	awardCapped     = "capped"
	awardOverridden = "overridden"
)

func statusOf(points int) string {
	if points == 0 {
		return awardDenied
	}
	return awardWon
}

func (a *Award) deny(why string) { a.Points, a.rounds, a.Status, a.Why = 0, nil, awardDenied, why }

// pointsIn gives the points of a round or, with 0, of the game.
func (a Award) pointsIn(round int) int {
	if round == 0 {
		return a.Points
	}
	return a.rounds[round-1]
}

func (sc *scorer) canWin(line *Line, side seat) bool {
	return sc.isPresent(side) && (line.Side == "" || line.Side == sc.sides[side].ID)
}

// award gives what a line pays a side in the end, once other sides, other lines and the referee have had their say.
func (sc *scorer) award(line *Line, side seat) Award {
	award := sc.earned(line, side)
	if line.EachRound {
		sc.settleRounds(line, side, &award)
	} else if why := sc.loses(line, view{side: side}); why != "" {
		award.deny(why)
	}
	if points, overridden := sc.overrides[lineAndSide{line, side}]; overridden {
		award.Why = refereeSays.Fill(sc.lang, strconv.Itoa(award.Points))
		award.Points, award.rounds, award.Status = points, nil, awardOverridden
	}
	return award
}

func (sc *scorer) settleRounds(line *Line, side seat, award *Award) {
	award.Points, award.rounds = 0, slices.Clone(award.rounds)
	told := ""
	for i, points := range award.rounds {
		said := strconv.Itoa(points) + "."
		if why := sc.loses(line, view{side: side, round: i + 1}); why != "" {
			award.rounds[i], said = 0, why
		}
		if points != 0 {
			told = sentences(told, inRound.Fill(sc.lang, strconv.Itoa(i+1), said))
		}
		award.Points += award.rounds[i]
	}
	if told == "" {
		told = inNoRound.In(sc.lang)
	}
	award.Why = sentences(told, award.Why)
	if award.Status != awardCapped || award.Points == 0 {
		award.Status = statusOf(award.Points)
	}
	sc.capLine(line, view{side: side, card: line.card}, award)
}

// loses says why a side does not keep what it earned on a line, or gives "".
func (sc *scorer) loses(line *Line, from view) string {
	if sc.earned(line, from.side).pointsIn(from.round) == 0 {
		return ""
	}
	if sc.uncontested(line, from) == 0 {
		return bothDid.In(sc.lang)
	}
	var best *Line
	for _, other := range sc.lines {
		if line.Tier == "" || other.Tier != line.Tier || other.EachRound != line.EachRound || !sc.canWin(other, from.side) {
			continue
		}
		if points := sc.uncontested(other, from); points != 0 && (best == nil || points > sc.uncontested(best, from)) {
			best = other
		}
	}
	if best != nil && best != line {
		return replaced.Fill(sc.lang, best.Text.In(sc.lang))
	}
	return ""
}

func (sc *scorer) uncontested(line *Line, from view) int {
	if line.NobodyIfBoth {
		for _, rival := range sc.rivals(from.side) {
			if sc.canWin(line, rival) && sc.earned(line, rival).pointsIn(from.round) != 0 {
				return 0
			}
		}
	}
	return sc.earned(line, from.side).pointsIn(from.round)
}

// earned works a line out for one side alone.
func (sc *scorer) earned(line *Line, side seat) Award {
	award, done := sc.earnings[lineAndSide{line, side}]
	if done {
		return award
	}
	award = Award{Line: line.ID, Track: line.Track, Side: sc.sides[side].ID, Text: line.Text.In(sc.lang)}
	if line.card != nil {
		award.Card = line.card.name()
	}
	switch {
	case line.EachRound:
		sc.earnByRound(line, side, &award)
	case line.card != nil && line.card.deck.Hand > 0:
		sc.earnFromHand(line, side, &award)
	default:
		sc.earnOnce(line, view{side: side, card: line.card}, &award)
	}
	sc.earnings[lineAndSide{line, side}] = award
	return award
}

func (sc *scorer) earnByRound(line *Line, side seat, award *Award) {
	award.rounds = make([]int, sc.played)
	for i := range award.rounds {
		from := view{side: side, round: i + 1, card: line.card}
		if line.EachTurn {
			from.turn = sc.turnOf(side, from.round)
		}
		if from.turn > sc.turnsIn(from.round) {
			continue
		}
		if line.When != nil && !sc.holds(line.When, from) || line.Unless != nil && sc.holds(line.Unless, from) {
			continue
		}
		award.rounds[i] = int(exact(sc.eval(line.Points, from).n * sc.eval(line.Per, from).n))
		if line.MaxPerRound == nil {
			continue
		}
		if limit := int(sc.eval(line.MaxPerRound, from).n); award.rounds[i] > limit {
			award.rounds[i], award.Status, award.Why = limit, awardCapped, roundCapped.Fill(sc.lang, strconv.Itoa(limit))
		}
	}
}

// earnFromHand pays a card in the round in which it is scored, as things stood in its owner's turn.
func (sc *scorer) earnFromHand(line *Line, side seat, award *Award) {
	from := view{side: side, round: line.card.scored, card: line.card}
	if line.card.side != noSeat {
		from.turn = sc.turnOf(side, from.round)
	}
	sc.earnOnce(line, from, award)
	award.rounds = make([]int, sc.played)
	award.rounds[from.round-1] = award.Points
	award.Why = inRound.Fill(sc.lang, strconv.Itoa(from.round), award.Why)
}

func (sc *scorer) earnOnce(line *Line, from view, award *Award) {
	if line.When != nil && !sc.holds(line.When, from) {
		award.deny(sc.explain(from, line.When))
		return
	}
	if line.Unless != nil && sc.holds(line.Unless, from) {
		award.deny(sentences(exception.In(sc.lang), sc.explain(from, line.Unless)))
		return
	}
	points, times := sc.eval(line.Points, from).n, value{n: 1}
	if line.Per != nil {
		times = sc.eval(line.Per, from)
		award.Why = sc.lang.Number(times.sum()) + " × " + sc.lang.Number(points) + "."
	}
	award.Why = sentences(award.Why, sc.explain(from, line.When, line.Per, line.Points))
	award.Points = int(exact(points * times.n))
	for _, n := range times.list {
		award.rounds = append(award.rounds, int(exact(points*n)))
		award.Points += award.rounds[len(award.rounds)-1]
	}
	award.Status = statusOf(award.Points)
	if line.MaxPerRound != nil {
		limit, total := int(sc.eval(line.MaxPerRound, from).n), 0
		if times.list == nil {
			total = min(award.Points, limit)
		}
		for i := range award.rounds {
			award.rounds[i] = min(award.rounds[i], limit)
			total += award.rounds[i]
		}
		award.cutTo(total, roundCapped.Fill(sc.lang, strconv.Itoa(limit)))
	}
	sc.capLine(line, from, award)
}

func (sc *scorer) capLine(line *Line, from view, award *Award) {
	if line.Max != nil {
		limit := int(sc.eval(line.Max, from).n)
		payUpTo(award.rounds, limit)
		award.cutTo(limit, lineCapped.Fill(sc.lang, strconv.Itoa(limit)))
	}
}

func (a *Award) cutTo(points int, why string) {
	if points < a.Points {
		a.Points, a.Status, a.Why = points, awardCapped, sentences(a.Why, why)
	}
}
