//go:build wasip1

// Command campaign is the WebAssembly module behind a campaign's desk.
package main

import (
	"github.com/scenarium-site/scenarium/rules/campaign"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

func main() {}

func init() { bridge.Offer(bridge.Functions{"replay": replay}) }

// replay gives {state}, {refusal} or, for a log that breaks part of the way, both.
func replay(args []any, lang i18n.Lang) any {
	c, refusal := campaign.Replay(args[0], lang)
	answer := bridge.Object{}
	if refusal != nil {
		answer = bridge.Refused(refusal)
	}
	if c != nil {
		answer["state"] = bridge.As(c.State(), writeState)
	}
	return answer
}
