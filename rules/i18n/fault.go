package i18n

// Refusal says why an input cannot be used.
type Refusal struct {
	Code    string   `json:"code"`
	Fact    string   `json:"fact"` // the path of the entry at fault, such as "diamonds.a"
	Values  []string `json:"values,omitempty"`
	Message string   `json:"message"` // in the language that was asked for
}

func (r *Refusal) Error() string {
	if r.Fact == "" {
		return r.Message
	}
	return r.Fact + ": " + r.Message
}

// Fault is a kind of refusal or of problem: its code, and its message with a {0}, {1}… for each value.
type Fault struct{ Code, FR, EN string }

// Refuse gives the refusal of the entry at path.
func (f Fault) Refuse(lang Lang, path string, values ...string) *Refusal {
	return &Refusal{f.Code, path, values, Text{f.FR, f.EN}.Fill(lang, values...)}
}
