package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

const maxCut = 64

// Cut sends the best players to an elimination after some rounds. Its Size is 0 when there is none.
type Cut struct{ After, Size int }

// Stage is one round of the cut.
type Stage struct {
	Round   int
	Name    string
	Matches []Match
}

// Match is a place in the bracket. A player is "" while it is not known, or when the other goes through unopposed.
type Match struct {
	Players [2]string
	Seeds   [2]int // from 1
	Scores  [2]string
	Winner  string
}

var (
	cutWaits   = i18n.Fault{Code: "cut_waits", FR: "La phase finale attend tous les résultats de la ronde {0}.", EN: "The cut is waiting for every result of round {0}."}
	stageNames = map[int]i18n.Text{1: {FR: "Finale", EN: "Final"}, 2: {FR: "Demi-finales", EN: "Semi-finals"}, 4: {FR: "Quarts de finale", EN: "Quarter-finals"}}
	lastSome   = i18n.Text{FR: "Tableau de {0}", EN: "Last {0}"}
)

// pending stands for the winner of a match that is not played yet.
const pending = -2

// bracket follows the cut as far as its results go.
type bracket struct {
	seeds  []int   // players, best first
	stages [][]int // those who reach each stage, in the bracket's order; the last holds the champion
}

// seedsOf takes the seeds that the cut was paired on, which a later correction must not move, or else the standings.
func (e *Event) seedsOf(before func(rounds int) Standings) (seeds []int) {
	for _, id := range e.rounds[e.cut.After].in.Key("seeds").Apart().List(maxCut) {
		if p := e.find(id.Text()); p != none && !slices.Contains(seeds, p) {
			seeds = append(seeds, p)
		}
	}
	if seeds != nil && e.rounds[e.cut.After].isPaired() {
		return seeds
	}
	seeds = nil
	for _, s := range e.seekers(e.cut.After+1, before(e.cut.After)) {
		seeds = append(seeds, s.player)
	}
	return seeds[:min(len(seeds), e.cut.Size)]
}

// bracketOf gives nil unless the cut begins within some rounds.
func (e *Event) bracketOf(rounds int, games []Game) *bracket {
	if e.cut.Size == 0 || rounds <= e.cut.After {
		return nil
	}
	b := &bracket{seeds: e.seedsOf(e.swissAfter)}
	order := []int{0}
	for len(order) < len(b.seeds) { // each seed meets the lowest that is left, so the first two can meet only in the final
		var wider []int
		for _, seed := range order {
			wider = append(wider, seed, 2*len(order)-1-seed)
		}
		order = wider
	}
	stage := make([]int, len(order))
	for i, seed := range order {
		stage[i] = none
		if seed < len(b.seeds) {
			stage[i] = b.seeds[seed]
		}
	}
	for round := e.cut.After + 1; len(stage) > 1; round++ {
		b.stages = append(b.stages, stage)
		next := make([]int, len(stage)/2)
		for i := range next {
			next[i] = e.goesOn(b.bySeed(stage[2*i], stage[2*i+1]), round, games)
		}
		stage = next
	}
	b.stages = append(b.stages, stage)
	return b
}

func (b *bracket) bySeed(first, second int) [2]int {
	if first == none || second >= 0 && first >= 0 && slices.Index(b.seeds, second) < slices.Index(b.seeds, first) {
		return [2]int{second, first}
	}
	return [2]int{first, second}
}

func (e *Event) matchOf(pair [2]int, round int, games []Game) *Game {
	for i, g := range games {
		if g.Round == round && pairOf([2]int{e.find(g.Players[0]), e.find(g.Players[1])}) == pairOf(pair) {
			return &games[i]
		}
	}
	return nil
}

// goesOn gives who comes out of a match, whose better seed is first. That one also goes on from a draw.
func (e *Event) goesOn(pair [2]int, round int, games []Game) int {
	switch g := e.matchOf(pair, round, games); {
	case pair[0] == pending || pair[1] == pending:
		return pending
	case pair[1] == none:
		return pair[0]
	case g != nil && g.Winner != "":
		return e.find(g.Winner)
	case g != nil && (g.Status == StatusPlaying || g.Status == StatusRefused):
		return pending
	case g != nil || !e.players[pair[1]].playsIn(round):
		return pair[0]
	case !e.players[pair[0]].playsIn(round):
		return pair[1]
	}
	return pending
}

// depth gives how many stages a player has reached: 0 outside the cut.
func (b *bracket) depth(player int) (stages int) {
	for _, stage := range b.stages {
		if slices.Contains(stage, player) {
			stages++
		}
	}
	return stages
}

// playing gives those whom the cut takes in a round, or nil once it is over.
func (e *Event) playing(b *bracket, round int) []int {
	if b == nil || round <= e.cut.After || round-e.cut.After >= len(b.stages) {
		return nil
	}
	return b.stages[round-e.cut.After-1]
}

func (e *Event) stagesOf(b *bracket, games []Game) (stages []Stage) {
	for round := e.cut.After + 1; e.playing(b, round) != nil; round++ {
		players := e.playing(b, round)
		stage := Stage{Round: round, Name: cmp.Or(stageNames[len(players)/2], lastSome).Fill(e.lang, strconv.Itoa(len(players)))}
		for i := 0; i < len(players); i += 2 {
			var match Match
			g := e.matchOf([2]int(players[i:]), round, games)
			for side, p := range players[i : i+2] {
				if p < 0 {
					continue
				}
				match.Players[side], match.Seeds[side] = e.players[p].id, slices.Index(b.seeds, p)+1
				if g != nil && g.totals != nil {
					match.Scores[side] = e.lang.Number(g.Headline[slices.Index(g.Players[:], e.players[p].id)])
				}
			}
			if winner := b.stages[round-e.cut.After][i/2]; winner >= 0 {
				match.Winner = e.players[winner].id
			}
			stage.Matches = append(stage.Matches, match)
		}
		stages = append(stages, stage)
	}
	return stages
}
