package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// recordsFlags is the input of the commands that answer JSON records.
type recordsFlags struct {
	File string `arg:"" optional:"" default:"-" help:"A file with one JSON object or several in a row; - is standard input."`
	JSON bool   `name:"json" help:"Print one JSON answer a line."`
}

const maxRecords = 16 << 20 // bytes

var (
	inputTooBig = i18n.Fault{Code: "too_big", FR: "{0} dépasse la limite de {1} Mo.", EN: "{0} is over the limit of {1} MB."}
	notUTF8     = i18n.Fault{Code: "not_utf8", FR: "{0} n’est pas en UTF-8. Enregistrez-le de nouveau avec l’encodage UTF-8.", EN: "{0} is not UTF-8. Save it again with the UTF-8 encoding."}
	notJSON     = i18n.Fault{Code: "not_json", FR: "{0}:{1}:{2}: JSON illisible ({3}). Un décimal s’écrit 3.7 ou \"3,7\".", EN: "{0}:{1}:{2}: This is not valid JSON ({3}). A decimal is written 3.7 or \"3,7\"."}
	noRecord    = i18n.Fault{Code: "no_record", FR: "{0} ne contient aucun objet JSON.", EN: "{0} holds no JSON object."}
)

func (f recordsFlags) read(c *console) (name, text string, err error) {
	name, in := "<stdin>", c.in
	if f.File != "-" {
		file, err := os.Open(f.File)
		if err != nil {
			return "", "", err
		}
		defer file.Close()
		name, in = f.File, file
	}
	data, err := io.ReadAll(io.LimitReader(in, maxRecords+1))
	switch {
	case err != nil:
		return "", "", err
	case len(data) > maxRecords:
		return "", "", problem.Err(inputTooBig, name, maxRecords>>20)
	case !utf8.Valid(data):
		return "", "", problem.Err(notUTF8, name)
	}
	return name, source.Clean(string(data)), nil
}

// answer prints what reply says of each record. A refused record does not stop the others, and with --json it
// keeps its line, so that line N always answers record N.
func (f recordsFlags) answer(c *console, reply func(record any) (answer any, readable string, refusal *i18n.Refusal)) (failure error) {
	name, text, err := f.read(c)
	if err != nil {
		return err
	}
	decoder, encoder := json.NewDecoder(strings.NewReader(text)), json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	for count := 0; ; count++ {
		rest := text[decoder.InputOffset():]
		start := len(text) - len(strings.TrimLeft(rest, " \t\n"))
		var record any
		if err := decoder.Decode(&record); errors.Is(err, io.EOF) && count == 0 {
			return problem.Err(noRecord, name)
		} else if errors.Is(err, io.EOF) {
			return failure
		} else if err != nil {
			at := source.PlaceOf(name, text, start+faultIn(text[start:]))
			return problem.Err(notJSON, name, at.Line, at.Column, err)
		}
		answer, readable, refusal := reply(record)
		if refusal != nil {
			fmt.Fprintf(c.err, "%s: #%d: %s\n", name, count+1, printable(refusal.Error()))
			answer, failure = map[string]any{"refusal": refusal}, errReported
		}
		if f.JSON {
			err = encoder.Encode(answer)
		} else if refusal == nil {
			_, err = fmt.Fprint(c.out, strings.Repeat("\n", min(count, 1)), printable(readable))
		}
		if err != nil {
			return err
		}
	}
}

// faultIn gives the offset of the first record's syntax error, or 0 when it is cut short. A decoder's own offset
// leaves out the spaces between records.
func faultIn(text string) int {
	if syntax, found := errors.AsType[*json.SyntaxError](json.NewDecoder(strings.NewReader(text)).Decode(new(any))); found {
		return int(syntax.Offset) - 1
	}
	return 0
}

// printable keeps the names in a record from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' || 0x7f <= r && r < 0xa0 {
			return utf8.RuneError
		}
		return r
	}, text)
}
