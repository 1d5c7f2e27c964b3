package bridge

import "strconv"

const hexDigits = "0123456789abcdef"

// JSON is an answer that is being written. Each value ends with a comma, which a closing bracket replaces.
type JSON struct{ text []byte }

// Of gives the text of a value. It lasts until the next call, which uses its room again.
func (j *JSON) Of(value any) []byte {
	j.text = j.text[:0]
	j.Value(value)
	return j.text[:len(j.text)-len(",")]
}

// Value writes decoded JSON, in which a struct is given by [As].
func (j *JSON) Value(value any) {
	switch v := value.(type) {
	case nil:
		j.Raw("null,")
	case bool:
		j.Flag(v)
	case int:
		j.Whole(v)
	case float64:
		j.Float(v)
	case string:
		j.Text(v)
	case func(*JSON):
		v(j)
	case []any:
		j.Raw("[")
		for _, item := range v {
			j.Value(item)
		}
		j.Close(']')
	default:
		j.Raw("{")
		for key, member := range Members(value) {
			j.Key(key)
			j.Value(member)
		}
		j.Close('}')
	}
}

// Raw writes what needs no escape, such as an opening bracket.
func (j *JSON) Raw(text string) { j.text = append(j.text, text...) }

// Close ends a list or an object.
func (j *JSON) Close(bracket byte) {
	if last := len(j.text) - 1; j.text[last] == ',' {
		j.text = j.text[:last]
	}
	j.text = append(j.text, bracket, ',')
}

// Key starts a member of an object.
func (j *JSON) Key(key string) {
	j.Text(key)
	j.text[len(j.text)-1] = ':'
}

// Flag writes true or false.
func (j *JSON) Flag(flag bool) { j.text = append(strconv.AppendBool(j.text, flag), ',') }

// Whole writes a whole number.
func (j *JSON) Whole(n int) { j.text = append(append(j.text, strconv.Itoa(n)...), ',') }

// Float writes a number. Most are whole, and those are much quicker to write.
func (j *JSON) Float(n float64) {
	if whole := int32(n); float64(whole) == n {
		j.Whole(int(whole))
	} else {
		j.text = append(append(j.text, strconv.FormatFloat(n, 'f', -1, 64)...), ',')
	}
}

// Text writes a string.
func (j *JSON) Text(s string) {
	out := append(j.text, '"')
	plain := 0 // where the run of bytes that need no escape starts
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			out = append(append(out, s[plain:i]...), '\\', 'u', '0', '0', hexDigits[c>>4], hexDigits[c&15])
			plain = i + 1
		}
	}
	j.text = append(append(out, s[plain:]...), '"', ',')
}
