package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// At a tournament's desk, a result can be typed as totals. The scenario's own steps still decide it.

// Asked is something that the desk asks of a game that it has no facts for.
type Asked struct {
	ID      string
	Label   i18n.Text
	Kind    Kind     // count, number, flag or choice
	Choices []Choice // of a choice
	Usual   float64  // of a setting
	Setting bool     // one value for the table, which goes with the first camp

	fact    *Fact
	formula *Expr // of a track, or of what no plain fact tells
}

type typedFormula struct {
	formula *Expr
	values  []float64 // by side
}

var bothHold = i18n.Fault{Code: "both_hold", FR: "Un seul camp peut le tenir.", EN: "Only one side can hold it."}

// Asked gives what the result steps read, the deciding figure first, then those of the totals that a ranking names.
func (s *Sheet) Asked(ranked []string) []Asked {
	a := &asker{Sheet: s}
	if h := s.Headline; h != nil && !a.isPlain(h.Value, true) {
		a.add(Asked{ID: "headline", Label: h.Label, Kind: KindNumber, formula: h.Value})
	} else if h != nil {
		a.collect(h.Value)
	}
	for i, step := range s.Steps {
		switch {
		case step.Kind == stepUndecided: // the game is over
		case a.isPlain(step.Value, false):
			a.collect(step.Value)
		case step.Kind == stepMost:
			a.add(Asked{ID: "step_" + strconv.Itoa(i+1), Label: step.Text, Kind: KindNumber, formula: step.Value})
		default:
			a.add(Asked{ID: "step_" + strconv.Itoa(i+1), Label: step.Text, Kind: KindFlag, formula: step.Value})
		}
		if step.Margin != nil && a.isPlain(step.Margin, false) {
			a.collect(step.Margin)
		}
	}
	for _, name := range ranked {
		if s.track(name) != nil {
			a.collect(&Expr{Op: "track", Name: name})
		} else if f := s.Fact(name); f != nil && f.IsTotal() {
			a.collect(&Expr{Op: "fact", Name: name})
		}
	}
	return a.asked
}

type asker struct {
	*Sheet
	asked []Asked
}

func (a *asker) add(asked Asked) {
	if !slices.ContainsFunc(a.asked, func(other Asked) bool { return other.ID == asked.ID }) {
		a.asked = append(a.asked, asked)
	}
}

func (a *asker) isAsked(e *Expr) bool {
	return slices.ContainsFunc(a.asked, func(asked Asked) bool { return asked.formula != nil && asked.formula.Equal(e) })
}

// isPlain reports whether a formula reads only what a person can type in one field.
func (a *asker) isPlain(e *Expr, figuresOnly bool) bool {
	switch {
	case a.isAsked(e):
		return true
	case e.Op == "value":
		return a.isPlain(a.Values[e.Name], figuresOnly)
	case e.Op == "fact":
		f := a.Fact(e.Name)
		return f.IsTotal() || f.Kind == KindArmy || !figuresOnly && f.Count == 0 && !f.List && !f.PerRound && !(f.Each && f.IsHeld())
	}
	return e.Op != "by_round" && e.Op != "in_play" && !slices.ContainsFunc(e.Args, func(arg *Expr) bool { return !a.isPlain(arg, figuresOnly) })
}

func (a *asker) collect(e *Expr) {
	switch {
	case a.isAsked(e):
	case e.Op == "value":
		a.collect(a.Values[e.Name])
	case e.Op == "track":
		a.add(Asked{ID: e.Name, Label: a.track(e.Name).Label, Kind: KindCount, formula: e})
	case e.Op == "fact" && a.Fact(e.Name) != a.ArmyFact():
		f := a.Fact(e.Name)
		asked := Asked{ID: f.ID, Label: f.Label, Kind: f.Kind, Choices: f.Choices, Usual: f.Default, Setting: !f.Each && !f.IsHeld(), fact: f}
		if f.IsHeld() {
			asked.Kind = KindFlag
		} else if f.Kind == KindRound || f.Kind == KindArmy {
			asked.Kind = KindCount
		}
		a.add(asked)
	default:
		for _, arg := range e.Args {
			a.collect(arg)
		}
	}
}

