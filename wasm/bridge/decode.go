package bridge

import "strings"

// decoder reads what JSON.stringify wrote, so it meets no space and no mistake.
type decoder struct {
	rest     string
	fraction func(string) float64 // reads any number but a short whole one
}

func (d *decoder) take(prefix string) (found bool) {
	d.rest, found = strings.CutPrefix(d.rest, prefix)
	return found
}

// value gives a list or an object that lies more than levels down as a value of no JSON type.
func (d *decoder) value(levels int) any {
	isNested := d.rest[0] == '{' || d.rest[0] == '['
	value := d.read(levels - 1)
	if isNested && levels < 0 {
		return struct{}{}
	}
	return value
}

func (d *decoder) read(levels int) any {
	switch {
	case d.take(`"`):
		return d.text()
	case d.take("{"):
		members := Object{}
		for !d.take("}") {
			d.take(",")
			d.take(`"`)
			key := d.text()
			d.take(":")
			members[key] = d.value(levels)
		}
		return members
	case d.take("["):
		items := []any{}
		for !d.take("]") {
			d.take(",")
			items = append(items, d.value(levels))
		}
		return items
	case d.take("true"):
		return true
	case d.take("false"):
		return false
	case d.take("null"):
		return nil
	}
	return d.number()
}

func (d *decoder) number() float64 {
	const exactDigits = 15
	end, whole, isPlain := 0, 0.0, true
	for ; end < len(d.rest) && strings.IndexByte(",]}", d.rest[end]) < 0; end++ {
		digit := d.rest[end] - '0'
		whole, isPlain = whole*10+float64(digit), isPlain && digit <= 9
	}
	written := d.rest[:end]
	d.rest = d.rest[end:]
	if isPlain && end <= exactDigits {
		return whole
	}
	return d.fraction(written)
}

// text reads up to a string's closing quote.
func (d *decoder) text() (text string) {
	for {
		end := 0
		for d.rest[end] != '"' && d.rest[end] != '\\' {
			end++
		}
		text += d.rest[:end]
		d.rest = d.rest[end:]
		if d.take(`"`) {
			return text
		}
		if d.take(`\u`) { // a control character, or half a surrogate pair
			code := 0
			for i := range 4 {
				code = code*16 + strings.IndexByte(hexDigits, d.rest[i])
			}
			text += string(rune(code))
			d.rest = d.rest[4:]
			continue
		}
		text += string("\"\\\b\f\n\r\t"[strings.IndexByte(`"\bfnrt`, d.rest[1])])
		d.rest = d.rest[2:]
	}
}
