package scenario

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	perTwice     = i18n.Fault{Code: "per_twice", FR: "Une ligne a une seule clé parmi « per », « each_round » et « each_turn ».", EN: "A line has only one of “per”, “each_round” and “each_turn”."}
	noTurns      = i18n.Fault{Code: "no_turns", FR: "« each_turn » demande un fait « per_turn: true ».", EN: "“each_turn” needs a fact with “per_turn: true”."}
	needsRounds  = i18n.Fault{Code: "needs_rounds", FR: "« max_per_round » demande « each_round ».", EN: "“max_per_round” needs “each_round”."}
	noRounds     = i18n.Fault{Code: "no_rounds", FR: "« each_round » demande un fait « per_round: true », ou une liste avec une valeur par tour.", EN: "“each_round” needs a fact with “per_round: true”, or a list with one entry a round."}
	noTracks     = i18n.Fault{Code: "no_tracks", FR: "Cette ligne donne des points, mais « tracks » est vide.", EN: "This line gives points, but “tracks” is empty."}
	mixedTier    = i18n.Fault{Code: "mixed_tier", FR: "Les lignes d’un même « tier » se comptent toutes à chaque tour, ou aucune.", EN: "The lines of one “tier” are all scored each round, or none is."}
	roundNumbers = i18n.Fault{Code: "round_numbers", FR: "« {0} » contient des numéros de tour, qui compteraient ici comme des points. Pour les dénombrer : length({0}).", EN: "“{0}” holds round numbers, which would count as points here. To count them: length({0})."}
)

// scoring is what a line, a cap or a step can rest on.
const scoring = formula.Side | formula.Totals

func (c *compiler) readTracks() []source.Entry {
	n := c.setting("tracks")
	entries := n.Named()
	for _, entry := range entries {
		if formula.Reserved(entry.Name) || c.scope.Has(entry.Name) {
			entry.Key.Error(reservedName, entry.Name)
		}
		track := entry.Value.Keys("label", "one", "unit", "max", "max_per_round", "sum")
		c.Sheet.Tracks = append(c.Sheet.Tracks, rules.Track{ID: entry.Name, Label: track.Need("label").Text(), One: track.Get("one").Text(), Unit: track.Get("unit").Text()})
		c.places[entry.Name] = entry.Key
	}
	if n == nil && (c.own.Get("score") != nil || c.cardsScore()) {
		c.Sheet.Tracks = []rules.Track{{ID: "pv", Label: i18n.Text{FR: "PV", EN: "VP"}}}
		c.places["pv"] = cmp.Or(c.own.Get("score"), c.own.Get("decks"))
	}
	for _, track := range c.Sheet.Tracks {
		c.scope.AddTrack(track.ID)
	}
	return entries
}

func totalOf(track string) *rules.Expr { return &rules.Expr{Op: "track", Name: track} }

func (c *compiler) limitTracks(entries []source.Entry) {
	for i, entry := range entries {
		track := &c.Sheet.Tracks[i]
		track.Max = c.scope.Single(entry.Value.Get("max"), rules.KindCount, scoring)
		track.MaxPerRound = c.scope.Single(entry.Value.Get("max_per_round"), rules.KindCount, scoring)
		for _, part := range entry.Value.Get("sum").List() {
			track.Sum = cmp.Or(track.Sum, operation("list"))
			track.Sum.Args = append(track.Sum.Args, totalOf(part.OneOf(c.trackIDs()...)))
		}
	}
}

func (c *compiler) factIDs() (ids []string) {
	for _, fact := range c.Sheet.Facts {
		ids = append(ids, fact.ID)
	}
	return ids
}

func (c *compiler) trackIDs() (ids []string) {
	for _, track := range c.Sheet.Tracks {
		ids = append(ids, track.ID)
	}
	return ids
}

// Fact gives the fact of that name, or nil.
func (s *Scenario) Fact(id string) *rules.Fact { return s.Sheet.Fact(id) }

func (c *compiler) track(id string) *rules.Track {
	return &c.Sheet.Tracks[slices.Index(c.trackIDs(), id)]
}

func (c *compiler) readGuards(items []*source.Node) (guards []rules.Guard) {
	for _, n := range items {
		n.Keys("when", "fact", "text")
		guards = append(guards, rules.Guard{
			When: c.scope.Single(n.Need("when"), rules.KindFlag, scoring), Fact: n.Need("fact").OneOf(c.factIDs()...), Text: n.Need("text").Text(),
		})
	}
	return guards
}

