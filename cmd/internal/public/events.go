package public

import (
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/contacts"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const maxEvent = 8 << 20 // bytes

var (
	eventSyntax    = i18n.Fault{Code: "event_syntax", FR: "Ce fichier de tournoi est abîmé ({0}). Exportez-le de nouveau.", EN: "This event file is damaged ({0}). Export it again."}
	contactDetails = i18n.Fault{Code: "contact_details", FR: "Adresses électroniques et numéros de téléphone retirés du site : {0}. Retirez-les aussi de ce fichier si son dépôt est public.", EN: "E-mail addresses and phone numbers left off the site: {0}. Remove them from this file too if its repository is public."}
)

func isEventName(name string) bool {
	return strings.HasSuffix("."+source.FoldName(name), ".event.json")
}

// readEvent knows an event by its name or, as browsers and people rename files, by what a JSON file holds.
func (f *Folder) readEvent(e *entry) {
	if e.isDir || e.isEvent || !e.passed() || !strings.EqualFold(path.Ext(e.path), ".json") {
		return
	}
	faults := &problem.List{}
	var event any
	text, isRead := source.LongText(f.files, e.path, maxEvent, faults)
	if syntax, isDamaged := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &event)); isRead && isDamaged {
		faults.Error(source.PlaceOf(e.path, text, int(syntax.Offset)-1), eventSyntax, syntax)
	}
	in := rules.NewInput(event, i18n.English)
	hasItsShape := len(in.Key("players").List(rules.MaxNumber)) > 0 && len(in.Key("rounds").List(rules.MaxNumber)) > 0 && !in.Key("version").Missing()
	e.isEvent = isEventName(e.name()) || hasItsShape
	if !e.isEvent {
		return
	}
	c := contactRemover{standIns: map[string]string{}}
	for i, player := range in.Key("players").List(rules.MaxNumber) {
		if id := player.Key("id").Text(); contacts.Without(id) != id {
			c.standIns[strings.ToLower(id)] = "player-" + strconv.Itoa(i+1)
		}
	}
	e.event = c.clean(event)
	if c.removed > 0 {
		faults.Warn(problem.In(e.path), contactDetails, c.removed)
	}
	e.faults = faults.Sorted()
}

// IsEvent reports whether a file is a tournament's.
func (f *Folder) IsEvent(name string) bool { return f.entries[name] != nil && f.entries[name].isEvent }

// Event gives an event file as a JSON decoder would, without its players' contact details, or nil.
func (f *Folder) Event(name string) any {
	e := f.take(name)
	if e == nil {
		return nil
	}
	for _, fault := range e.faults {
		f.problems.Add(fault)
	}
	return e.event
}

type contactRemover struct {
	standIns map[string]string // for the ids that are an address or a number
	removed  int
}

// These keys hold what a program wrote, in which figures can run like a phone number's.
var writtenByPrograms = []string{"scenario", "override_lines", "id", "seed"}

func (c *contactRemover) clean(value any) any {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			value[i] = c.clean(item)
		}
	case map[string]any:
		for key, item := range value {
			text, _ := item.(string)
			if !slices.Contains(writtenByPrograms, strings.ToLower(key)) || c.standIns[strings.ToLower(text)] != "" {
				value[key] = c.clean(item)
			}
		}
	case float64: // a spreadsheet makes a number of a phone's
		if value >= 1e7 {
			c.removed++
			return ""
		}
	case string:
		value = withoutNotes(value, nil)
		cleaned := contacts.Without(value)
		if cleaned == value {
			return value
		}
		c.removed++
		if standIn := c.standIns[strings.ToLower(strings.TrimSpace(value))]; standIn != "" {
			return standIn
		}
		return cleaned
	}
	return value
}
