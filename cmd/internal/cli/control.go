package cli

import (
	"slices"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type controlCommand struct {
	contentFlag
	recordsFlags
}

func (controlCommand) Help() string {
	return `The rule is confrontation, monconf, nearest-unit, or the folder of a pack that describes its own.

Example:

	echo '{"rule":"confrontation","fighters":[{"side":"a","pa":30,"wound":"serious"},{"side":"b","pa":20,"routed":true}]}' | scenarium control -`
}

var leftOut = i18n.Text{FR: "Le combattant {0} ne compte pas : {1}.", EN: "Fighter {0} does not count: {1}."}

func (cmd *controlCommand) Run(c *console) error {
	// The bundled rules answer whatever state the content is in.
	ownRules := sync.OnceValue(func() []*rules.Contest { return cmd.ownRules(c) })
	return cmd.answer(c, func(question any) (any, string, *i18n.Refusal) {
		control, refusal := rules.DecideControl(nil, question, c.lang)
		if refusal != nil && refusal.Fact == "rule" {
			control, refusal = rules.DecideControl(ownRules(), question, c.lang)
		}
		readable := control.Why + "\n"
		for _, out := range control.LeftOut {
			readable += problem.Fill(leftOut, out.Fighter+1, out.Why).In(c.lang) + "\n"
		}
		return control, readable, refusal
	})
}

func (cmd *controlCommand) ownRules(c *console) (contests []*rules.Contest) {
	model, err := cmd.loadQuietly(c)
	if err != nil {
		return nil
	}
	for _, sheet := range model.ControlRules() {
		if !slices.Contains(rules.ControlRules(), sheet.Contest.ID) {
			contests = append(contests, sheet.Contest)
		}
	}
	return contests
}
