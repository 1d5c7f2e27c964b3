//go:build js && wasm

// Package bridge carries values between the browser and Go. It does without encoding/json, which would add
// some 300 kB to the calculator.
package bridge

import (
	"syscall/js"

	"github.com/scenarium-site/scenarium/rules"
)

// Object is a JavaScript object on its way out.
type Object = map[string]any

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

// maxDepth is deeper than any record; what lies below it is refused as a wrong value.
const maxDepth = 12

// Data gives a value as a JSON decoder would.
func Data(v js.Value) any { return data(v, 0) }

var object, array = js.Global().Get("Object"), js.Global().Get("Array")

func data(v js.Value, depth int) any {
	switch v.Type() {
	case js.TypeBoolean:
		return v.Bool()
	case js.TypeNumber:
		return v.Float()
	case js.TypeString:
		return v.String()
	case js.TypeObject:
		if depth > maxDepth {
			return struct{}{}
		}
		if v.InstanceOf(array) {
			return List(v, func(item js.Value) any { return data(item, depth+1) })
		}
		return Map(v, func(member js.Value) any { return data(member, depth+1) })
	}
	return nil
}

// List converts an array, or a missing one.
func List[T any](v js.Value, convert func(js.Value) T) []T {
	if !v.Truthy() {
		return nil
	}
	items := make([]T, v.Length())
	for i := range items {
		items[i] = convert(v.Index(i))
	}
	return items
}

// Map converts an object, or a missing one.
func Map[T any](v js.Value, convert func(js.Value) T) map[string]T {
	members := map[string]T{}
	if v.Truthy() {
		for _, key := range List(object.Call("keys", v), js.Value.String) {
			members[key] = convert(v.Get(key))
		}
	}
	return members
}

// Optional converts a value that may be missing.
func Optional[T any](v js.Value, convert func(js.Value) T) *T {
	if !v.Truthy() {
		return nil
	}
	return new(convert(v))
}

// Text reads a string, or a missing one.
func Text(v js.Value) string {
	if !v.Truthy() {
		return ""
	}
	return v.String()
}

// Float reads a number, or a missing one.
func Float(v js.Value) float64 {
	if !v.Truthy() {
		return 0
	}
	return v.Float()
}

// Whole reads a whole number, or a missing one.
func Whole(v js.Value) int { return int(Float(v)) }

// String reads a member that may be left out when empty.
func String(v js.Value, key string) string { return Text(v.Get(key)) }

// Number reads a member that may be left out when 0.
func Number(v js.Value, key string) float64 { return Float(v.Get(key)) }

// Lang reads a language.
func Lang(v js.Value) rules.Lang { return rules.Lang(v.String()) }

// Array converts a slice on its way out.
func Array[T any](items []T, convert func(T) any) []any {
	out := make([]any, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

// Record converts a map on its way out.
func Record[T any](members map[string]T, convert func(T) any) Object {
	out := Object{}
	for key, member := range members {
		out[key] = convert(member)
	}
	return out
}

// OrNull converts a pointer on its way out.
func OrNull[T any](pointer *T, convert func(T) any) any {
	if pointer == nil {
		return nil
	}
	return convert(*pointer)
}

// Same passes on a string, number or flag.
func Same[T any](value T) any { return value }

// Refused gives {refusal: …}.
func Refused(r *rules.Refusal) Object {
	refusal := Object{"code": r.Code, "fact": r.Fact, "message": r.Message}
	if r.Values != nil {
		refusal["values"] = Array(r.Values, Same)
	}
	return Object{"refusal": refusal}
}
