//go:build wasip1

// Command desk is the WebAssembly module behind a tournament's desk: packages tournament and roster, and conversions.
package main

import (
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/roster"
	"github.com/scenarium-site/scenarium/rules/tournament"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

// sheets holds those of the events' scenarios, by their present and former ids.
var sheets = map[string]*rules.Sheet{}

func main() {}

func init() {
	bridge.Offer(bridge.Functions{
		"load": func(args []any, _ i18n.Lang) any {
			sheet := readSheet(args[0])
			for _, id := range append(sheet.Aliases, sheet.ID) {
				sheets[id] = &sheet
			}
			return nil
		},
		"desk": withEvent(func(event *tournament.Event, _ []any) any {
			return bridge.Object{"desk": bridge.As(event.Desk(), writeDesk)}
		}),
		"act": withEvent(func(event *tournament.Event, args []any) any {
			applied, refusal := event.Apply(readAction(args[0]))
			return bridge.Answer(applied, refusal, writeApplied)
		}),
		"grounds": withEvent(func(event *tournament.Event, args []any) any {
			if grounds := event.Grounds(bridge.Whole(args[0]), bridge.Whole(args[1])); grounds != nil {
				return bridge.As(*grounds, writeGrounds)
			}
			return nil
		}),
		"openings": withEvent(func(event *tournament.Event, args []any) any { return event.Openings(bridge.Whole(args[0])) }),
		"code": withEvent(func(event *tournament.Event, args []any) any {
			coded, refusal := event.ReadCode(args[0], bridge.Whole(args[1]), bridge.Whole(args[2]))
			return bridge.Answer(coded, refusal, writeCoded)
		}),
		"lookalikes": withEvent(func(event *tournament.Event, args []any) any {
			return bridge.Array(event.Lookalikes(bridge.List(args[0], readSignIn)))
		}),
		"roster": func(args []any, lang i18n.Lang) any {
			list, refusal := roster.Read(bridge.Text(args[0]), bridge.List(args[1], bridge.Text), lang)
			return bridge.Answer(list, refusal, writeRosterList)
		},
	})
}

// withEvent reads the first argument as an event.
func withEvent(answer func(event *tournament.Event, rest []any) any) func([]any, i18n.Lang) any {
	return func(args []any, lang i18n.Lang) any {
		event, refusal := tournament.Read(args[0], func(id string) *rules.Sheet { return sheets[id] }, lang)
		if refusal != nil {
			return bridge.Refused(refusal)
		}
		return answer(event, args[1:])
	}
}
