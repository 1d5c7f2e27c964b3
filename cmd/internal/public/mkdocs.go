package public

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"strings"

	ignore "github.com/sabhiram/go-gitignore"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var excludedByMkDocs = i18n.Text{FR: "MkDocs l’exclut. Pour le publier, changez « {0} » dans {1}.", EN: "MkDocs excludes it. To publish it, change “{0}” in {1}."}

// FindMkDocs gives the name of a folder's MkDocs configuration and the folder of pages that it names, or nothing.
func FindMkDocs(files fs.FS) (name, docs string) {
	for _, name := range []string{"mkdocs.yml", "mkdocs.yaml"} {
		unheard := &problem.List{} // Sift reports them
		if text, isRead := source.Text(files, name, unheard); isRead {
			return name, path.Clean(cmp.Or(parseMkDocs(name, text, unheard).Get("docs_dir").String(), "docs"))
		}
	}
	return "", ""
}

var pythonTag = regexp.MustCompile(`([:-] +)(?:!!python/|!relative\b)\S*`)

// parseMkDocs drops the tags that have no value, for which the parser would take the rest of the file.
func parseMkDocs(name, text string, problems *problem.List) *source.Node {
	return source.ParseForeign(name, pythonTag.ReplaceAllString(text, "$1"), problems)
}

// exclusion is a setting of another program that keeps files off by their path.
type exclusion struct {
	matches func(name string) bool
	reason  i18n.Text
}

// readMkDocs takes a configuration whose docs_dir is the content folder.
func (f *Folder) readMkDocs(file string) (all []exclusion) {
	faults := &problem.List{}
	text, _ := source.Text(f.files, file, faults)
	settings := parseMkDocs(file, text, faults)
	exclude := func(key string, matches func(string) bool) {
		all = append(all, exclusion{matches, problem.Fill(excludedByMkDocs, key, file)})
	}
	for key, usual := range map[string]string{"exclude_docs": "/templates/", "draft_docs": ""} {
		lines := []string{usual}
		for _, item := range settings.Get(key).Several() {
			for line := range strings.Lines(item.String()) {
				pattern, _, _ := strings.Cut(line, " #")
				lines = append(lines, strings.TrimSpace(pattern))
			}
		}
		exclude(key, ignore.CompileIgnoreLines(lines...).MatchesPath)
	}
	plugin := mkdocsPlugin(settings.Get("plugins"), "exclude")
	for _, glob := range plugin.Get("glob").Several() {
		expression := strings.NewReplacer(`\*`, ".*", `\?`, ".", `\[!`, "[^", `\[`, "[", `\]`, "]").Replace(regexp.QuoteMeta(glob.String()))
		exclude("glob", matcherOf("^"+expression+"$", glob))
	}
	for _, expression := range plugin.Get("regex").Several() {
		exclude("regex", matcherOf("^(?:"+expression.String()+")", expression))
	}
	f.reportUnread(faults)
	f.mkdocs = withoutNotesIn(settings)
	f.mkdocs.ReportTo(&problem.List{}) // the rest of it is only taken where it makes sense here
	return all
}

var unreadPattern = i18n.Fault{Code: "unread_pattern", FR: "Le motif « {0} » n’est pas compris.", EN: "The pattern “{0}” is not understood."}

func matcherOf(expression string, at *source.Node) func(string) bool {
	compiled, err := regexp.Compile(expression)
	if err != nil {
		at.Error(unreadPattern, at.String())
		return func(string) bool { return true }
	}
	return compiled.MatchString
}

func mkdocsPlugin(plugins *source.Node, name string) *source.Node {
	if !plugins.IsList() {
		return plugins.Get(name)
	}
	for _, plugin := range plugins.List() {
		if plugin.IsMapping() && plugin.Get(name) != nil {
			return plugin.Get(name)
		}
	}
	return nil
}

// MkDocs gives mkdocs.yml, or nil.
func (f *Folder) MkDocs() *source.Node { return f.mkdocs }
