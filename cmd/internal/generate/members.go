package main

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// member is a field as it crosses to the browser.
type member struct {
	reflect.StructField
	key      string
	optional bool
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// membersOf follows encoding/json, but for a field with no tag, whose key is its name in snake case.
func membersOf(t reflect.Type) (members []member) {
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case !field.IsExported() || key == "-":
		case field.Anonymous:
			members = append(members, membersOf(field.Type)...)
		default:
			key = cmp.Or(key, strings.ToLower(wordStart.ReplaceAllString(field.Name, "${1}_$2")))
			members = append(members, member{field, key, options != ""})
		}
	}
	return members
}

// structsIn gives the structs that values are made of, each once.
func structsIn(values []any) (structs []reflect.Type) {
	var visit func(t reflect.Type)
	visit = func(t reflect.Type) {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			visit(t.Elem())
		case reflect.Struct:
			if slices.Contains(structs, t) {
				return
			}
			structs = append(structs, t)
			for _, m := range membersOf(t) {
				visit(m.Type)
			}
		}
	}
	for _, value := range values {
		visit(reflect.TypeOf(value))
	}
	return structs
}
