package rewrite

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
)

// A value is nil, a bool, a float64, a string, a list or a mapping. Unlike a Go map, a mapping keeps its order.
type (
	list    []any
	mapping []pair
	pair    struct {
		key   string
		value any
	}
)

func (m mapping) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, p := range m {
		key, _ := json.Marshal(p.key) // a string always encodes
		value, err := json.Marshal(p.value)
		if err != nil {
			return nil, err
		}
		members = append(members, slices.Concat(key, []byte(":"), value))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

func valueOf(n *source.Node) any {
	switch {
	case n.IsList():
		items := list{}
		for _, item := range n.List() {
			items = append(items, valueOf(item))
		}
		return items
	case n.IsMapping():
		pairs := mapping{}
		for _, entry := range n.Entries() {
			pairs = append(pairs, pair{entry.Name, valueOf(entry.Value)})
		}
		return pairs
	}
	return n.Data()
}

// decode reads the next value of JSON that is known to be valid.
func decode(in *json.Decoder) any {
	first, _ := in.Token()
	if _, opens := first.(json.Delim); !opens {
		return first
	}
	items := list{}
	for in.More() {
		items = append(items, decode(in))
	}
	in.Token()
	if first == json.Delim('[') {
		return items
	}
	pairs := mapping{}
	for two := range slices.Chunk(items, 2) {
		pairs = append(pairs, pair{two[0].(string), two[1]})
	}
	return pairs
}

// members gives a mapping's pairs, or a list's items under their places.
func members(value any) mapping {
	pairs, _ := value.(mapping)
	items, _ := value.(list)
	for i, item := range items {
		pairs = append(pairs, pair{strconv.Itoa(i), item})
	}
	return pairs
}

func valueAt(value any, path []string) any {
	for _, key := range path {
		pairs := members(value)
		value = nil
		if at := slices.IndexFunc(pairs, func(p pair) bool { return p.key == key }); at >= 0 {
			value = pairs[at].value
		}
	}
	return value
}

func isCollection(value any) bool {
	_, isList := value.(list)
	_, isMapping := value.(mapping)
	return isList || isMapping
}

// same ignores the order of keys, and those that have no value.
func same(a, b any) bool {
	if !isCollection(a) || !isCollection(b) {
		return !isCollection(a) && !isCollection(b) && a == b
	}
	for _, p := range slices.Concat(members(a), members(b)) {
		if !same(valueAt(a, []string{p.key}), valueAt(b, []string{p.key})) {
			return false
		}
	}
	return true
}

var (
	plainText = regexp.MustCompile(`^\p{L}([\p{L}\p{N} _.()'’<>=+/-]*[\p{L}\p{N}.)_])?$`)
	keywords  = []string{"true", "false", "null", "yes", "no", "on", "off", "nan", "inf", "infinity"}
)

func inline(value any) string {
	var parts []string
	switch value := value.(type) {
	case list:
		for _, item := range value {
			parts = append(parts, inline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case mapping:
		for _, p := range value {
			parts = append(parts, inline(p.key)+": "+inline(p.value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case string:
		if plainText.MatchString(value) && !slices.Contains(keywords, strings.ToLower(value)) {
			return value
		}
		return `"` + escapes.Replace(value) + `"`
	}
	text, _ := json.Marshal(value) // it came from JSON
	return string(text)
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`)

// takesLines reports whether a value reads better with a line for each member: a section, or a list of things.
func takesLines(value any, depth int) bool {
	const widest = 140
	_, isList := value.(list)
	for _, p := range members(value) {
		_, isThing := p.value.(mapping)
		if isThing && (isList || depth == 1) || takesLines(p.value, depth+1) {
			return true
		}
	}
	return len(members(value)) > 0 && len(inline(value)) > widest
}

// written gives what follows a key's colon, or an item's hyphen. Its further lines are indented from that key.
func written(value any, depth int, isItem bool) string {
	if !takesLines(value, depth) {
		return " " + inline(value)
	}
	_, isList := value.(list)
	var lines []string
	for _, p := range members(value) {
		lines = append(lines, member(p, depth+1, isList))
	}
	below := indented("\n"+strings.Join(lines, "\n"), 2)
	if isItem {
		return " " + strings.TrimLeft(below, "\n ")
	}
	return below
}

func member(p pair, depth int, isItem bool) string {
	if isItem {
		return "-" + written(p.value, depth, true)
	}
	return inline(p.key) + ":" + written(p.value, depth, false)
}

// indented moves every line but the first.
func indented(text string, by int) string {
	return strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", by))
}
