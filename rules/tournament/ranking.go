package tournament

import (
	"slices"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var sameFigure = i18n.Fault{Code: "same_figure", FR: "Ce critère est donné deux fois.", EN: "This figure is given twice."}

func total(name string) *rules.Expr { return &rules.Expr{Op: "game_total", Name: name} }

func apply(op string, args ...*rules.Expr) *rules.Expr { return &rules.Expr{Op: op, Args: args} }

// usualFigures rank an event whose pack says nothing, and any organiser can choose them.
var usualFigures = []rules.RankingFigure{
	{
		ID: "match_points", Label: i18n.Text{FR: "Points (3/1/0)", EN: "Points (3/1/0)"}, Bye: 3,
		Value: apply("+", apply("*", &rules.Expr{Op: "number", Number: 3}, total("won")), total("drew")),
	},
	{
		ID: "difference", Label: i18n.Text{FR: "Différence", EN: "Difference"},
		Value: apply("-", total("headline"), apply("as", apply("enemy"), total("headline"))),
	},
}

// firstSheet is that of the first round that has a scenario. The event ranks as its pack does.
func (e *Event) firstSheet() *rules.Sheet {
	for _, r := range e.rounds {
		if r.sheet != anyGame {
			return r.sheet
		}
	}
	return anyGame
}

// readRanking takes the organiser's choice of figures and of what a bye gives, or else the pack's.
func (e *Event) readRanking(in rules.Input) {
	count := len(usualFigures)
	if own := e.firstSheet().Ranking; own != nil {
		e.figures, count = slices.Clone(own.Figures), len(own.Figures)
	}
	for _, figure := range usualFigures {
		if !slices.Contains(e.figureIDs(), figure.ID) {
			e.figures = append(e.figures, figure)
		}
	}
	for _, entry := range in.List(len(e.figures)) {
		e.object(entry, "figure", "bye")
		chosen := entry.Key("figure").Required().Choice(e.figureIDs()...)
		if slices.Contains(e.ranking, chosen) {
			entry.Key("figure").Refuse(sameFigure)
		}
		if chosen != none {
			e.figures[chosen].Bye = entry.Key("bye").Number(e.figures[chosen].Bye, -rules.MaxNumber, rules.MaxNumber)
			e.ranking = append(e.ranking, chosen)
		}
	}
	if e.ranking == nil {
		e.ranking = upTo(count)
	}
}

func (e *Event) figureIDs() (ids []string) {
	for _, figure := range e.figures {
		ids = append(ids, figure.ID)
	}
	return ids
}

// upTo gives 0, 1, 2… count - 1.
func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