// Typed is a game that is known by its totals.
type Typed struct {
	Game   any // who plays, and the size of their armies
	Camps  [2]Camp
	Totals Input // {CAMP: {NAME: value}}
	Army   int   // the most that a side can lose; 0 when it is not known
}

// Judge decides a typed game by the sheet's steps. What cannot be is refused through its Totals.
func (s *Sheet) Judge(typed Typed, lang i18n.Lang) (Result, Totals) {
	j := judge{Sheet: s, Typed: typed, edit: edit{sheet: s, game: typed.Game, lang: lang}}
	var names []string
	for _, track := range s.Tracks {
		names = append(names, track.ID)
	}
	asks := s.Asked(append(names, factIDs(s.Facts)...))
	known := []string{"headline"}
	for _, asked := range asks {
		known = append(known, asked.ID)
		if asked.fact != nil {
			j.takeFact(asked)
		}
	}
	for _, camp := range typed.Camps {
		typed.Totals.Object(typed.Camps[0].ID, typed.Camps[1].ID).Key(camp.ID).Object(known...)
	}
	p, in := j.edit.open()
	j.passFault(in.Refusal())
	for _, asked := range asks {
		if asked.formula != nil {
			p.typed = append(p.typed, j.takeFormula(p, asked))
		}
	}
	if h := s.Headline; h != nil && j.isGiven("headline") && !j.isGiven(h.Value.Name) {
		p.typed = append([]typedFormula{j.takeFormula(p, Asked{ID: "headline", Kind: KindNumber, formula: h.Value})}, p.typed...)
	}
	clear(p.known)
	result := Result{Sides: map[string]map[string]int{}, Headline: map[string]float64{}, State: StateFinal}
	s.decide(p, s.closingSteps(), &result)
	for _, side := range p.present {
		id := p.sides[side].ID
		result.Sides[id] = map[string]int{}
		for _, track := range s.Tracks {
			result.Sides[id][track.ID] = int(p.eval(&Expr{Op: "track", Name: track.ID}, view{side: side}).n)
		}
		if s.Headline != nil {
			result.Headline[id] = exact(p.eval(s.Headline.Value, view{side: side}).n)
		}
	}
	return result, s.totals(p, result)
}

type judge struct {
	*Sheet
	Typed
	edit
}

// entry gives what was typed under a name. The deciding figure can also be called "headline".
func (j *judge) entry(camp int, name string) Input {
	own := j.Totals.Key(j.Typed.Camps[camp].ID)
	if h := j.Headline; h != nil && h.Value.Name == name && h.Value.Op != "value" && own.Key(name).Missing() && !own.Key("headline").Missing() {
		return own.Key("headline")
	}
	return own.Key(name)
}

func (j *judge) isGiven(name string) bool {
	return !j.entry(0, name).Missing() || !j.entry(1, name).Missing()
}

// takeFact puts a team's figure on its first side.
func (j *judge) takeFact(asked Asked) {
	f, path := asked.fact, "facts."+asked.ID
	for i, camp := range j.Typed.Camps {
		switch in := j.entry(i, asked.ID); {
		case f.IsHeld() && in.Flag() && record.Text(j.game, path) != "":
			in.Refuse(bothHold)
		case f.IsHeld() && in.Flag():
			j.put(path, camp.Sides[0])
		case f.IsHeld() && !in.Missing() && j.at(path) == nil:
			j.put(path, "")
		case f.IsHeld() || in.Missing():
		case f.Losses && j.Typed.Army > 0:
			j.put(path+"."+camp.Sides[0], float64(in.Whole(0, 0, j.Typed.Army*len(camp.Sides))))
		case f.Each:
			j.put(path+"."+camp.Sides[0], in.value)
		default:
			j.put(path, in.value)
		}
	}
}

