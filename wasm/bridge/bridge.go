//go:build js && wasm

package bridge

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Functions are what a module offers the page, by name.
type Functions map[string]func(args []any, lang i18n.Lang) any

// maxDepth is deeper than any record or formula; what lies below it is refused as a wrong value.
const maxDepth = 4096

// Serve hands the page one function, and keeps the module alive. It takes [name, language, arguments…] as JSON, and maybe
// bytes as one more argument, and answers in JSON: a value that crosses as one text is many times quicker than member by
// member. A panic comes back as {panic: message}, so that no input leaves the calculator dead.
func Serve(functions Functions) {
	js.Global().Call("scenariumReady", js.FuncOf(func(_ js.Value, given []js.Value) (answer any) {
		defer func() {
			switch fault := recover().(type) {
			case nil:
			case error:
				answer = string(appendJSON(nil, Object{"panic": fault.Error()}))
			default:
				answer = string(appendJSON(nil, Object{"panic": fault}))
			}
		}()
		// strconv.ParseFloat would add 15 kB to the calculator.
		d := decoder{rest: given[0].String(), fraction: func(s string) float64 { return js.Global().Call("Number", s).Float() }}
		args := d.value(maxDepth).([]any)
		if len(given) > 1 {
			bytes := make([]byte, given[1].Length())
			js.CopyBytesToGo(bytes, given[1])
			args = append(args, bytes)
		}
		return string(appendJSON(make([]byte, 0, 8192), functions[Text(args[0])](args[2:], i18n.Lang(Text(args[1])))))
	}))
	select {}
}
