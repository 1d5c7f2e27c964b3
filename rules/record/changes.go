package record

import "strconv"

// Changed gives a copy with the changes made, in order.
func Changed(root any, changes []Change) any {
	for _, change := range changes {
		path, _ := change[0].(string)
		root = With(root, path, change[1])
	}
	return root
}

// Between gives the changes that turn from into to. They hold only what differs, so that a day's undo steps grow
// with its actions and not with their square.
func Between(from, to any) []Change {
	if Equal(from, to) {
		return nil
	}
	var changes []Change
	for _, key := range keysOf(from, to) {
		for _, inner := range Between(member(from, key), member(to, key)) {
			if path := inner[0].(string); path != "" {
				changes = append(changes, Change{key + "." + path, inner[1]})
			} else {
				changes = append(changes, Change{key, inner[1]})
			}
		}
	}
	if !Equal(Changed(from, changes), to) { // such as an empty list, which no change of a member gives
		return []Change{{"", to}}
	}
	return changes
}

// keysOf gives the keys of two objects, or of two lists, in order.
func keysOf(from, to any) (keys []string) {
	if a, b := List(from, ""), List(to, ""); a != nil && b != nil {
		for i := range max(len(a), len(b)) {
			keys = append(keys, strconv.Itoa(i))
		}
	}
	if a, b := Members(from, ""), Members(to, ""); a != nil && b != nil {
		for _, object := range []Object{a, b} {
			for key := range object {
				keys = InsertSorted(keys, key)
			}
		}
	}
	return keys
}

// Keys gives the names of the members of the object at a path, in order.
func Keys(root any, path string) []string { return keysOf(Members(root, path), Object{}) }

// InsertSorted adds a word that is not there yet. It spares the calculator a sorting routine.
func InsertSorted(words []string, word string) []string {
	at := 0
	for at < len(words) && words[at] < word {
		at++
	}
	if at < len(words) && words[at] == word {
		return words
	}
	words = append(words, "")
	copy(words[at+1:], words[at:])
	words[at] = word
	return words
}
