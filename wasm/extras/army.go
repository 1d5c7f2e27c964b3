//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/wasm/bridge"
)

func readArmy(args []js.Value) any {
	army := readArmyRules(bridge.Checked(args[0]))
	roster, refusal := army.Read(args[1].String(), bridge.Lang(args[2]))
	if refusal != nil {
		return bridge.Refused(refusal)
	}
	return writeRoster(roster)
}