func (c *compiler) readLines() {
	inTrack := map[string]int{}
	for _, n := range c.listed("score") {
		if c.Sheet.Tracks == nil {
			n.Error(noTracks)
			return
		}
		line := c.readLine(n, c.scope, false)
		if slices.ContainsFunc(c.Sheet.Lines, func(other rules.Line) bool { return other.Tier == line.Tier && other.EachRound != line.EachRound }) {
			n.Get("tier").Error(mixedTier)
		}
		inTrack[line.Track]++
		line.ID = line.Track + "-" + strconv.Itoa(inTrack[line.Track])
		c.Sheet.Lines = append(c.Sheet.Lines, line)
	}
}

// readLine reads a line of a card in hand as one about the round in which the card is scored.
func (c *compiler) readLine(n *source.Node, scope *formula.Scope, inHand bool) rules.Line {
	n.Keys("track", "text", "points", "worth", "when", "unless", "per", "each_round", "each_turn", "max", "max_per_round", "nobody_if_both", "side", "tier")
	usual := c.Sheet.Tracks[max(0, slices.IndexFunc(c.Sheet.Tracks, func(t rules.Track) bool { return t.Sum == nil }))]
	if inHand {
		scope = scope.InRound()
	}
	line := rules.Line{
		Track: cmp.Or(n.Get("track").OneOf(c.trackIDs()...), usual.ID), Text: n.Need("text").Text(), Worth: n.Get("worth").Text(),
		Side: n.Get("side").OneOf(rules.SideIDs(c.Sheet.Sides)...), NobodyIfBoth: n.Get("nobody_if_both").Flag(), Tier: n.Get("tier").ID(),
		Per: scope.Single(n.Get("per"), rules.KindCount, scoring), Max: scope.Single(n.Get("max"), rules.KindCount, scoring),
	}
	if keys := n.Present("per", "each_round", "each_turn"); len(keys) > 1 {
		n.Get(keys[0]).Error(perTwice)
	}
	if rounds := cmp.Or(n.Get("each_round"), n.Get("each_turn")); rounds != nil {
		c.readRounds(rounds, scope, &line)
	} else if !inHand {
		n.Get("max_per_round").Error(needsRounds)
	}
	if line.EachRound {
		scope = scope.InRound()
	}
	line.EachRound = line.EachRound && !inHand
	line.EachTurn = line.EachRound && n.Get("each_turn") != nil
	if !c.Sheet.HasTurns() {
		n.Get("each_turn").Error(noTurns)
	}
	line.Points = cmp.Or(scope.Single(n.Get("points"), rules.KindCount, scoring), formula.Number(1))
	line.When, line.Unless = scope.Single(n.Get("when"), rules.KindFlag, scoring), scope.Single(n.Get("unless"), rules.KindFlag, scoring)
	line.MaxPerRound = scope.Single(n.Get("max_per_round"), rules.KindCount, scoring)
	return line
}

// readRounds takes a formula that is worked out in each round, or a list whose entries are the rounds.
func (c *compiler) readRounds(n *source.Node, scope *formula.Scope, line *rules.Line) {
	term := scope.InRound().Check(n, scoring)
	if term.Kind == rules.KindFlag {
		term.Kind = rules.KindCount // a condition pays once in each round where it holds
	}
	line.Per, line.EachRound = term.Expr, !term.List || term.PerRound() || scope != c.scope
	line.Listed = !line.EachRound
	if !formula.Expect(n, term, rules.KindCount, !line.EachRound) {
		return
	}
	if line.EachRound && !c.Sheet.HasRounds() {
		n.Error(noRounds)
	}
	for _, fact := range c.addedUp(term.Expr) {
		if fact.Kind == rules.KindRound && fact.List {
			n.Warn(roundNumbers, fact.ID)
		} else if fact.List && fact.Length == nil && !line.EachRound {
			fact.ByRound = true
		}
	}
}

// markLines gives each line the hashes of its words and of its rule, by which a referee's decision finds it again.
func (c *compiler) markLines() {
	hash := func(parts ...any) string {
		sum := fnv.New32a()
		_ = json.NewEncoder(sum).Encode(parts) // texts and formulas always encode
		return strconv.FormatUint(uint64(sum.Sum32()), 36)
	}
	for i := range c.Sheet.Lines {
		l := &c.Sheet.Lines[i]
		l.Mark = hash(l.Track, l.Side, l.Text) + "." + hash(l.Track, l.Side, l.Points, l.When, l.Unless, l.Per)
	}
}
