package scenario

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

const (
	defaultArmy = 400
	maxItems    = 50
	maxFacts    = 100
)

var (
	itemCount     = i18n.Fault{Code: "item_count", FR: "Il y a {0} noms pour « count: {1} ».", EN: "There are {0} names for “count: {1}”."}
	listAndCount  = i18n.Fault{Code: "list_and_count", FR: "Un fait a « count » (un nombre fixe de valeurs) ou est une liste, pas les deux.", EN: "A fact has “count” (a fixed number of entries) or is a list, not both."}
	onlyForLists  = i18n.Fault{Code: "only_for_lists", FR: "« {0} » demande « list: true ».", EN: "“{0}” needs “list: true”."}
	badRange      = i18n.Fault{Code: "bad_range", FR: "La valeur par défaut ({0}) doit être une valeur permise, entre « min » et « max ».", EN: "The default ({0}) must be an allowed value, between “min” and “max”."}
	fewChoices    = i18n.Fault{Code: "few_choices", FR: "Il faut au moins deux choix.", EN: "There must be at least two choices."}
	listOfNumbers = i18n.Fault{Code: "list_of_numbers", FR: "Seuls des nombres peuvent faire une liste. Pour une valeur à chaque tour, écrivez « per_round: true » ; pour un nombre fixe de valeurs, « count ».", EN: "Only numbers can make a list. For a value in each round, write “per_round: true”; for a fixed number of entries, “count”."}
	notPerRound   = i18n.Fault{Code: "not_per_round", FR: "Un tour, un format d’armée ou une liste à « length » ne peut pas être saisi à chaque tour.", EN: "A round, an army size or a list with “length” cannot be entered in each round."}
	manyFacts     = i18n.Fault{Code: "many_facts", FR: "Une feuille a au plus {0} faits.", EN: "A sheet has at most {0} facts."}
)

// calculatorNames are the form's own controls, which share one space of names with the facts.
var calculatorNames = []string{"names", "aids", "armies", "secrets", "overrides", "signed", "referee_note", "facts"}

// asker is what facts are asked of.
type asker int

const (
	ofSheet asker = iota
	ofAid
	ofFighter
)

type factReader struct {
	scope    *formula.Scope
	of       asker
	armySize int // the pack's usual one, or 0
	sides    []rules.Side
	ofOwner  bool // they are on a card that belongs to one side
}

// read declares facts. limit checks their own formulas, and is called once every name is declared.
func (r factReader) read(entries []source.Entry) (facts []rules.Fact, limit func()) {
	reserved := map[asker][]string{ofSheet: calculatorNames, ofFighter: {"side", "name"}}[r.of]
	var nodes []*source.Node
	for i, entry := range entries {
		if i == maxFacts {
			entry.Key.Error(manyFacts, maxFacts)
			break
		}
		if slices.Contains(reserved, entry.Name) {
			entry.Key.Error(reservedName, entry.Name)
		}
		fact := r.readFact(entry)
		if r.scope.AddFact(entry.Key, fact) {
			facts, nodes = append(facts, fact), append(nodes, entry.Value)
		}
	}
	return facts, func() {
		for i, n := range nodes {
			r.limit(&facts[i], n)
		}
	}
}

func (r factReader) limit(fact *rules.Fact, n *source.Node) {
	scope, own := r.scope, formula.Use(0)
	if fact.PerRound {
		scope = scope.InRound()
	}
	if fact.Each || r.ofOwner {
		own = formula.Side
	}
	fact.Total = scope.Single(n.Get("total"), rules.KindNumber, 0)
	fact.Length = scope.Single(n.Get("length"), rules.KindCount, 0)
	fact.ShowWhen = scope.Single(n.Get("show_when"), rules.KindFlag, own)
	if r.isFormula(n.Get("min")) {
		fact.Low = scope.Single(n.Get("min"), formula.KindOf(*fact), own)
	}
	if r.isFormula(n.Get("max")) {
		fact.High = scope.Single(n.Get("max"), formula.KindOf(*fact), own)
	}
}

// isFormula tells a bound that follows from other facts from a plain number.
func (r factReader) isFormula(bound *source.Node) bool {
	if r.of != ofSheet || bound == nil || bound.IsList() || bound.IsMapping() {
		return false
	}
	_, isNumber := rules.ParseNumber(bound.String())
	return !isNumber
}

