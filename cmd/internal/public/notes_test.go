package public

import (
	"strings"
	"testing"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
)

// In these cases ´ stands for a backquote. The second text is the same as the first when it is empty.
var notes = [][2]string{
	{"a %%b%% ´%%c%%´", "a  ´%%c%%´"},
	{"l´ennemi %%b%%", "l´ennemi "},
	{"l´ennemi %%b%% d´abord", "l´ennemi  d´abord"},
	{"l´ennemi ´a´ %%b%% ´c´", "l´ennemi ´a´  ´c´"},
	{"´a´s %%b%% ´c´", "´a´s  ´c´"},
	{"a %% ´ %% b %%c%% ´d´", "a  b  ´d´"},
	{"%%\n´´´\n%%\n\na %%b%%\n\n´´´\n%%c%%\n´´´", "\n\na \n\n´´´\n%%c%%\n´´´"},
	{"- ´´´\n  %%a%%\n  ´´´\n\nb %%c%%", "- ´´´\n  %%a%%\n  ´´´\n\nb "},
	{"> ´´´\n> a\n\nb %%c%%", "> ´´´\n> a\n\nb "},
	{"´´´\nnever closed\n\n%%a%%", "´´´\nnever closed\n\n"},
	{"a\n\n\t%%b%%\n\n    <!-- code -->", "a\n\n\t\n\n    <!-- code -->"},
	{"Deploy. <!-- one\n\ntwo --> Then", "Deploy.  Then"},
	{"a <!– b –> c", "a  c"},
	{"- a\n\n<!-- -->\n\n- b", ""},
	{"|a|\n|-|\n<!-- |b| -->\n|c|", "|a|\n|-|\n|c|"},
	{"- a\n  %%b%%\n- c", "- a\n- c"},
	{"a {% comment why %}\n\nb {% comment %}c{% endcomment %} d\n{%- endcomment -%}e{% # f %}", "a e"},
	{"a {::comment}\nb\n{:/comment} c {::comment}d{:/} e {::comment f /}", "a  c  e "},
	{"a\n[//]: # (b (c))\n[d]: <> \"e\"\n[f]: #g", "a\n\n\n[f]: #g"},
	{"a <span hidden>b <span>c</span> d</span> e <img hidden src=f.png>", "a  e "},
	{"<div style=\"display: none\">\n\na\n\n</div>\nb", "\nb"},
	{"a <script>b</script> c", "a <script></script> c"},
	{"Find <a hidden door>, <b title=none>a</b>, \\%%b and \\<!-- c", ""},
	{"a %%b%%\nc %%d\n\ne", "a \nc  #2 open_comment"},
	{"100%% sure %%a%% b", "100 #1 open_comment"},
	{"a\n%%forgotten\n\nb\n\n%%c%% d", "a\n #2 open_comment"},
	{"a\n\n<!-- b\n\nc", "a\n\n #3 open_comment"},
	{"a {% comment %} b", "a  #1 open_comment"},
	{"a {% if false %}b{% if c %}d{% endif %}e{% endif %}f", "a f #1 liquid_block"},
}

func TestNotesAreTakenOut(t *testing.T) {
	for _, c := range notes {
		problems := &problem.List{}
		got := strings.ReplaceAll(readPage("page.md", strings.ReplaceAll(c[0], "´", "`"), false, problems).Body, "`", "´")
		for _, p := range problems.Sorted() {
			got += " #" + string(rune('0'+p.Line)) + " " + p.Code
		}
		if got != c[1] && (c[1] != "" || got != c[0]) {
			t.Errorf("%q\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestJekyllRunsItsCommentsInCodeUnlessItIsRaw(t *testing.T) {
	const comment = "`{% comment %}a{% endcomment %}`"
	if got := readPage("page.md", comment+" {% raw %}"+comment+"{% endraw %}", true, &problem.List{}).Body; got != "`` {% raw %}"+comment+"{% endraw %}" {
		t.Error(got)
	}
}

func TestALineKeepsItsNumberBelowANote(t *testing.T) {
	page := TextOf("---\ntitle: Ford %%soon%% again\n---\n4 %%a\n\nb%%\n7\n%%c%%\n- 9\n<!--\n-->\n12")
	for i, line := range strings.Split(page.Body, "\n") {
		if want := map[string]int{"4 ": 4, "7": 7, "- 9": 9, "12": 12}[line]; line != "" && page.Line(i+1) != want {
			t.Errorf("%q is on line %d", line, page.Line(i+1))
		}
	}
	if title := page.Front.Get("title").String(); title != "Ford again" {
		t.Errorf("the title is %q", title)
	}
}

// FuzzNotes adds a note where no code or other note can hold it.
func FuzzNotes(f *testing.F) {
	for _, c := range notes {
		f.Add(strings.ReplaceAll(c[0], "´", "`"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = source.Clean(strings.ToValidUTF8(text, ""))
		if body := TextOf("A <!-- zorglub --> page\n\n" + text).Body; strings.Count(body, "zorglub") > strings.Count(text, "zorglub") {
			t.Errorf("the note is in %q", body)
		}
	})
}
