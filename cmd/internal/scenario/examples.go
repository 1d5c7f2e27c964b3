package scenario

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	exampleRefused  = i18n.Fault{Code: "example_refused", FR: "Cet exemple est refusé : {0}", EN: "This example is refused: {0}"}
	exampleAccepted = i18n.Fault{Code: "example_accepted", FR: "Cet exemple devrait être refusé à cause de « {0} », et il est accepté.", EN: "This example should be refused because of “{0}”, but it is accepted."}
	exampleDiffers  = i18n.Fault{Code: "example_differs", FR: "L’exemple attend {0} = {1}, mais la feuille donne {2}. Si vous avez changé le décompte, corrigez ou retirez cet exemple.", EN: "The example expects {0} = {1}, but the sheet gives {2}. If you changed the scoring, correct or remove this example."}
	exampleSays     = i18n.Fault{Code: "example_says", FR: "L’exemple attend « {0} », mais l’aide répond « {1} ».", EN: "The example expects “{0}”, but the aid answers “{1}”."}
	exampleEmpty    = i18n.Fault{Code: "example_empty", FR: "Cet exemple n’attend rien : ajoutez « expect » ou « refused ».", EN: "This example expects nothing: add “expect” or “refused”."}
	needsDice       = i18n.Fault{Code: "example_dice", FR: "La réponse dépend des dés : ajoutez « dice ».", EN: "The answer depends on the dice: add “dice”."}
)

func (c *compiler) runExamples() {
	for i, entry := range c.shared("aids") {
		aid := c.Aids[i].Aid
		aid.Rows = nil // only the dice are in question
		if refusal, why := problem.InBoth(func(lang i18n.Lang) *i18n.Refusal { _, r := aid.Consult(nil, lang); return r }); refusal != nil {
			entry.Key.Error(brokenAid, why)
		}
	}
	for _, example := range c.own.Get("examples").List() {
		if example.Get("aid") != nil {
			c.runAidExample(example.Keys("name", "aid", "facts", "dice", "says"))
		} else {
			c.runGameExample(example.Keys("name", "facts", "cards", "first", "teams", "absent", "expect", "refused"))
		}
	}
}

func (c *compiler) runGameExample(example *source.Node) {
	game := map[string]any{}
	for _, key := range []string{"facts", "cards", "first", "teams"} {
		game[key] = example.Get(key).Data()
	}
	absent := map[string]any{}
	for _, side := range example.Get("absent").List() {
		absent[side.OneOf(rules.SideIDs(c.Sheet.Sides)...)] = true
	}
	game["absent"] = absent
	var result rules.Result
	refusal, why := problem.InBoth(func(lang i18n.Lang) (refusal *i18n.Refusal) {
		result, refusal = c.Sheet.Score(game, lang)
		return refusal
	})
	fact := example.Get("refused").OneOf(append(c.factIDs(), "cards", "first")...)
	switch {
	case refusal != nil && strings.Split(refusal.Fact, ".")[0] != fact:
		example.Error(exampleRefused, why)
	case refusal != nil:
	case fact != "":
		example.Get("refused").Error(exampleAccepted, fact)
	case len(example.Get("expect").Entries()) == 0:
		example.Error(exampleEmpty)
	default:
		c.compare(example.Get("expect"), result)
	}
}

func (c *compiler) compare(expect *source.Node, result rules.Result) {
	numbers := func(prefix string, n *source.Node, got map[string]int) {
		for _, entry := range n.Keys(slices.Collect(maps.Keys(got))...).Entries() {
			if have, known := got[entry.Name]; known && entry.Value.Whole(0, -rules.MaxNumber, rules.MaxNumber) != have {
				entry.Value.Error(exampleDiffers, prefix+"."+entry.Name, entry.Value.String(), have)
			}
		}
	}
	winner := "nobody"
	if result.Winner != nil {
		winner = *result.Winner
	}
	winners := []string{winner, result.Team}
	if result.Outcome == "win" && result.Winner == nil {
		winner = strings.Join(result.Leaders, ", ")
		winners = []string{winner, result.Team}
	}
	for _, entry := range expect.Keys(append(rules.SideIDs(c.Sheet.Sides), "outcome", "winner", "setup")...).Entries() {
		switch want := entry.Value; entry.Name {
		case "outcome":
			if want.ID() != result.Outcome {
				want.Error(exampleDiffers, entry.Name, want.ID(), result.Outcome)
			}
		case "winner":
			if named := namesIn(want); !slices.Contains(winners, named) {
				want.Error(exampleDiffers, entry.Name, named, winner)
			}
		case "setup":
			numbers(entry.Name, want, result.Setup)
		default:
			if totals, isSide := result.Sides[entry.Name]; isSide {
				numbers(entry.Name, want, totals)
			}
		}
	}
}

// namesIn reads an expected winner: a side, a team, or the list of sides that share the win.
func namesIn(want *source.Node) string {
	if want.IsList() {
		return strings.ToLower(strings.Join(wordsOf(want), ", "))
	}
	return cmp.Or(want.ID(), "nobody")
}

func (c *compiler) runAidExample(example *source.Node) {
	aid := c.Aid(example.Get("aid").OneOf(c.own.Get("aids").Names()...))
	says := example.Need("says")
	if aid == nil || says == nil {
		return
	}
	question := map[string]any{"facts": example.Get("facts").Data(), "dice": example.Get("dice").Data()}
	var advice rules.Advice
	consult := func(lang i18n.Lang) (refusal *i18n.Refusal) {
		advice, refusal = aid.Consult(question, lang)
		return refusal
	}
	if refusal, why := problem.InBoth(consult); refusal != nil {
		example.Error(exampleRefused, why)
		return
	}
	if !advice.Settled {
		example.Error(needsDice)
		return
	}
	// Whole words are compared, so that "STR 1" is not found in "STR 10".
	mentions := func(answer string) bool {
		return strings.Contains("-"+typeset.Slug(answer)+"-", "-"+typeset.Slug(says.String())+"-")
	}
	if mentions(advice.Answer) {
		return
	}
	inFrench, _ := aid.Consult(question, i18n.French) // it was just accepted in English
	if !mentions(inFrench.Answer) {
		says.Error(exampleSays, says.String(), i18n.Text{FR: inFrench.Answer, EN: advice.Answer})
	}
}
