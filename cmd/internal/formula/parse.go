package formula

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const maxLength = 2000 // bytes, which also bounds nesting

var (
	tooLong      = i18n.Fault{Code: "formula_too_long", FR: "Cette formule dépasse {0} caractères. Découpez-la avec « values ».", EN: "This formula is over {0} characters. Split it up with “values”."}
	unreadable   = i18n.Fault{Code: "formula_syntax", FR: "Formule illisible à partir d’ici. Vérifiez les parenthèses et les opérateurs : + - * / == != < <= > >= and or not.", EN: "The formula cannot be read from here on. Check its brackets and operators: + - * / == != < <= > >= and or not."}
	decimalComma = i18n.Fault{Code: "formula_comma", FR: "Dans une formule, écrivez un décimal avec un point (7.5), et mettez une espace après la virgule qui sépare deux valeurs.", EN: "In a formula, write a decimal with a point (7.5), and put a space after a comma that separates two values."}
)

var commaInNumber = regexp.MustCompile(`\b\d+,\d`)

// written is a formula as typed, with its translation into Go's syntax for go/parser.
type written struct {
	node    *source.Node
	start   int // where the formula starts in the node's text, in characters
	text    string
	offsets []int // for each byte of the translation, its offset in text
}

var respelt = map[string]string{"and": "&&", "or": "||", "not": "!", "=": "==", "<-": "< -", "--": "- -"}

func (w *written) parse() ast.Expr {
	if len(w.text) > maxLength {
		w.node.Error(tooLong, maxLength)
		return nil
	}
	if found := commaInNumber.FindStringIndex(w.text); found != nil {
		w.atByte(found[0]).Error(decimalComma)
		return nil
	}
	var translation strings.Builder
	var words scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(w.text))
	words.Init(file, []byte(w.text), nil, scanner.ScanComments)
	for pos, kind, word := words.Scan(); kind != token.EOF; pos, kind, word = words.Scan() {
		if kind == token.SEMICOLON && word == "\n" {
			continue
		}
		if word == "" {
			word = kind.String()
		}
		word = strings.ToLower(word)
		switch {
		case kind == token.COMMENT:
			word = "?"
		case respelt[word] != "":
			word = respelt[word]
		case kind.IsKeyword() || kind == token.IDENT:
			word = "_" + word // so that a fact can be called "map" or "range"
		}
		translation.WriteString(word + " ")
		for range len(word) + 1 {
			w.offsets = append(w.offsets, file.Offset(pos))
		}
	}
	tree, err := parser.ParseExprFrom(token.NewFileSet(), "", translation.String(), parser.SkipObjectResolution)
	if err != nil {
		offset := 0
		if list, ok := errors.AsType[scanner.ErrorList](err); ok && len(list) > 0 {
			offset = list[0].Pos.Offset
		}
		w.at(token.Pos(offset + 1)).Error(unreadable)
		return nil
	}
	return tree
}

// at gives the place in the content file of a position in the translation.
func (w *written) at(pos token.Pos) *source.Node {
	if offset := int(pos) - 1; offset >= 0 && offset < len(w.offsets) {
		return w.atByte(w.offsets[offset])
	}
	return w.atByte(len(w.text))
}

func (w *written) atByte(offset int) *source.Node {
	return w.node.Inside(w.start + utf8.RuneCountInString(w.text[:offset]))
}

func nameOf(ident *ast.Ident) string { return strings.TrimPrefix(ident.Name, "_") }
