package prose

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
)

var (
	openFrontMatter = problem.New("front_matter_open", "L’en-tête ouvert par --- n’est pas refermé par une autre ligne ---.", "The front matter that opens with --- is not closed by another --- line.")
	tomlFrontMatter = problem.New("front_matter_toml", "L’en-tête entre +++ est du TOML. Écrivez-le entre deux lignes ---, avec « title: Mon titre ».", "Front matter between +++ is TOML. Write it between two --- lines, with “title: My title”.")
	extraKey        = problem.New("extra_key", "La clé « {0} » est ignorée. {1}", "The key “{0}” is ignored. {1}")
)

// description and weight are what other generators call summary and order.
var frontKeys = []string{"title", "summary", "order", "aliases", "description", "weight"}

// readFrontMatter gives the offset of the body, and whether the front matter could be read.
func (d *Doc) readFrontMatter(content string, problems *problem.List) (body int, sound bool) {
	start := len(content) - len(strings.TrimLeft(content, " \t\n"))
	opening, rest, _ := strings.Cut(content[start:], "\n")
	at := source.PlaceOf(d.File, content, start)
	if strings.TrimSpace(opening) == "+++" {
		problems.Error(at, tomlFrontMatter)
		return 0, false
	}
	if strings.TrimSpace(opening) != "---" {
		return 0, true
	}
	length := 0
	for line := range strings.Lines(rest) {
		if strings.TrimSpace(line) == "---" {
			d.readKeys(source.Parse(d.File, rest[:length], at.Line, problems))
			return len(content) - len(rest) + length + len(line), !problems.Failed(d.File)
		}
		length += len(line)
	}
	problems.Error(at, openFrontMatter)
	return 0, false
}

func (d *Doc) readKeys(front *source.Node) {
	for _, entry := range front.Entries() {
		switch entry.Name {
		case "title":
			d.Title = typeset.Text(strings.Clone(entry.Value.String()), d.Lang)
		case "summary", "description":
			d.Summary = typeset.Text(strings.Clone(entry.Value.String()), d.Lang)
		case "aliases":
			for _, alias := range entry.Value.Several() {
				d.Aliases = append(d.Aliases, Alias{alias.Place, strings.Clone(alias.String())})
			}
		case "order", "weight":
			d.Order = entry.Value.Whole(0, -rules.MaxNumber, rules.MaxNumber)
		}
		if !slices.Contains(frontKeys, entry.Name) {
			entry.Key.Warn(extraKey, entry.Name, problem.Suggest(entry.Name, frontKeys[:4]))
		}
	}
}
