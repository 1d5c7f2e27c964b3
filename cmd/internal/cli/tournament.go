package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/tournament"
)

type tournamentCommand struct {
	Pair      pairCommand      `cmd:"" help:"Pair the first round that has no games."`
	Standings standingsCommand `cmd:"" help:"Rank the players."`
}

type eventFlags struct {
	contentFlag
	recordsFlags
}

type (
	pairCommand      struct{ eventFlags }
	standingsCommand struct{ eventFlags }
)

func (pairCommand) Help() string {
	return `With --json, it prints the event with that round paired.

Example:

	scenarium tournament pair spring.json --json > spring-paired.json`
}

var (
	roundHeading  = i18n.Text{FR: "Ronde {0}", EN: "Round {0}"}
	byeWord       = i18n.Text{FR: "Exempt", EN: "Bye"}
	playerHeading = i18n.Text{FR: "Rang\tJoueur", EN: "Rank\tPlayer"}
)

// eachEvent prints what reply says of each event. Its remarks go to standard error.
func (f *eventFlags) eachEvent(c *console, reply func(*tournament.Event) (answer any, table string, remarks []string, refusal *i18n.Refusal)) error {
	model, err := f.loadQuietly(c)
	if err != nil {
		return err
	}
	sheets := model.SheetFinder()
	return f.answer(c, func(file any) (any, string, *i18n.Refusal) {
		event, refusal := tournament.Read(file, sheets, c.lang)
		if refusal != nil {
			return nil, "", refusal
		}
		answer, table, remarks, refusal := reply(event)
		for _, remark := range remarks {
			fmt.Fprintln(c.err, printable(remark))
		}
		var aligned strings.Builder
		columns := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
		fmt.Fprint(columns, table)
		columns.Flush()
		return answer, aligned.String(), refusal
	})
}

func (cmd *pairCommand) Run(c *console) error {
	return cmd.eachEvent(c, func(event *tournament.Event) (any, string, []string, *i18n.Refusal) {
		pairing, refusal := event.Pair()
		if refusal != nil {
			return nil, "", nil, refusal
		}
		names := playerNames(event)
		round := rules.NewInput(pairing.Event, c.lang).Key("rounds").List(rules.MaxNumber)[pairing.Round-1]
		table := roundHeading.Fill(c.lang, fmt.Sprint(pairing.Round)) + "\n"
		for _, game := range round.Key("games").List(rules.MaxNumber) {
			table += fmt.Sprintf("Table %v", game.Key("table").Value())
			for _, side := range game.Key("players").Keys() {
				table += fmt.Sprintf("\t%s (%s)", names[game.Key("players").Key(side).Text()], side)
			}
			table += "\n"
		}
		for _, bye := range append([]rules.Input{round.Key("bye")}, round.Key("byes").List(rules.MaxNumber)...) {
			if !bye.Missing() {
				table += byeWord.In(c.lang) + "\t" + names[bye.Text()] + "\n"
			}
		}
		return pairing.Event, table, pairing.Remarks, nil
	})
}

func (cmd *standingsCommand) Run(c *console) error {
	return cmd.eachEvent(c, func(event *tournament.Event) (any, string, []string, *i18n.Refusal) {
		standings, names := event.Standings(), playerNames(event)
		table := playerHeading.In(c.lang)
		for _, column := range standings.Columns {
			table += "\t" + column.Label
		}
		rows := []any{}
		for _, row := range standings.Rows {
			rows = append(rows, place{row.Rank, row.Player, row.Figures})
			table += fmt.Sprintf("\n%d\t%s", row.Rank, names[row.Player])
			for _, figure := range row.Figures {
				table += "\t" + c.lang.Number(figure)
			}
		}
		return map[string]any{"standings": rows}, table + "\n", standings.Remarks, standings.Refusal()
	})
}

// place is a row of the standings as it is printed.
type place struct {
	Rank    int       `json:"rank"`
	Player  string    `json:"player"`
	Figures []float64 `json:"figures"`
}

func playerNames(event *tournament.Event) map[string]string {
	names := map[string]string{}
	for _, player := range event.Desk().Players {
		names[player.ID] = strings.Join(strings.Fields(player.Shown), " ")
	}
	return names
}
