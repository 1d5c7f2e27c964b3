//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/rules/campaign"
	"github.com/scenarium-site/scenarium/wasm/bridge"
)

// replay gives {state}, {refusal} or, for a log that breaks part of the way, both.
func replay(args []js.Value) any {
	c, refusal := campaign.Replay(bridge.Data(args[0]), bridge.Lang(args[1]))
	answer := bridge.Object{}
	if refusal != nil {
		answer = bridge.Refused(refusal)
	}
	if c != nil {
		answer["state"] = writeState(c.State())
	}
	return answer
}
