//go:build !wasm

package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/tournament"
)

type reader struct {
	event   *tournament.Event
	desk    tournament.Desk
	players map[string]tournament.Entrant
	lang    i18n.Lang
}

// Read scores an event file. Its remarks name the keys that have no effect, and the totals that its scenarios disagree with.
func Read(file any, sheets func(string) *rules.Sheet, lang i18n.Lang) (_ *Event, remarks []string, _ *i18n.Refusal) {
	event, refusal := tournament.Read(file, sheets, lang)
	if refusal != nil {
		return nil, nil, refusal
	}
	r := reader{event, event.Desk(), map[string]tournament.Entrant{}, lang}
	if refusal := r.desk.Refusal(); refusal != nil {
		return nil, nil, refusal
	}
	for _, player := range r.desk.Players {
		r.players[player.ID] = player
	}
	e := &Event{Date: r.desk.Date, Standings: r.rows(), Bracket: r.bracket()}
	for _, column := range r.desk.Columns {
		e.Columns = append(e.Columns, column.Label)
	}
	for i, state := range r.desk.Rounds {
		round := r.round(i+1, sheets(state.Scenario), state)
		if state.IsPaired {
			e.Rounds = append(e.Rounds, round)
		}
		e.Unfinished = e.Unfinished || !state.IsPaired || slices.ContainsFunc(round.Games, func(g Game) bool { return g.Status == tournament.StatusPlaying })
	}
	lists := map[string]*[]Penalty{tournament.GainPenalty: &e.Penalties, tournament.GainAward: &e.Awards}
	for _, gain := range r.desk.Gains {
		for i, points := range gain.Figures {
			if list := lists[gain.Kind]; list != nil && points != 0 {
				*list = append(*list, Penalty{r.name(gain.Player), e.Columns[i], gain.Reason, points})
			}
		}
	}
	for _, prize := range r.desk.Prizes {
		e.Prizes = append(e.Prizes, tournament.Prize{Name: prize.Name, Player: r.name(prize.Player)})
	}
	return e, r.desk.Remarks, nil
}

func (r reader) name(id string) string { return r.players[id].Shown }

func (r reader) rows() (rows []Standing) {
	for _, row := range r.desk.Rows {
		player := r.players[row.Player]
		tookPart := slices.ContainsFunc(r.desk.Gains, func(gain tournament.Gain) bool {
			return gain.Player == row.Player && gain.Kind != tournament.GainForfeit && gain.Round > 0
		})
		rows = append(rows, Standing{row.Rank, player.Shown, player.Club, player.Army, row.Figures, tookPart, row.Dropped})
	}
	return rows
}

func (r reader) bracket() []tournament.Stage {
	for _, stage := range r.desk.Bracket {
		for i, match := range stage.Matches {
			stage.Matches[i].Players, stage.Matches[i].Winner = [2]string{r.name(match.Players[0]), r.name(match.Players[1])}, r.name(match.Winner)
		}
	}
	return r.desk.Bracket
}

func (r reader) round(number int, sheet *rules.Sheet, state tournament.RoundState) Round {
	round, figures := Round{Number: number, Sheet: sheet, Name: state.Name, Stage: state.Stage}, map[string][]float64{}
	for _, gain := range r.desk.Gains {
		if gain.Round != number {
			continue
		}
		figures[gain.Player] = gain.Figures
		if gain.Kind == tournament.GainBye {
			round.Bye = strings.TrimPrefix(round.Bye+", "+r.name(gain.Player), ", ")
		}
	}
	for _, judged := range r.desk.Games {
		if judged.Round != number {
			continue
		}
		game := Game{Table: judged.Table, Status: judged.Status, Reason: judged.Reason, Why: judged.Why}
		account := cmp.Or(r.event.Score(number, judged.Table), &rules.Account{})
		for side, id := range judged.Players {
			game.Players[side] = Player{r.name(id), judged.Winner == id, judged.Headline[side], figures[id], r.lines(sheet, state.Camps[side], account.Result)}
			if judged.Winner == id {
				game.Winner = r.name(id)
			}
		}
		round.Games = append(round.Games, game)
	}
	return round
}

func (r reader) lines(sheet *rules.Sheet, camp rules.Camp, result rules.Result) (lines []Line) {
	for _, award := range result.Lines {
		if slices.Contains(camp.Sides, award.Side) && award.Points != 0 {
			track := slices.IndexFunc(sheet.Tracks, func(t rules.Track) bool { return t.ID == award.Track })
			lines = append(lines, Line{award.Points, sheet.Tracks[track].Label.In(r.lang), award.Text})
		}
	}
	return lines
}
