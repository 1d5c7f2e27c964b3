//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/tournament"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

// sheets holds those of the events' scenarios, by their present and former ids.
var sheets = map[string]*rules.Sheet{}

func loadSheet(args []js.Value) any {
	sheet := readSheet(bridge.Checked(args[0]))
	for _, id := range append(sheet.Aliases, sheet.ID) {
		sheets[id] = &sheet
	}
	return nil
}

// withEvent reads the first two arguments, an event and a language.
func withEvent(args []js.Value, answer func(*tournament.Event) any) any {
	event, refusal := tournament.Read(bridge.Data(args[0]), func(id string) *rules.Sheet { return sheets[id] }, bridge.Lang(args[1]))
	if refusal != nil {
		return bridge.Refused(refusal)
	}
	return answer(event)
}

func standings(args []js.Value) any {
	return withEvent(args, func(event *tournament.Event) any {
		return bridge.Object{"standings": writeStandings(event.Standings())}
	})
}

func pair(args []js.Value) any {
	return withEvent(args, func(event *tournament.Event) any {
		pairing, refusal := event.Pair()
		if refusal != nil {
			return bridge.Refused(refusal)
		}
		return bridge.Object{"pairing": writePairing(pairing)}
	})
}

func lines(args []js.Value) any {
	return withEvent(args, func(event *tournament.Event) any {
		return bridge.Object{"result": bridge.OrNull(event.Score(args[2].Int(), args[3].Int()), writeResult)}
	})
}
