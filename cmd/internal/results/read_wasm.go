package results

import (
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Read gives an empty event in the editor, whose drafts hold none, so that its module carries no tournament rules.
func Read(any, func(string) *rules.Sheet, i18n.Lang) (*Event, []string, *i18n.Refusal) {
	return &Event{}, nil, nil
}
