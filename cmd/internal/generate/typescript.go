package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// renamed holds the types whose Go name means something else to a player.
var renamed = map[string]string{"rules.Table": "Position", "content.Campaign": "CampaignPage", "content.Battle": "BattleSheet", "tournament.Game": "JudgedGame", "roster.List": "RosterList", "roster.Column": "RosterColumn"}

// interfaces gives the TypeScript types of values.
func interfaces(values ...any) string {
	var out strings.Builder
	for _, t := range structsIn(values) {
		fmt.Fprintf(&out, "export interface %s {\n", typeScript(t))
		for _, m := range membersOf(t) {
			switch {
			case m.optional:
				fmt.Fprintf(&out, "  %s?: %s;\n", m.key, typeScript(m.Type))
			case m.Type.Kind() == reflect.Pointer:
				fmt.Fprintf(&out, "  %s: %s | null;\n", m.key, typeScript(m.Type))
			default:
				fmt.Fprintf(&out, "  %s: %s;\n", m.key, typeScript(m.Type))
			}
		}
		out.WriteString("}\n\n")
	}
	text := strings.TrimSuffix(out.String(), "\n")
	if strings.Contains(text, "Json") {
		text = "import type { Json } from \"../lib/record.ts\";\n\n" + text
	}
	return text
}

func typeScript(t reflect.Type) string {
	if t == reflect.TypeFor[json.RawMessage]() {
		return "Json"
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Float64:
		return "number"
	case reflect.Interface:
		return "Json"
	case reflect.Pointer:
		return typeScript(t.Elem())
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Uint8 {
			return "string" // in base64
		}
		return typeScript(t.Elem()) + "[]"
	case reflect.Array:
		return "[" + strings.TrimSuffix(strings.Repeat(typeScript(t.Elem())+", ", t.Len()), ", ") + "]"
	case reflect.Map:
		return "Record<string, " + typeScript(t.Elem()) + ">"
	case reflect.Struct:
		return cmp.Or(renamed[t.String()], t.Name())
	}
	panic("generate: no TypeScript for " + t.String())
}
