package render

import (
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/rules"
)

// roundChoice is a scenario as an organiser picks it.
type roundChoice struct {
	Path, Title, Unit string
	Usual             int  // army size; 0 when there is none
	Sized             bool // can be played at another
	ForTwo            bool
}

// RoundChoice describes a page that has a calculator.
func (v toolView) RoundChoice(page *content.Page) roundChoice {
	sheet := page.Scenario.Sheet
	choice := roundChoice{Path: page.Path(), Title: page.Title(v.Lang), Unit: sheet.Army.Unit.In(v.Lang), Usual: sheet.Army.Size}
	choice.ForTwo = len(sheet.Sides) == 2 || sheet.FewestSides == 2
	for _, fact := range sheet.Facts {
		if fact.Kind == rules.KindArmy && !fact.Each {
			choice.Usual, choice.Sized = int(fact.Default), true
		}
	}
	return choice
}

// HasSizes reports whether a scenario of the pack can be played at several army sizes.
func (v toolView) HasSizes(pack *content.Pack) bool {
	return slices.ContainsFunc(scored(pack.Pages), func(page *content.Page) bool { return v.RoundChoice(page).Sized })
}
