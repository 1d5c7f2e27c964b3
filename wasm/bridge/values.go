// Package bridge carries values between the browser and Go. It does without encoding/json, which would add
// some 300 kB to the calculator.
package bridge

import "github.com/scenarium-site/scenarium/rules/i18n"

// Object is a JavaScript object, on its way in or out.
type Object = map[string]any

// Members reads an object, or a missing one.
func Members(v any) Object {
	members, _ := v.(Object)
	return members
}

// List converts an array, or a missing one.
func List[T any](v any, convert func(any) T) []T {
	items, isList := v.([]any)
	if !isList {
		return nil
	}
	converted := make([]T, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Map converts an object, or a missing one.
func Map[T any](v any, convert func(any) T) map[string]T {
	converted := map[string]T{}
	for key, member := range Members(v) {
		converted[key] = convert(member)
	}
	return converted
}

// Optional converts a value that may be missing.
func Optional[T any](v any, convert func(any) T) *T {
	if v == nil {
		return nil
	}
	return new(convert(v))
}

// Text reads a string, or a missing one.
func Text(v any) string {
	text, _ := v.(string)
	return text
}

// Flag reads true or false, or a missing one.
func Flag(v any) bool { return v == true }

// Float reads a number, or a missing one.
func Float(v any) float64 {
	n, _ := v.(float64)
	return n
}

// Whole reads a whole number, or a missing one.
func Whole(v any) int { return int(Float(v)) }

// Array converts strings or numbers on their way out.
func Array[T any](items []T) []any {
	out := make([]any, len(items))
	for i, item := range items {
		out[i] = item
	}
	return out
}

// As gives a struct on its way out, with the generated function that writes it.
func As[T any](value T, write func(*JSON, *T)) any {
	return func(out *JSON) { write(out, &value) }
}

// Refused gives {refusal: …}.
func Refused(r *i18n.Refusal) Object {
	refusal := Object{"code": r.Code, "fact": r.Fact, "message": r.Message}
	if r.Values != nil {
		refusal["values"] = Array(r.Values)
	}
	return Object{"refusal": refusal}
}

// Answer gives a value, or else its refusal.
func Answer[T any](value T, refusal *i18n.Refusal, write func(*JSON, *T)) any {
	if refusal != nil {
		return Refused(refusal)
	}
	return As(value, write)
}
