package results

import (
	"github.com/scenarium-site/scenarium/internal/i18n"
	"github.com/scenarium-site/scenarium/rules"
)

// Read gives an empty event in the editor, whose drafts hold none, so that its module carries no tournament rules.
func Read(any, func(string) *rules.Sheet, i18n.Lang) (*Event, []string, *rules.Refusal) {
	return &Event{}, nil, nil
}
