package main

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// conversions gives a module's functions that read values from JavaScript and write others for it. They stand in
// for encoding/json, which would add some 300 kB to the download.
func conversions(read, written []any) string {
	var body strings.Builder
	imports := []string{"github.com/scenarium-site/scenarium/wasm/bridge"}
	for _, t := range structsIn(read) {
		imports = append(imports, t.PkgPath())
		fmt.Fprintf(&body, "func read%s(data any) (x %s) {\nv := bridge.Members(data)\n", t.Name(), t)
		for _, m := range membersOf(t) {
			fmt.Fprintf(&body, "x.%s = %s\n", m.Name, reading(m.Type, fmt.Sprintf("v[%q]", m.key)))
		}
		body.WriteString("return x\n}\n\n")
	}
	for _, t := range structsIn(written) {
		imports = append(imports, t.PkgPath())
		fmt.Fprintf(&body, "func write%s(out *bridge.JSON, x *%s) {\nout.Raw(`{`)\n", writtenAs(t), t)
		for _, m := range membersOf(t) {
			statements := fmt.Sprintf("out.Raw(`%q:`)\n%s", m.key, writing(m.Type, "x."+m.Name))
			if m.optional {
				statements = fmt.Sprintf("if %s {\n%s}\n", isSet(m.Type, "x."+m.Name), statements)
			}
			body.WriteString(statements)
		}
		body.WriteString("out.Close('}')\n}\n\n")
	}
	slices.Sort(imports)
	return "//go:build wasip1\n\npackage main\n\nimport (\n\"" + strings.Join(slices.Compact(imports), "\"\n\"") + "\"\n)\n\n" + body.String()
}

var readers = map[reflect.Kind]string{reflect.String: "bridge.Text", reflect.Bool: "bridge.Flag", reflect.Int: "bridge.Whole", reflect.Float64: "bridge.Float"}

// reader gives a function from decoded JSON to a t.
func reader(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Struct:
		return "read" + t.Name()
	case t.PkgPath() == "" && readers[t.Kind()] != "":
		return readers[t.Kind()]
	}
	return fmt.Sprintf("func(v any) %s { return %s }", t, reading(t, "v"))
}

func reading(t reflect.Type, value string) string {
	switch t.Kind() {
	case reflect.Interface:
		return value
	case reflect.Pointer:
		return fmt.Sprintf("bridge.Optional(%s, %s)", value, reader(t.Elem()))
	case reflect.Slice:
		return fmt.Sprintf("bridge.List(%s, %s)", value, reader(t.Elem()))
	case reflect.Array:
		return fmt.Sprintf("%s(bridge.List(%s, %s))", t, value, reader(t.Elem()))
	case reflect.Map:
		return fmt.Sprintf("bridge.Map(%s, %s)", value, reader(t.Elem()))
	case reflect.Struct:
		return fmt.Sprintf("read%s(%s)", t.Name(), value)
	}
	if t.PkgPath() != "" {
		return fmt.Sprintf("%s(%s(%s))", t, readers[t.Kind()], value)
	}
	return fmt.Sprintf("%s(%s)", readers[t.Kind()], value)
}

// writtenAs tells apart two packages' types of one name.
func writtenAs(t reflect.Type) string { return cmp.Or(renamed[t.String()], t.Name()) }

var writers = map[reflect.Kind]string{reflect.String: "Text", reflect.Bool: "Flag", reflect.Int: "Whole", reflect.Float64: "Float", reflect.Interface: "Value"}

// writing gives the statements that write a value.
func writing(t reflect.Type, value string) string {
	switch t.Kind() {
	case reflect.Pointer:
		return fmt.Sprintf("if x := %s; x != nil {\n%s} else {\nout.Value(nil)\n}\n", value, writing(t.Elem(), "*x"))
	case reflect.Slice, reflect.Array:
		return fmt.Sprintf("out.Raw(`[`)\nfor _, x := range %s {\n%s}\nout.Close(']')\n", value, writing(t.Elem(), "x"))
	case reflect.Map:
		return fmt.Sprintf("out.Raw(`{`)\nfor key, x := range %s {\nout.Key(key)\n%s}\nout.Close('}')\n", value, writing(t.Elem(), "x"))
	case reflect.Struct:
		return fmt.Sprintf("write%s(out, %s)\n", writtenAs(t), strings.TrimPrefix("&"+value, "&*"))
	}
	if t.PkgPath() != "" {
		value = fmt.Sprintf("%s(%s)", t.Kind(), value)
	}
	return fmt.Sprintf("out.%s(%s)\n", writers[t.Kind()], value)
}

func isSet(t reflect.Type, value string) string {
	switch t.Kind() {
	case reflect.Bool:
		return value
	case reflect.String:
		return value + ` != ""`
	case reflect.Int, reflect.Float64:
		return value + " != 0"
	case reflect.Struct:
		return value + " != (" + t.String() + "{})"
	case reflect.Slice, reflect.Map:
		return "len(" + value + ") > 0"
	}
	return value + " != nil"
}