// passFault puts the refusal of a fact on the total that it came from.
func (j *judge) passFault(refusal *i18n.Refusal) {
	if refusal == nil {
		return
	}
	id, side, _ := strings.Cut(refusal.Fact, ".")
	camp := int(truth(slices.Contains(j.Typed.Camps[1].Sides, side)))
	own := *refusal
	own.Fact = ""
	j.entry(camp, id).Pass(&own)
}

func (j *judge) takeFormula(p *position, asked Asked) typedFormula {
	typed := typedFormula{asked.formula, make([]float64, len(j.Sides))}
	for i, camp := range j.Typed.Camps {
		in, low, high := j.entry(i, asked.ID), -float64(MaxNumber), float64(MaxNumber)
		if j.isNeverNegative(asked.formula) {
			low = 0
		}
		var n float64
		switch track := j.track(asked.ID); {
		case asked.Kind == KindFlag:
			n = truth(in.Flag())
		case track != nil && track.Max != nil:
			n = float64(in.Whole(0, int(low), int(p.eval(track.Max, view{side: p.seatOf(camp.Sides[0])}).n)*len(camp.Sides)))
		case track != nil:
			n = float64(in.Whole(0, int(low), int(high)))
		default:
			n = in.Number(0, low, high)
		}
		for k, side := range camp.Sides {
			if k == 0 || asked.formula.Op != "track" {
				typed.values[p.seatOf(side)] = n
			}
		}
	}
	return typed
}

// isNeverNegative errs towards false.
func (s *Sheet) isNeverNegative(e *Expr) bool {
	switch {
	case e == nil:
		return true
	case e.Op == "number":
		return e.Number >= 0
	case e.Op == "value":
		return s.isNeverNegative(s.Values[e.Name])
	case e.Op == "fact":
		return s.Fact(e.Name) == nil || s.Fact(e.Name).Min >= 0
	case e.Op == "track":
		lines := slices.Clone(s.Lines)
		for _, deck := range s.Decks {
			for _, card := range deck.Cards {
				lines = append(lines, card.Lines...)
			}
		}
		takesAway := func(l Line) bool {
			return l.Track == e.Name && !(s.isNeverNegative(l.Points) && s.isNeverNegative(l.Per))
		}
		return !slices.ContainsFunc(lines, takesAway) && s.isNeverNegative(s.track(e.Name).Sum)
	case e.Op == "max":
		return slices.ContainsFunc(e.Args, s.isNeverNegative)
	case e.Op == "if":
		return s.isNeverNegative(e.Args[1]) && s.isNeverNegative(e.Args[2])
	case slices.Contains(strings.Fields("abs held most fewest first length streak position == != < <= > >= and or not one_of"), e.Op):
		return true
	}
	return e.Op != "-" && e.Op != "so_far" && !slices.ContainsFunc(e.Args, func(arg *Expr) bool { return !s.isNeverNegative(arg) })
}

// AsTotals gives what the desk would have been told of a game whose facts it has.
func (s *Sheet) AsTotals(game any, camps [2]Camp, asks []Asked) (totals any) {
	p, _, refusal := s.score(game, i18n.English)
	for i := 0; refusal == nil && i < len(camps); i++ {
		for _, asked := range asks {
			if !asked.Setting || i == 0 {
				totals = record.With(totals, camps[i].ID+"."+asked.ID, p.asTotal(asked, camps[i]))
			}
		}
	}
	return totals
}

func (p *position) asTotal(asked Asked, camp Camp) any {
	n, formula := 0.0, cmp.Or(asked.formula, &Expr{Op: "fact", Name: asked.ID})
	for k, id := range camp.Sides {
		switch own := exact(p.eval(formula, view{side: p.seatOf(id)}).n); {
		case asked.fact != nil && asked.fact.IsHeld():
			n += truth(own == p.seatOf(id).number())
		case k == 0 || formula.Op == "track" || asked.fact != nil && asked.fact.IsTotal():
			n += own
		}
	}
	for _, choice := range asked.Choices {
		if choice.Code == n {
			return choice.ID
		}
	}
	return p.asEntry(asked.Kind, value{n: n})
}
