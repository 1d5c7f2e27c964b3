package prose

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

var (
	openFrontMatter = i18n.Fault{Code: "front_matter_open", FR: "L’en-tête ouvert par {0} n’est pas refermé par une autre ligne {0}.", EN: "The front matter that opens with {0} is not closed by another {0} line."}
	notFrontMatter  = i18n.Fault{Code: "front_matter_text", FR: "Au début d’une page, --- ouvre un en-tête fait de lignes « clé: valeur ». Pour tracer un trait, écrivez plutôt ***.", EN: "At the start of a page, --- opens front matter, made of “key: value” lines. To draw a line, write *** instead."}
	badTOML         = i18n.Fault{Code: "front_matter_toml", FR: "Cette ligne de l’en-tête TOML est illisible. Écrivez par exemple : title = \"Mon titre\"", EN: "This line of the TOML front matter cannot be read. Write, for example: title = \"My title\""}
	extraKey        = i18n.Fault{Code: "extra_key", FR: "La clé « {0} » est ignorée. {1}", EN: "The key “{0}” is ignored. {1}"}
)

var (
	ownKeys = []string{"title", "summary", "order", "aliases", "draft"}
	// These mean something only to other generators, and hold no words of the page.
	idleKeys = strings.Fields(`layout date lastmod created updated modified tags tag categories category cssclass cssclasses type
		toc comments parent grand_parent has_children nav_exclude sidebar menu slug lang language id`)
)

// readFrontMatter gives the offset of the body.
func (d *Doc) readFrontMatter(content string, problems *problem.List) int {
	start := len(content) - len(strings.TrimLeft(content, " \t\n"))
	opening, rest, _ := strings.Cut(content[start:], "\n")
	mark := strings.TrimSpace(opening)
	if mark != "---" && mark != "+++" {
		return 0
	}
	at, length := source.PlaceOf(d.File, content, start), 0
	for line := range strings.Lines(rest) {
		if strings.TrimSpace(line) != mark {
			length += len(line)
			continue
		}
		if mark == "+++" {
			d.readKeys(readTOML(rest[:length], at, problems))
		} else {
			front := source.Parse(d.File, rest[:length], at.Line, problems)
			if front.IsMapping() {
				d.readKeys(front)
			} else if front != nil {
				problems.Error(at, notFrontMatter)
			}
		}
		return len(content) - len(rest) + length + len(line)
	}
	problems.Error(at, openFrontMatter, mark)
	return 0
}

func readTOML(text string, at problem.Place, problems *problem.List) *source.Node {
	var values map[string]any
	if err := toml.Unmarshal([]byte(text), &values); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := syntax.Position()
			at.Line, at.Column = at.Line+line, column
		}
		problems.Error(at, badTOML)
		return nil
	}
	front := source.NewMapping(at, problems)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		list, isList := values[key].([]any)
		if !isList {
			list = []any{values[key]}
		}
		var words []string
		for _, value := range list {
			words = append(words, fmt.Sprint(value))
		}
		front.Add(key, words...)
	}
	return front
}

func (d *Doc) readKeys(front *source.Node) {
	words := func(n *source.Node) string { return strings.Clone(n.String()) } // or the whole file would stay in memory
	for _, entry := range front.Entries() {
		switch value := entry.Value; entry.Name {
		case "title":
			d.Title = typeset.Text(words(value), d.Lang)
		case "summary", "description":
			d.Summary = typeset.Text(words(value), d.Lang)
		case "aliases", "alias", "redirect_from":
			for _, alias := range value.Several() {
				d.Aliases = append(d.Aliases, Alias{alias.Place, words(alias)})
			}
		case "permalink":
			d.Permalink = words(value)
		case "order", "weight":
			d.Order = value.Whole(0, -rules.MaxNumber, rules.MaxNumber)
		case "nav_order", "sidebar_position":
			order, _ := value.Data().(float64)
			d.Order = int(order)
		case "draft":
			d.Draft = d.Draft || value.Flag()
		case "published", "publish":
			d.Draft = d.Draft || value.Data() == false
		default:
			if !slices.Contains(idleKeys, entry.Name) {
				entry.Key.Warn(extraKey, entry.Name, problem.Suggest(entry.Name, ownKeys))
			}
		}
	}
}
