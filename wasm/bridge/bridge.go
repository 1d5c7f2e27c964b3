//go:build wasip1

package bridge

import (
	"unsafe"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Functions are what a module offers the page, by name.
type Functions map[string]func(args []any, lang i18n.Lang) any

// maxDepth is deeper than any record or formula; what lies below it is refused as a wrong value.
const maxDepth = 4096

var (
	offered Functions
	reply   JSON // kept for its room
)

// Offer names a module's functions. A module is a library, whose main is never run, so its init calls this.
func Offer(functions Functions) { offered = functions }

// These three are the page's, in templates/scripts/lib/wasm.ts.

//go:wasmimport page request
func request(into *byte)

//go:wasmimport page answer
func answer(text *byte, size uint32)

// strconv.ParseFloat would add 15 kB to the calculator.
//
//go:wasmimport page number
func number(text string) float64

// Serve answers the page's request: [name, language, arguments…] as JSON, and maybe bytes as one more argument. A value
// that crosses as one text is many times quicker than member by member. A panic comes back as {panic: message}, so that
// no input leaves the calculator dead.
//
//go:wasmexport serve
func Serve(textSize, bytesSize uint32) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case error:
			send(Object{"panic": fault.Error()})
		default:
			send(Object{"panic": fault})
		}
	}()
	given := make([]byte, textSize+bytesSize)
	request(&given[0])
	d := decoder{rest: unsafe.String(&given[0], textSize), fraction: number}
	args := d.value(maxDepth).([]any)
	if bytesSize > 0 {
		args = append(args, given[textSize:])
	}
	send(offered[Text(args[0])](args[2:], i18n.Lang(Text(args[1]))))
}

func send(value any) {
	text := reply.Of(value)
	answer(&text[0], uint32(len(text)))
}
