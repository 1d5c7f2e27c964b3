// Package tournament pairs the rounds of an event and works out its standings. It is pure: the same event file
// always gives the same answer, on the command line and in the browser.
//
// An event is decoded JSON, as docs/formats.md describes it. Results are kept as the facts of each game, and scored
// here by the scenario's sheet, so that every figure leads back to a table.
//
// An event changes only by [Event.Apply], and the organiser's screens show [Event.Desk]. docs/commands.md gives the aims
// of a pairing.
package tournament
