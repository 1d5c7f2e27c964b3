// Package rules scores tabletop wargame scenarios.
//
// A [Sheet] describes one scenario: the facts that players enter, the lines that turn them into points and the
// steps that name a winner. [Sheet.Score] evaluates it for a game record and explains every point won or denied.
// [DecideControl] says who holds an objective, [Aid.Consult] reads a dice table and [ArmyRules.Read] a pasted army.
// A game changes only by [Sheet.Apply], and every screen shows the [Verdict] of [Sheet.Play].
//
// The package uses no file, clock or random number: a die roll is an argument. The calculator runs it as
// WebAssembly under a size budget, so it imports neither fmt, reflect nor encoding/json, and takes players' input
// as the maps, slices, strings, float64s and bools that a JSON decoder gives.
package rules

// Limits on what players enter, set well above any real game.
const (
	MaxNumber  = 1_000_000 // the size of any number
	MaxEntries = 200       // the entries of a list, the fighters on an objective, the lines of an army
	MaxSides   = 5
)
