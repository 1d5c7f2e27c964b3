// Package record reads and changes decoded JSON by path, such as "facts.zones.0". null is a missing value. Nothing is
// changed in place, so a refused action leaves its record as it was.
package record

import (
	"maps"
	"strconv"
	"strings"
)

// Object is a JSON object.
type Object = map[string]any

// Change is a path and the value to put there.
type Change = [2]any

// Index gives the place in a list that a key names, or -1.
func Index(key string) (index int) {
	const longest = 3
	if key == "" || len(key) > longest {
		return -1
	}
	for _, digit := range []byte(key) {
		if digit < '0' || digit > '9' {
			return -1
		}
		index = index*10 + int(digit-'0')
	}
	return index
}

// Item gives the path of an entry of a list.
func Item(path string, index int) string { return path + "." + strconv.Itoa(index) }

func member(holder any, key string) any {
	switch holder := holder.(type) {
	case Object:
		return holder[key]
	case []any:
		if i := Index(key); i >= 0 && i < len(holder) {
			return holder[i]
		}
	}
	return nil
}

// At gives the value at a path.
func At(root any, path string) any {
	for more := path != ""; more; {
		var key string
		key, path, more = strings.Cut(path, ".")
		root = member(root, key)
	}
	return root
}

// List gives the list at a path, or nil.
func List(root any, path string) []any {
	list, _ := At(root, path).([]any)
	return list
}

// Members gives the object at a path, or nil.
func Members(root any, path string) Object {
	object, _ := At(root, path).(Object)
	return object
}

// Text gives the string at a path, or "".
func Text(root any, path string) string {
	text, _ := At(root, path).(string)
	return text
}

// With gives a copy with one value changed. The lists and objects that this leaves empty go.
func With(root any, path string, value any) any {
	if path == "" {
		return value
	}
	key, rest, _ := strings.Cut(path, ".")
	inner := With(member(root, key), rest, value)
	if index := Index(key); index >= 0 {
		old, _ := root.([]any)
		list := make([]any, max(len(old), index+1))
		copy(list, old)
		list[index] = inner
		for len(list) > 0 && list[len(list)-1] == nil {
			list = list[:len(list)-1]
		}
		if len(list) == 0 {
			return nil
		}
		return list
	}
	object := Object{}
	maps.Copy(object, Members(root, ""))
	object[key] = inner
	if inner == nil {
		delete(object, key)
	}
	if len(object) == 0 {
		return nil
	}
	return object
}

// Added gives a copy with one more entry at the end of a list.
func Added(root any, path string, entry any) any {
	list := List(root, path)
	return With(root, path, append(list[:len(list):len(list)], entry))
}

// Removed gives a copy without one entry of a list.
func Removed(root any, path string, index int) any {
	list := List(root, path)
	switch {
	case index < 0 || index >= len(list):
		return root
	case len(list) == 1:
		return With(root, path, nil)
	}
	return With(root, path, append(list[:index:index], list[index+1:]...))
}

// Equal reports whether two values are the same JSON.
func Equal(a, b any) bool {
	switch a := a.(type) {
	case Object:
		other, isObject := b.(Object)
		for key, value := range a {
			if own, has := other[key]; !has || !Equal(value, own) {
				return false
			}
		}
		return isObject && len(a) == len(other)
	case []any:
		other, isList := b.([]any)
		if !isList || len(a) != len(other) {
			return false
		}
		for i := range a {
			if !Equal(a[i], other[i]) {
				return false
			}
		}
		return true
	}
	return a == b
}
