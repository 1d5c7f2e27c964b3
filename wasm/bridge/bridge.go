//go:build js && wasm

package bridge

import (
	"math"
	"syscall/js"

	"github.com/scenarium-site/scenarium/rules"
)

// Serve hands functions to the page, which waits for them, and keeps the module alive. They answer in JSON.
// A panic comes back as {panic: message}, so that no input leaves the calculator dead.
func Serve(functions map[string]func(args []js.Value) any) {
	exported := Object{}
	for name, function := range functions {
		exported[name] = js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
			defer func() {
				switch fault := recover().(type) {
				case nil:
				case error:
					answer = string(appendJSON(nil, Object{"panic": fault.Error()}))
				default:
					answer = string(appendJSON(nil, Object{"panic": name}))
				}
			}()
			return string(appendJSON(make([]byte, 0, 4096), function(args)))
		})
	}
	js.Global().Call("scenariumReady", exported)
	select {}
}

var browserJSON = js.Global().Get("JSON")

// maxDepth is deeper than any record; what lies below it is refused as a wrong value.
const maxDepth = 12

// Data gives what a user stored or sent, as a JSON decoder would.
func Data(v js.Value) any { return decode(v, maxDepth) }

// Checked gives what the generator wrote, whose formulas can be deep.
func Checked(v js.Value) any { return decode(v, math.MaxInt) }

// Packed gives arguments that came as one list in JSON. Each value that crosses on its own costs a tap a little time.
func Packed(v js.Value) []any { return parse(v.String(), maxDepth+1).([]any) }

// decode has a value cross as one text: member by member is many times slower.
func decode(v js.Value, levels int) any {
	if v.IsUndefined() {
		return nil
	}
	return parse(browserJSON.Call("stringify", v).String(), levels)
}

func parse(text string, levels int) any {
	// strconv.ParseFloat would add 15 kB to the calculator.
	d := decoder{rest: text, fraction: func(s string) float64 { return js.Global().Call("Number", s).Float() }}
	return d.value(levels)
}

// Lang reads a language.
func Lang(v js.Value) rules.Lang { return rules.Lang(v.String()) }
