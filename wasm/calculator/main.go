//go:build wasip1

// Command calculator is the WebAssembly module behind every scenario page: package rules, and conversions.
package main

import (
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

// sheets are converted once, and known by their ids from then on.
var sheets = map[string]*rules.Sheet{}

func main() {}

func init() {
	bridge.Offer(bridge.Functions{
		"load": func(args []any, _ i18n.Lang) any {
			sheet := readSheet(args[0])
			sheets[sheet.ID] = &sheet
			return nil
		},
		"play": withGame(func(sheet *rules.Sheet, game, _ any, lang i18n.Lang) any {
			return bridge.As(sheet.Play(game, lang), writePlay)
		}),
		"act": withGame(act),
		"explain": withGame(func(sheet *rules.Sheet, game, _ any, lang i18n.Lang) any {
			account, refusal := sheet.Explain(game, lang)
			return bridge.Answer(account, refusal, writeAccount)
		}),
		"consult": withGame(func(sheet *rules.Sheet, question, aid any, lang i18n.Lang) any {
			advice, refusal := sheet.Aids[bridge.Whole(aid)].Consult(question, lang)
			return bridge.Answer(advice, refusal, writeAdvice)
		}),
		"army": withGame(func(sheet *rules.Sheet, game, side any, lang i18n.Lang) any {
			roster, refusal := sheet.RosterOf(game, bridge.Text(side), lang)
			return bridge.Answer(roster, refusal, writeRoster)
		}),
		"abridged":       withGame(func(sheet *rules.Sheet, game, _ any, _ i18n.Lang) any { return sheet.Abridged(game) }),
		"forDesk":        withGame(func(sheet *rules.Sheet, game, _ any, _ i18n.Lang) any { return sheet.ForDesk(game) }),
		"opening":        withGame(func(sheet *rules.Sheet, _, size any, _ i18n.Lang) any { return sheet.ForTable(bridge.Whole(size)) }),
		"withoutSecrets": func(args []any, _ i18n.Lang) any { return new(rules.Sheet).WithoutSecrets(args[0]) },
	})
}

// withGame reads the arguments as a sheet's id, a record and one more.
func withGame(answer func(sheet *rules.Sheet, game, more any, lang i18n.Lang) any) func([]any, i18n.Lang) any {
	return func(args []any, lang i18n.Lang) any {
		return answer(sheets[bridge.Text(args[0])], args[1], args[2], lang)
	}
}

// act scores the game too, so that a tap crosses to Go once.
func act(sheet *rules.Sheet, game, action any, lang i18n.Lang) any {
	applied, refusal := sheet.Apply(game, readAction(action), lang)
	if refusal != nil {
		return bridge.Refused(refusal)
	}
	return bridge.Object{"applied": bridge.As(applied, writeApplied), "play": bridge.As(sheet.Play(applied.Game, lang), writePlay)}
}
