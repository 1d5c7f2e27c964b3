package source

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Reword changes every text below the value, keys aside.
func (n *Node) Reword(change func(text string, at *Node) string) {
	if n == nil {
		return
	}
	if n.shape == scalar {
		if changed := strings.TrimSpace(change(n.text, n)); changed != n.text {
			n.text, n.quoted = changed, true
		}
	}
	for _, item := range n.items {
		item.Reword(change)
	}
	for _, entry := range n.entries {
		entry.Value.Reword(change)
	}
}

// Select gives a mapping in which each value is what choose gives for its entry. With nil, the entry is left out.
func (n *Node) Select(choose func(Entry) *Node) *Node {
	if !n.IsMapping() {
		return n
	}
	chosen := *n
	chosen.entries = nil
	for _, entry := range n.entries {
		entry.Value = choose(entry)
		if entry.Value != nil {
			chosen.entries = append(chosen.entries, entry)
		}
	}
	if chosen.entries == nil {
		return nil
	}
	return &chosen
}

// Without gives a mapping less some keys, or nil when none is left.
func (n *Node) Without(keys ...string) *Node {
	return n.Select(func(entry Entry) *Node {
		if slices.Contains(keys, entry.Name) {
			return nil
		}
		return entry.Value
	})
}

// YAML writes the value anew, in the style that it was typed in. It has no comment, and its aliases are written out.
func (n *Node) YAML() string {
	if n == nil {
		return ""
	}
	if !n.takesLines() {
		return n.inline(false) + "\n"
	}
	return strings.Join(n.lines(), "\n") + "\n"
}

func (n *Node) takesLines() bool {
	const widest = 160
	return len(n.items)+len(n.entries) > 0 && (!n.Flow || len(n.inline(false)) > widest)
}

func (n *Node) lines() (lines []string) {
	for _, item := range n.items {
		lines = append(lines, item.after("-")...)
	}
	for _, entry := range n.entries {
		lines = append(lines, entry.Value.after(entry.Key.inline(true)+":")...)
	}
	return lines
}

// after gives the lines of a value that follows a key or a hyphen.
func (n *Node) after(opening string) []string {
	var below []string
	switch {
	case n.shape == null && opening != "-":
		return []string{opening}
	case n.block && strings.Contains(n.text, "\n"):
		opening, below = opening+" |", strings.Split(n.text, "\n")
	case !n.takesLines():
		return []string{opening + " " + n.inline(false)}
	case opening == "-":
		below = n.lines()
		opening, below = "- "+below[0], below[1:]
	default:
		below = n.lines()
	}
	lines := []string{opening}
	for _, line := range below {
		lines = append(lines, "  "+line)
	}
	return lines
}

func (n *Node) inline(inBrackets bool) string {
	var parts []string
	switch n.shape {
	case null:
		return "null"
	case list:
		for _, item := range n.items {
			parts = append(parts, item.inline(true))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case mapping:
		for _, entry := range n.entries {
			parts = append(parts, entry.Key.inline(true)+": "+entry.Value.inline(true))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if n.quoted || n.text == "" || strings.Contains(n.text, "\n") || inBrackets && strings.ContainsAny(n.text, ",[]{}") {
		return strconv.Quote(n.text) // YAML has all of Go's escapes
	}
	return n.text
}

// Words joins all the keys and texts below the value.
func (n *Node) Words() string {
	if n == nil {
		return ""
	}
	all := []string{n.text}
	for _, item := range n.items {
		all = append(all, item.Words())
	}
	for _, entry := range n.entries {
		all = append(all, entry.Name, entry.Value.Words())
	}
	return strings.Join(all, " ")
}

// Reworded is Reword on a copy, which shares what does not change.
func (n *Node) Reworded(change func(text string, at *Node) string) *Node {
	if n == nil {
		return nil
	}
	var changed *Node
	own := func() *Node {
		if changed == nil {
			changed = new(*n)
			changed.items, changed.entries = slices.Clone(n.items), slices.Clone(n.entries)
		}
		return changed
	}
	if text := change(n.text, n); text != n.text {
		own().text = text
	}
	for i, item := range n.items {
		if now := item.Reworded(change); now != item {
			own().items[i] = now
		}
	}
	for i, entry := range n.entries {
		if now := entry.Value.Reworded(change); now != entry.Value {
			own().entries[i].Value = now
		}
	}
	return cmp.Or(changed, n)
}
