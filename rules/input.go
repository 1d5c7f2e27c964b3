package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Input is one value of a decoded JSON document. Reading it never fails: a wrong value gives the default, and
// the first such fault is kept for [Input.Refusal].
type Input struct {
	value   any
	path    string
	lang    i18n.Lang
	first   **i18n.Refusal
	absent  bool // not even there as null
	isLower bool // it is known to have no key with a capital, so that none has to be searched for
}

// NewInput starts reading value, with refusals worded in lang.
func NewInput(value any, lang i18n.Lang) Input {
	return Input{value: value, lang: lang, first: new(*i18n.Refusal)}
}

// Refusal gives the first fault met anywhere in the document, or nil.
func (in Input) Refusal() *i18n.Refusal { return *in.first }

// Missing reports whether the value is absent, null or an empty field.
func (in Input) Missing() bool {
	s, isText := in.value.(string)
	return in.value == nil || isText && strings.TrimSpace(s) == ""
}

// Refuse records a fault of this value.
func (in Input) Refuse(f i18n.Fault, values ...string) {
	if *in.first == nil {
		*in.first = f.Refuse(in.lang, in.path, values...)
	}
}

// Pass records the refusal of a document that was read from this value.
func (in Input) Pass(refusal *i18n.Refusal) {
	if *in.first == nil {
		passed := *refusal
		passed.Fact = strings.TrimSuffix(in.child(refusal.Fact, nil).path, ".")
		*in.first = &passed
	}
}

// Apart gives the same value, whose faults are kept apart from those of the rest of the document.
func (in Input) Apart() Input {
	in.first = new(*i18n.Refusal)
	return in
}

// Value gives the value as it was decoded.
func (in Input) Value() any { return in.value }

// Required refuses a missing value.
func (in Input) Required() Input {
	if in.Missing() {
		in.Refuse(missingValue)
	}
	return in
}

func (in Input) child(key string, value any) Input {
	if in.path != "" {
		key = in.path + "." + key
	}
	in.path, in.value, in.absent, in.isLower = key, value, false, false
	return in
}

// Key gives a member of an object, whatever the case of its name.
func (in Input) Key(key string) Input {
	object, _ := in.value.(map[string]any)
	member := in.child(key, nil)
	found := false
	if in.isLower {
		member.value, found = object[key]
		member.absent = !found
		return member
	}
	for name, value := range object {
		if len(name) == len(key) && lower(name) == key {
			if found {
				member.Refuse(twiceKey)
				return in.child(key, nil)
			}
			member.value, found = value, true
		}
	}
	member.absent = !found
	return member
}

// entry gives an item of a list, which may be past its end.
func (in Input) entry(i int) Input {
	values, _ := in.value.([]any)
	item := in.child(strconv.Itoa(i), nil)
	item.absent = i >= len(values)
	if !item.absent {
		item.value = values[i]
	}
	return item
}

// Path gives where the value is in its document.
func (in Input) Path() string { return in.path }

// Object refuses anything but an object whose keys are among known.
func (in Input) Object(known ...string) Input {
	object, isObject := in.value.(map[string]any)
	if !isObject && !in.Missing() {
		in.Refuse(notObject, strings.Join(known, ", "))
	}
	stray, found := "", false
	in.isLower = true
	for name := range object {
		in.isLower = in.isLower && name == lower(name)
		if !slices.Contains(known, lower(name)) && (!found || name < stray) {
			stray, found = name, true
		}
	}
	if found {
		in.child(stray, nil).Refuse(unknownKey, strings.Join(known, ", "))
	}
	return in
}

// Keys gives the names of an object's members, in lower case and in order.
func (in Input) Keys() []string {
	object, _ := in.value.(map[string]any)
	var keys []string
	for name := range object {
		keys = record.InsertSorted(keys, lower(name))
	}
	return keys
}

// List gives the entries of a list of at most limit.
func (in Input) List(limit int) []Input {
	values, isList := in.value.([]any)
	if !isList && !in.Missing() {
		in.Refuse(notList)
	}
	if len(values) > limit {
		in.Refuse(tooManyEntries, strconv.Itoa(len(values)), strconv.Itoa(limit))
		return nil
	}
	entries := make([]Input, len(values))
	for i, value := range values {
		entries[i] = in.child(strconv.Itoa(i), value)
	}
	return entries
}

// Flag reads true or false.
func (in Input) Flag() bool {
	flag, isFlag := in.value.(bool)
	if !isFlag && !in.Missing() {
		in.Refuse(notFlag)
	}
	return flag
}

const maxTextLength = 500

// Text reads a name or a note.
func (in Input) Text() string {
	s, isText := in.value.(string)
	if !isText && !in.Missing() || utf8.RuneCountInString(s) > maxTextLength {
		in.Refuse(notText, strconv.Itoa(maxTextLength))
		return ""
	}
	return strings.TrimSpace(s)
}

func (in Input) id() string {
	s, _ := in.value.(string)
	return lower(strings.TrimSpace(s))
}

// Choice gives the position of the value among choices, or -1 when it is missing.
func (in Input) Choice(choices ...string) int {
	i := slices.Index(choices, in.id())
	if i < 0 && !in.Missing() {
		in.Refuse(unknownValue, strings.Join(choices, ", "))
	}
	return i
}

// Version gives a document's version, and refuses one past the latest. One without a version is taken as the first.
func (in Input) Version(latest int) int {
	version := in.Key("version").Whole(1, 0, MaxNumber)
	if version < 1 || version > latest {
		in.Key("version").Refuse(newerVersion, strconv.Itoa(latest))
	}
	return version
}

// Whole reads a whole number from low to high.
func (in Input) Whole(fallback, low, high int) int {
	s, _ := in.value.(string)
	n, isNumber := in.value.(float64)
	if strings.ContainsAny(s, ",.") || isNumber && n != math.Trunc(n) {
		in.Refuse(notWhole)
		return fallback
	}
	return int(in.Number(float64(fallback), float64(low), float64(high)))
}

// Number reads a number from low to high.
func (in Input) Number(fallback, low, high float64) float64 {
	if in.Missing() {
		return fallback
	}
	n, isNumber := in.value.(float64)
	if s, isText := in.value.(string); isText {
		if looksLikeThousands(s) {
			in.Refuse(ambiguousNumber, s)
			return fallback
		}
		n, isNumber = ParseNumber(s)
	}
	switch {
	case !isNumber || math.IsNaN(n):
		in.Refuse(notNumber)
	case n < low:
		in.Refuse(tooSmall, in.lang.Number(low))
	case n > high:
		in.Refuse(tooLarge, in.lang.Number(high))
	default:
		return n
	}
	return fallback
}

// lower leaves accented letters alone: ids are ASCII, and Unicode's case tables would weigh on the calculator.
func lower(s string) string {
	var b []byte // made only when a letter changes, which is rare
	for i := range len(s) {
		if 'A' <= s[i] && s[i] <= 'Z' {
			if b == nil {
				b = []byte(s)
			}
			b[i] += 'a' - 'A'
		}
	}
	if b == nil {
		return s
	}
	return string(b)
}
