package render

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// track is a track with its lines, as printed.
type track struct {
	rules.Track
	Unit          string // "" when it is too long to follow each figure, so that the label heads the lines
	Cap, RoundCap string
	Parts         string // the tracks that it adds up
	IsPart        bool   // of a sum, which names it
	Lines         []line
}

type line struct {
	rules.Line
	Points        string // "" for a formula whose author did not say what it is worth
	Cap, RoundCap string
	Role          string
	Unit          string // that follows its points
	Card          string // "deck.card", for a line that counts only with that card in play
	Best          bool   // only the best line of its tier pays
	ByRound       bool
	Sides         []string // for each side, its id if it can win the line
}

const longestUnit = 7

func (l line) unitOn(track rules.Track, lang i18n.Lang) string {
	points, isFigure := rules.ParseNumber(l.Points)
	if !isFigure {
		points = 2
	}
	return cmp.Or(track.Unit.In(lang), lang.After(points, track.Label, track.One))
}

func figureOf(e *rules.Expr, lang i18n.Lang) string {
	if e == nil || e.Op != "number" {
		return ""
	}
	return lang.Number(e.Number)
}

// tracksOf gives the tracks that have lines, or add others up.
func tracksOf(sheet *rules.Sheet, lang i18n.Lang) (tracks []track) {
	for _, own := range sheet.Tracks {
		t := track{Track: own, Cap: figureOf(own.Max, lang), RoundCap: figureOf(own.MaxPerRound, lang), Parts: partsOf(own, sheet, lang)}
		if unit := cmp.Or(own.Unit, own.Label).In(lang); utf8.RuneCountInString(unit) <= longestUnit {
			t.Unit = unit
		}
		t.IsPart = slices.ContainsFunc(sheet.Tracks, func(sum rules.Track) bool { return addsUp(sum, own) })
		for _, l := range sheet.Lines {
			if l.Track == t.ID {
				printed := lineOf(l, sheet, lang)
				if t.Unit != "" {
					printed.Unit = printed.unitOn(own, lang)
				}
				t.Lines = append(t.Lines, printed)
			}
		}
		if t.Lines != nil || t.Parts != "" || sheet.Decks != nil {
			tracks = append(tracks, t)
		}
	}
	return tracks
}

func addsUp(sum, part rules.Track) bool {
	return sum.Sum != nil && slices.ContainsFunc(sum.Sum.Args, func(e *rules.Expr) bool { return e.Name == part.ID })
}

func partsOf(sum rules.Track, sheet *rules.Sheet, lang i18n.Lang) string {
	var labels []string
	for _, part := range sheet.Tracks {
		if addsUp(sum, part) {
			labels = append(labels, part.Label.In(lang))
		}
	}
	return strings.Join(labels, " + ")
}

func lineOf(own rules.Line, sheet *rules.Sheet, lang i18n.Lang) line {
	l := line{
		Line: own, Points: cmp.Or(own.Worth.In(lang), figureOf(own.Points, lang)), Cap: figureOf(own.Max, lang), RoundCap: figureOf(own.MaxPerRound, lang),
		Best:    own.Tier != "" && slices.ContainsFunc(sheet.Lines, func(other rules.Line) bool { return other.Tier == own.Tier && other.ID != own.ID }),
		ByRound: own.EachRound || own.Listed,
	}
	for _, side := range sheet.Sides {
		if own.Side == side.ID {
			l.Role = side.Label.In(lang)
		} else if own.Side != "" {
			side.ID = ""
		}
		l.Sides = append(l.Sides, side.ID)
	}
	return l
}

// missionLines gives the lines of the cards that can be in play for every side.
func missionLines(sheet *rules.Sheet, lang i18n.Lang) (lines []line) {
	for _, deck := range sheet.Decks {
		for i := 0; deck.Mission && i < len(deck.Cards); i++ {
			for _, own := range deck.Cards[i].Lines {
				printed := cardLine(own, sheet, lang)
				printed.Card = deck.ID + "." + deck.Cards[i].ID
				lines = append(lines, printed)
			}
		}
	}
	return lines
}

func cardLine(own rules.Line, sheet *rules.Sheet, lang i18n.Lang) line {
	printed := lineOf(own, sheet, lang)
	for _, track := range sheet.Tracks {
		if track.ID == own.Track {
			printed.Unit = printed.unitOn(track, lang)
		}
	}
	return printed
}
