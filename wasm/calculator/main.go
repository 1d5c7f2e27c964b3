//go:build js && wasm

// Command calculator is the WebAssembly module behind every scenario page: package rules, and conversions.
package main

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

func main() {
	// A sheet is converted once, and known by its id from then on.
	sheets := map[string]*rules.Sheet{}
	bridge.Serve(map[string]func([]js.Value) any{
		"load": func(args []js.Value) any {
			sheet := readSheet(bridge.Checked(args[0]))
			sheets[sheet.ID] = &sheet
			return nil
		},
		"play": func(args []js.Value) any {
			packed := bridge.Packed(args[0])
			sheet, game, lang := sheets[packed[0].(string)], packed[1], rules.Lang(packed[2].(string))
			answer := scored(sheet.ScoreOnly(game, lang))
			answer["position"] = writeTable(sheet.Table(game, lang))
			return answer
		},
		"explain": func(args []js.Value) any {
			return scored(sheets[args[0].String()].Score(bridge.Data(args[1]), bridge.Lang(args[2])))
		},
		"consult": func(args []js.Value) any {
			advice, refusal := sheets[args[0].String()].Aids[args[1].Int()].Consult(bridge.Data(args[2]), bridge.Lang(args[3]))
			if refusal != nil {
				return bridge.Refused(refusal)
			}
			return bridge.Object{"advice": writeAdvice(advice)}
		},
		"control": func(args []js.Value) any {
			control, refusal := rules.DecideAmong(bridge.List(bridge.Checked(args[0]), readOwnRule), bridge.Data(args[1]), bridge.Lang(args[2]))
			if refusal != nil {
				return bridge.Refused(refusal)
			}
			return bridge.Object{"control": writeControl(control)}
		},
	})
}

func readOwnRule(v any) *rules.Contest { return new(readContest(v)) }

func scored(result rules.Result, refusal *rules.Refusal) bridge.Object {
	if refusal != nil {
		return bridge.Refused(refusal)
	}
	return bridge.Object{"result": writeResult(result)}
}
