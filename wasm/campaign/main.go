//go:build js && wasm

// Command campaign is the WebAssembly module behind a campaign's desk.
package main

import (
	"github.com/scenarium-site/scenarium/rules/campaign"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

func main() { bridge.Serve(bridge.Functions{"replay": replay}) }

// replay gives {state}, {refusal} or, for a log that breaks part of the way, both.
func replay(args []any, lang i18n.Lang) any {
	c, refusal := campaign.Replay(args[0], lang)
	answer := bridge.Object{}
	if refusal != nil {
		answer = bridge.Refused(refusal)
	}
	if c != nil {
		answer["state"] = writeState(c.State())
	}
	return answer
}