func (r factReader) readFact(entry source.Entry) rules.Fact {
	n := entry.Value
	kinds, keys := []string{"count", "number", "flag", "choice"}, []string{"kind", "label", "help"}
	switch r.of {
	case ofSheet:
		kinds = append(kinds, "control", "side", "round", "rounds", "army", "resource", "losses")
		keys = append(keys, "count", "items", "each", "folded", "per_round", "per_turn", "show_when", "list")
	case ofAid:
		keys = append(keys, "count", "items")
	case ofFighter:
		keys = append(keys, "folded")
	}
	fact := rules.Fact{
		ID: entry.Name, Kind: rules.Kind(n.Need("kind").OneOf(kinds...)), Label: n.Need("label").Text(), Help: n.Get("help").Text(),
		Count: n.Get("count").Whole(0, 1, maxItems), Folded: n.Get("folded").Flag(),
	}
	if r.of == ofSheet {
		fact.Each, fact.PerRound, fact.List = n.Get("each").Flag(), n.Get("per_round").Flag(), n.Get("list").Flag()
		fact.PerTurn = n.Get("per_turn").Flag()
		fact.PerRound = fact.PerRound || fact.PerTurn
	}
	if fact.Kind == "resource" {
		fact.Kind, fact.Resource, fact.Each = rules.KindCount, true, fact.Each || n.Get("each") == nil
	}
	if fact.Kind == "losses" {
		fact.Kind, fact.Losses, fact.Each = rules.KindCount, true, true
	}
	fact.Each = fact.Each && !r.ofOwner
	for _, item := range n.Get("items").List() {
		fact.Items = append(fact.Items, item.Text())
	}
	if fact.Items != nil && len(fact.Items) != fact.Count {
		n.Get("items").Error(itemCount, len(fact.Items), fact.Count)
	}
	switch fact.Kind {
	case "":
		n.Entries() // reports a fact that is not a mapping
	case rules.KindControl, rules.KindSide:
		ids := rules.SideIDs(r.sides)
		fact.Default = float64(slices.Index(ids, n.Keys(append(keys, "default")...).Get("default").OneOf(ids...)) + 1)
	case rules.KindFlag:
		if n.Keys(append(keys, "default")...).Get("default").Flag() {
			fact.Default = 1
		}
	case rules.KindChoice:
		readChoices(n.Keys(append(keys, "choices", "default")...), &fact, r.scope)
	default:
		keys = append(keys, "min", "max", "default", "step", "values", "total")
		if r.of == ofSheet {
			keys = append(keys, "item", "length")
		}
		r.readNumbers(n.Keys(keys...), &fact)
	}
	checkShape(n, fact)
	return fact
}

func checkShape(n *source.Node, fact rules.Fact) {
	kind := formula.KindOf(fact)
	if fact.List && kind != "" && kind != rules.KindCount && kind != rules.KindNumber {
		n.Get("list").Error(listOfNumbers)
	}
	if fact.PerRound && (fact.Kind == rules.KindRound || fact.Kind == rules.KindArmy || n.Get("length") != nil) {
		cmp.Or(n.Get("per_round"), n.Get("per_turn")).Error(notPerRound)
	}
}

func readChoices(n *source.Node, fact *rules.Fact, scope *formula.Scope) {
	choices := n.Need("choices")
	for _, choice := range choices.Named() {
		label := cmp.Or(choice.Value.Text(), choice.Key.Text())
		fact.Choices = append(fact.Choices, rules.Choice{ID: choice.Name, Label: label, Code: scope.AddChoice(choice.Key)})
	}
	if len(fact.Choices) < 2 {
		choices.Error(fewChoices)
		return
	}
	first := n.Get("default").OneOf(choices.Names()...)
	fact.Default = fact.Choices[max(0, slices.IndexFunc(fact.Choices, func(c rules.Choice) bool { return c.ID == first }))].Code
}

func (r factReader) readNumbers(n *source.Node, fact *rules.Fact) {
	low, usual, step := 0.0, 0.0, 1.0
	fact.Item = n.Get("item").Text()
	switch fact.Kind {
	case "rounds":
		fact.Kind, fact.List, low = rules.KindRound, true, 1
	case rules.KindArmy:
		low, usual, step = 1, float64(cmp.Or(r.armySize, defaultArmy)), 100
	case rules.KindNumber:
		low = -rules.MaxNumber
	}
	number := func(n *source.Node, fallback float64) float64 {
		if fact.Kind == rules.KindNumber {
			return n.Number(fallback, -rules.MaxNumber, rules.MaxNumber)
		}
		return float64(n.Whole(int(fallback), -rules.MaxNumber, rules.MaxNumber))
	}
	fact.Min, fact.Max, fact.Step = low, rules.MaxNumber, number(n.Get("step"), step)
	if !r.isFormula(n.Get("min")) {
		fact.Min = number(n.Get("min"), low)
	}
	if !r.isFormula(n.Get("max")) {
		fact.Max = number(n.Get("max"), rules.MaxNumber)
	}
	for _, allowed := range n.Get("values").List() {
		fact.Allowed = append(fact.Allowed, number(allowed, 0))
	}
	usual = min(max(usual, fact.Min), fact.Max)
	if fact.Allowed != nil && !slices.Contains(fact.Allowed, usual) {
		usual = fact.Allowed[0]
	}
	fact.Default = number(n.Get("default"), usual)
	if fact.Default < fact.Min || fact.Default > fact.Max || fact.Allowed != nil && !slices.Contains(fact.Allowed, fact.Default) {
		n.Error(badRange, fact.Default)
	}
	if fact.List && n.Get("default") == nil && n.Get("length") == nil {
		fact.Default = 0 // where 0 is not allowed, a gap in the list is refused rather than guessed
	}
	if fact.List && fact.Count > 0 {
		n.Get("count").Error(listAndCount)
	}
	if !fact.List {
		n.Get("length").Error(onlyForLists, "length")
		n.Get("item").Error(onlyForLists, "item")
	}
}

// paths gives the name of each entry of a fact that is not a list, as in the form and the game record.
func paths(fact rules.Fact, sides []rules.Side) []string {
	stems := []string{fact.ID}
	if fact.Count > 0 {
		stems = nil
		for i := range fact.Count {
			stems = append(stems, fact.ID+"."+strconv.Itoa(i))
		}
	}
	if !fact.Each {
		return stems
	}
	var all []string
	for _, stem := range stems {
		for _, side := range sides {
			all = append(all, stem+"."+side.ID)
		}
	}
	return all
}
