package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// noControl is the rule of a game whose players only say who holds an objective.
const noControl = "none"

var (
	oneFigureKind = i18n.Fault{Code: "figure_kind", FR: "Un total a une seule clé parmi sum, highest et lowest.", EN: "A figure has exactly one of sum, highest and lowest."}
	oneClaimKind  = i18n.Fault{Code: "claim_kind", FR: "Une étape a soit « holds », soit « nobody ».", EN: "A step has either “holds” or “nobody”."}

	plainArmy = rules.ArmyRules{Unit: i18n.Text{FR: "points", EN: "points"}}
)

func (c *compiler) readControl() {
	if n := c.setting("control"); n.IsMapping() {
		id := c.Sheet.ID
		if c.own.Get("control") == nil {
			id, _, _ = strings.Cut(id, "/")
		}
		if slices.Contains(rules.ControlRules(), id) {
			id += "-pack"
		}
		c.Sheet.Contest = ReadContest(id, n)
	} else {
		c.Sheet.Contest = rules.ControlRule(cmp.Or(n.OneOf(append(rules.ControlRules(), noControl)...), string(rules.Confrontation))).Contest()
	}
	contest := cmp.Or(c.Sheet.Contest, &rules.Contest{})
	army, size := c.setting("army"), 0
	if own := c.own.Get("army"); own.IsMapping() && len(own.Entries()) == 1 && own.Get("size") != nil { // the rest is as in the pack
		army, size = c.pack.Get("army"), own.Get("size").Whole(0, 1, rules.MaxNumber)
	}
	c.Sheet.Army = new(*cmp.Or(readArmy(army, contest), contest.Army, &plainArmy))
	c.Sheet.Army.Size = cmp.Or(size, c.Sheet.Army.Size)
}

// ReadContest checks a control rule.
func ReadContest(id string, n *source.Node) *rules.Contest {
	n.Keys("label", "help", "ask", "values", "leave_out", "remarks", "figures", "decide", "summary", "army")
	contest := &rules.Contest{ID: id, Label: n.Need("label").Text(), Help: n.Get("help").Text()}
	fighter, claims := formula.NewScope(nil), formula.NewClaimScope()
	var limit func()
	contest.Fighter.Facts, limit = factReader{scope: fighter, of: ofFighter}.read(n.Get("ask").Named())
	for _, value := range n.Get("values").Named() {
		fighter.AddValue(value.Key, value.Value)
	}
	limit()
	contest.LeaveOut, contest.Remarks = readReasons(n.Get("leave_out"), fighter), readReasons(n.Get("remarks"), fighter)
	for _, entry := range n.Get("figures").Named() {
		contest.Figures = append(contest.Figures, readFigure(entry, fighter, claims))
	}
	for _, step := range n.Need("decide").List() {
		kinds := step.Keys("holds", "nobody", "text").Present("holds", "nobody")
		if len(kinds) != 1 {
			step.Error(oneClaimKind)
			continue
		}
		when := claims.Single(step.Get(kinds[0]), rules.KindFlag, formula.Side)
		contest.Claims = append(contest.Claims, rules.Claim{Row: claims.Row(when, step.Need("text"), formula.Side), Nobody: kinds[0] == "nobody"})
	}
	if summary := n.Get("summary"); summary != nil {
		contest.Summary = new(claims.Row(nil, summary, formula.Side))
	}
	contest.Fighter.Values, contest.Remember = fighter.Values(), claims.Used(formula.LastHolder)
	contest.Army = readArmy(n.Get("army"), contest)
	return contest
}

func readReasons(section *source.Node, fighter *formula.Scope) (reasons []rules.Reason) {
	for _, entry := range section.Named() {
		n := entry.Value.Keys("when", "text")
		reasons = append(reasons, rules.Reason{ID: entry.Name, When: fighter.Single(n.Need("when"), rules.KindFlag, 0), Text: n.Need("text").Text()})
	}
	return reasons
}

func readFigure(entry source.Entry, fighter, claims *formula.Scope) rules.Figure {
	kinds := entry.Value.Keys("sum", "highest", "lowest").Present("sum", "highest", "lowest")
	if len(kinds) != 1 {
		entry.Key.Error(oneFigureKind)
		kinds = []string{"sum"}
	}
	n := entry.Value.Get(kinds[0])
	term := fighter.Check(n, 0)
	if term.Kind == rules.KindFlag {
		term.Kind = rules.KindCount // a condition counts the fighters that meet it
	}
	formula.Expect(n, term, rules.KindNumber, false)
	claims.AddFact(entry.Key, rules.Fact{ID: entry.Name, Kind: term.Kind, Each: true})
	return rules.Figure{ID: entry.Name, Of: kinds[0], Value: term.Expr}
}

// readArmy gives nil when the pack says nothing of armies.
func readArmy(n *source.Node, contest *rules.Contest) *rules.ArmyRules {
	if n.Keys("unit", "size", "cost", "example", "weight", "leader") == nil {
		return nil
	}
	var asked []string
	for _, fact := range contest.Fighter.Facts {
		asked = append(asked, fact.ID)
	}
	weight, leader := n.Get("weight").Keys("fact", "words"), n.Get("leader").Keys("label", "among", "words", "fact")
	army := &rules.ArmyRules{
		Unit: n.Need("unit").Text(), Size: n.Get("size").Whole(0, 1, rules.MaxNumber), Example: n.Get("example").RawText(),
		CostFact: n.Get("cost").OneOf(asked...), WeightFact: weight.Get("fact").OneOf(asked...),
		Leader: leader.Need("label").Text(), Among: leader.Need("among").Text(), LeaderWords: wordsOf(leader.Get("words")), LeaderFact: leader.Get("fact").ID(),
	}
	for _, entry := range weight.Need("words").Entries() {
		army.Weights = append(army.Weights, rules.Weight{Power: entry.Key.Whole(1, 0, rules.MaxNumber), Words: wordsOf(entry.Value)})
	}
	return army
}

func wordsOf(list *source.Node) (words []string) {
	for _, word := range list.List() {
		words = append(words, word.String())
	}
	return words
}
