// Package tournament pairs the rounds of an event and works out its standings. It is pure: the same event file
// always gives the same answer, on the command line and in the browser.
//
// An event is decoded JSON, as docs/formats.md describes it. Results are kept as the facts of each game, and scored
// here by the scenario's sheet, so that every figure leads back to a table.
//
// In a pairing, each aim gives way to those above it:
//
//  1. Everyone present plays once, but for one bye when they are odd.
//  2. The fewest rematches.
//  3. The bye goes to a player with the fewest byes, and among those to the lowest ranked. In round 1 it is drawn.
//  4. In round 1, the fewest games between clubmates. Later, the least sum of squared gaps in the first figure.
//  5. Neighbours in the standings meet.
//  6. Given those pairs, the fewest players at a table where they have played, and sides shared out evenly.
//
// All-play-all follows a fixed rota in place of aims 4 and 5, as far as the players present allow.
package tournament
