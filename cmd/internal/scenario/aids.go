package scenario

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Aid is a play aid, with what its form and its printed table need.
type Aid struct {
	rules.Aid
	Rolls []string // of each row, such as "2–4"; nil unless the aid is a plain dice table
}

var (
	badRoll        = i18n.Fault{Code: "bad_roll", FR: "« roll » est un résultat (3) ou une plage (2-4), et demande « dice ».", EN: "“roll” is a result (3) or a range (2-4), and needs “dice”."}
	impossibleRoll = i18n.Fault{Code: "impossible_roll", FR: "Ce jet ne peut pas sortir : les dés donnent de {0} à {1}.", EN: "This roll cannot come: the dice give {0} to {1}."}
	unansweredRoll = i18n.Fault{Code: "unanswered_roll", FR: "Aucun résultat ne répond à un jet de {0}.", EN: "No result answers a roll of {0}."}
	answeredTwice  = i18n.Fault{Code: "answered_twice", FR: "Une ligne plus haut répond déjà à un jet de {0}.", EN: "A row above already answers a roll of {0}."}
	notSecretFit   = i18n.Fault{Code: "secret_fact", FR: "Le fait d’un secret a « each: true », et une seule valeur : nombre ou choix.", EN: "A secret’s fact has “each: true”, and a single value: a number or a choice."}
	brokenAid      = i18n.Fault{Code: "broken_aid", FR: "Cette aide ne peut pas être lue : {0}", EN: "This aid cannot be consulted: {0}"}
)

func operation(op string, args ...*rules.Expr) *rules.Expr { return &rules.Expr{Op: op, Args: args} }

func given(name string) *rules.Expr { return &rules.Expr{Op: "given", Name: name} }

func (c *compiler) readPlayAids() {
	c.Sheet.Reminders = readReminders(c.listed("reminders"), c.scope)
	for _, entry := range c.own.Get("secrets").Named() {
		n := entry.Value.Keys("label", "help", "side", "fact")
		secret := rules.Secret{
			ID: entry.Name, Label: n.Need("label").Text(), Help: n.Get("help").Text(),
			Side: n.Get("side").OneOf(rules.SideIDs(c.Sheet.Sides)...), Fact: n.Get("fact").OneOf(c.factIDs()...),
		}
		if i := slices.Index(c.factIDs(), secret.Fact); i >= 0 {
			f := c.Sheet.Facts[i]
			if kind := formula.KindOf(f); !f.Each || f.PerRound || f.List || f.Count > 0 || kind == rules.KindSide || kind == rules.KindFlag {
				n.Get("fact").Error(notSecretFit)
			}
		}
		c.Sheet.Secrets = append(c.Sheet.Secrets, secret)
	}
	for _, entry := range c.shared("aids") {
		aid := readAid(entry)
		c.Aids, c.Sheet.Aids = append(c.Aids, aid), append(c.Sheet.Aids, aid.Aid)
	}
}

func readAid(entry source.Entry) Aid {
	n := entry.Value.Keys("title", "help", "ask", "values", "lookups", "dice", "faces", "dice_labels", "every", "results")
	aid := Aid{Aid: rules.Aid{
		ID: entry.Name, Dice: n.Get("dice").Whole(0, 0, rules.MaxDice), Every: n.Get("every").Flag(), Title: n.Need("title").Text(), Help: n.Get("help").Text(),
	}}
	scope := formula.NewScope(nil)
	var limit func()
	aid.Facts, limit = factReader{scope: scope, of: ofAid}.read(n.Get("ask").Named())
	for _, lookup := range n.Get("lookups").Named() {
		scope.AddLookup(lookup.Key, lookup.Value)
	}
	for _, value := range n.Get("values").Named() {
		scope.AddValue(value.Key, value.Value)
	}
	limit()
	var allowed formula.Use
	if aid.Dice > 0 {
		allowed = formula.Dice
		aid.Faces = cmp.Or(scope.Single(n.Get("faces"), rules.KindCount, 0), formula.Number(6))
	}
	for _, label := range n.Get("dice_labels").List() {
		aid.DiceLabels = append(aid.DiceLabels, label.Text())
	}
	plain := true
	var answered []rollRange
	for _, result := range n.Need("results").List() {
		when := scope.Single(result.Keys("roll", "when", "text").Get("when"), rules.KindFlag, allowed)
		plain = plain && when == nil && result.Get("roll") != nil
		when = cmp.Or(when, formula.Number(1))
		if roll := result.Get("roll"); roll != nil {
			low, high, ok := readRoll(roll.String())
			if !ok || aid.Dice == 0 {
				roll.Error(badRoll)
			}
			if most := aid.Dice * facesOf(aid); ok && aid.Dice > 0 && (high < aid.Dice || low > most) {
				roll.Warn(impossibleRoll, aid.Dice, most)
			}
			if at := slices.IndexFunc(answered, func(r rollRange) bool { return r.low <= high && low <= r.high }); at >= 0 && ok && plain && !aid.Every {
				roll.Warn(answeredTwice, max(low, answered[at].low))
			}
			answered = append(answered, rollRange{low, high})
			within := operation("and", operation(">=", given("roll"), formula.Number(float64(low))), operation("<=", given("roll"), formula.Number(float64(high))))
			when = operation("and", within, when)
			aid.Rolls = append(aid.Rolls, strings.ReplaceAll(roll.String(), "-", "–"))
		}
		row := scope.Row(when, result.Need("text"), allowed)
		aid.Rows, plain = append(aid.Rows, row), plain && row.Slots == nil
	}
	if !plain {
		aid.Rolls = nil
	}
	if len(answered) == len(aid.Rows) && !aid.Every && facesOf(aid) < rules.MaxNumber {
		checkAnswers(n.Get("results"), aid, answered)
	}
	aid.Values = scope.Values()
	return aid
}

// facesOf gives the most faces that the aid's dice can have.
func facesOf(aid Aid) int {
	if aid.Faces == nil || aid.Faces.Op != "number" {
		return rules.MaxNumber
	}
	return int(aid.Faces.Number)
}

type rollRange struct{ low, high int }

func checkAnswers(results *source.Node, aid Aid, answered []rollRange) {
	for roll := aid.Dice; roll <= aid.Dice*facesOf(aid); roll++ {
		if !slices.ContainsFunc(answered, func(r rollRange) bool { return r.low <= roll && roll <= r.high }) {
			results.Warn(unansweredRoll, roll)
			return
		}
	}
}

func readRoll(typed string) (low, high int, ok bool) {
	first, last, isRange := strings.Cut(strings.ReplaceAll(typed, "–", "-"), "-")
	if !isRange {
		last = first
	}
	low, lowError := strconv.Atoi(strings.TrimSpace(first))
	high, highError := strconv.Atoi(strings.TrimSpace(last))
	return low, high, lowError == nil && highError == nil && low >= 1 && low <= high
}

// Aid gives the aid of that name, or nil.
func (s *Scenario) Aid(id string) *Aid {
	if i := slices.IndexFunc(s.Aids, func(aid Aid) bool { return aid.ID == id }); i >= 0 {
		return &s.Aids[i]
	}
	return nil
}
