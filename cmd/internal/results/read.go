//go:build !js

package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/tournament"
)

type reader struct {
	event     *tournament.Event
	standings tournament.Standings
	players   map[string]rules.Input // by id, in lower case
	lang      i18n.Lang
}

// Read scores an event file. Its remarks name the keys that have no effect.
func Read(file any, sheets func(string) *rules.Sheet, lang i18n.Lang) (_ *Event, remarks []string, _ *rules.Refusal) {
	event, refusal := tournament.Read(file, sheets, lang)
	if refusal != nil {
		return nil, nil, refusal
	}
	r := reader{event, event.Standings(), map[string]rules.Input{}, lang}
	if refusal := r.standings.Refusal(); refusal != nil {
		return nil, nil, refusal
	}
	in := rules.NewInput(file, lang)
	for _, player := range in.Key("players").List(rules.MaxNumber) {
		r.players[strings.ToLower(player.Key("id").Text())] = player
	}
	e := &Event{Date: in.Key("date").Text(), Standings: r.rows()}
	for _, column := range r.standings.Columns {
		e.Columns = append(e.Columns, column.Label)
	}
	for i, entry := range in.Key("rounds").List(rules.MaxNumber) {
		round := r.round(i+1, sheets(strings.ToLower(entry.Key("scenario").Text())))
		isPaired := len(round.Games) > 0 || round.Bye != ""
		if isPaired {
			e.Rounds = append(e.Rounds, round)
		}
		e.Unfinished = e.Unfinished || !isPaired || slices.ContainsFunc(round.Games, func(g Game) bool { return g.Status == tournament.StatusPlaying })
	}
	for _, gain := range r.standings.Gains {
		for i, points := range gain.Figures {
			if gain.Kind == tournament.GainPenalty && points != 0 {
				e.Penalties = append(e.Penalties, Penalty{r.name(gain.Player), e.Columns[i], gain.Reason, points})
			}
		}
	}
	return e, r.standings.Remarks, nil
}

func (r reader) name(id string) string {
	return cmp.Or(r.players[strings.ToLower(id)].Key("name").Text(), id)
}

func (r reader) rows() (rows []Standing) {
	for _, row := range r.standings.Rows {
		player := r.players[strings.ToLower(row.Player)]
		tookPart := slices.ContainsFunc(r.standings.Gains, func(gain tournament.Gain) bool {
			return gain.Player == row.Player && gain.Kind != tournament.GainForfeit && gain.Kind != tournament.GainPenalty
		})
		rows = append(rows, Standing{row.Rank, r.name(row.Player), player.Key("club").Text(), player.Key("army").Text(), row.Figures, tookPart})
	}
	return rows
}

func (r reader) round(number int, sheet *rules.Sheet) Round {
	round, figures := Round{Number: number, Sheet: sheet}, map[string][]float64{}
	for _, gain := range r.standings.Gains {
		if gain.Round != number {
			continue
		}
		figures[gain.Player] = gain.Figures
		if gain.Kind == tournament.GainBye {
			round.Bye = r.name(gain.Player)
		}
	}
	for _, judged := range r.standings.Games {
		if judged.Round != number {
			continue
		}
		game := Game{Table: judged.Table, Status: judged.Status, Reason: judged.Reason}
		result := cmp.Or(r.event.Score(number, judged.Table), &rules.Result{})
		game.Why = result.Why
		for side, id := range judged.Players {
			game.Players[side] = Player{r.name(id), judged.Winner == id, judged.Headline[side], figures[id], r.lines(sheet, side, result)}
			if judged.Winner == id {
				game.Winner = r.name(id)
			}
		}
		round.Games = append(round.Games, game)
	}
	return round
}

func (r reader) lines(sheet *rules.Sheet, side int, result *rules.Result) (lines []Line) {
	for _, track := range sheet.Tracks {
		for _, award := range result.Lines {
			if award.Track == track.ID && award.Side == sheet.Sides[side].ID && award.Points != 0 {
				lines = append(lines, Line{award.Points, track.Label.In(r.lang), award.Text})
			}
		}
	}
	return lines
}
