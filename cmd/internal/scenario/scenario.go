// Package scenario checks a scenario.yaml against its pack.yaml, and gives the sheet, maps, profiles and aids
// that it describes.
package scenario

import (
	"cmp"
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/formula"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/tablemap"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Scenario is a checked scenario.yaml.
type Scenario struct {
	Sheet     *rules.Sheet
	OwnResult bool               // names the winner by steps of its own, which the page must print
	Start     rules.Table        // before anything is entered
	Figures   map[string]float64 // by the name that a text gives them

	Author, Goal, Length i18n.Text
	Deployment           string
	DeploymentText       i18n.Text
	Unit                 string
	Table                rules.Point // zero when not given
	Mechanics            []string

	Maps     []*tablemap.Map
	Profiles []Profile
	Aids     []Aid
	Decks    []Deck
	Next     *source.Node // names the page that this one leads to
	nextKeys []*source.Node
}

const maxRounds = 100

// MainMap is the name of the map that goes at the top of the page.
const MainMap = "map"

// The values that the catalogue filters by.
var (
	Deployments = []string{"battle_line", "short_edges", "long_edges", "special"}
	Mechanics   = []string{"control", "carry", "neutrals", "secrets"}
	PieceKinds  = []string{"card", "token", "counter", "figure", "base", "scenery"}
)

// SharedKeys are those that a pack.yaml gives to its scenarios.
var SharedKeys = []string{
	"version", "unit", "table", "rounds", "control", "army", "sides", "teams", "min_players", "tracks",
	"facts", "values", "lookups", "aids", "pieces", "refuse", "score", "result", "reminders", "decks",
}

var ownKeys = []string{
	"author", "goal", "deployment", "length", "mechanics", "setup", "headline", "secrets", "next", "profiles", "examples", "map", "maps",
}

var (
	reservedName = i18n.Fault{Code: "reserved_name", FR: "« {0} » est déjà pris, ou réservé aux formules. Choisissez un autre nom.", EN: "“{0}” is taken, or kept for formulas. Choose another name."}
	notInPack    = i18n.Fault{Code: "not_in_pack", FR: "pack.yaml ne définit pas « {0} ». {1}", EN: "pack.yaml does not define “{0}”. {1}"}
	unusedFact   = i18n.Fault{Code: "unused_fact", FR: "Aucune ligne n’utilise le fait « {0} ».", EN: "No line uses the fact “{0}”."}
)

type compiler struct {
	*Scenario
	own, pack  *source.Node
	scope      *formula.Scope
	places     map[string]*source.Node // of each fact and track
	cardScopes map[*rules.Card]*formula.Scope
}

// Read checks a scenario. pack is nil when there is no pack.yaml. The result is sound only if problems has no
// error in either file.
func Read(id string, own, pack *source.Node, problems *problem.List) *Scenario {
	own.Keys(slices.Concat(SharedKeys, ownKeys)...).CheckVersion()
	c := compiler{Scenario: &Scenario{Sheet: &rules.Sheet{ID: id}}, own: own, pack: pack, places: map[string]*source.Node{}, cardScopes: map[*rules.Card]*formula.Scope{}}
	c.OwnResult = own.Get("result") != nil
	c.Sheet.Rounds = c.setting("rounds").Whole(0, 0, maxRounds)
	c.readFigures()
	c.readControl()
	c.readSides()
	c.scope = formula.NewScope(c.Sheet.Sides)
	c.declareDecks()
	c.Sheet.Scored = own.Get("score") != nil || c.OwnResult || c.cardsScore()
	tracks := c.readTracks()
	facts := append(c.shared("facts"), c.packLosses()...)
	c.readNames(facts)
	c.readCardFacts()
	c.limitTracks(tracks)
	c.readSetup()
	c.Sheet.Refusals = c.readGuards(c.listed("refuse"))
	c.readLines()
	c.readSteps()
	c.readHeadline()
	c.readRanking()
	c.readNext()
	c.readPlayAids()
	c.readGlance()
	c.readCards()
	c.readProfiles()
	c.readMaps()
	sound := func() bool { return !problems.Failed(own.File) && (pack == nil || !problems.Failed(pack.File)) }
	for i, fact := range c.Sheet.Facts {
		c.Sheet.Facts[i].Scores = c.scope.Used(fact.ID)
		isSecret := slices.ContainsFunc(c.Sheet.Secrets, func(secret rules.Secret) bool { return secret.Fact == fact.ID })
		if !c.scope.Used(fact.ID) && !fact.Resource && !fact.Losses && !isSecret && !c.ranks(fact.ID) && sound() {
			c.places[fact.ID].Warn(unusedFact, fact.ID)
		}
	}
	c.checkControlNames()
	for _, value := range own.Get("values").Named() {
		if !c.scope.Used(value.Name) {
			c.scope.Check(value.Key, formula.Anything)
		}
	}
	c.Sheet.Values = c.scope.Values()
	if sound() {
		c.checkLoops()
		c.checkCards()
	}
	if sound() {
		c.markLines()
		c.noteFixedValues()
		c.findOpening()
		c.findNeededSides()
		c.checkReach()
		c.Start = c.Sheet.Table(nil, i18n.English)
		c.runExamples()
	}
	return c.Scenario
}

// setting gives the scenario's own value of a key, or else the pack's.
func (c *compiler) setting(key string) *source.Node { return cmp.Or(c.own.Get(key), c.pack.Get(key)) }

// shared gives the entries of a section, with each "from_pack" replaced by the pack's definition.
func (c *compiler) shared(section string) []source.Entry {
	var entries []source.Entry
	for _, entry := range c.own.Get(section).Named() {
		if !entry.Value.IsMapping() && !entry.Value.IsList() && entry.Value.ID() == "from_pack" {
			entry.Value = c.pack.Get(section).Get(entry.Name)
			if entry.Value == nil {
				entry.Key.Error(notInPack, entry.Name, problem.Suggest(entry.Name, c.pack.Get(section).Names()))
				continue
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

// listed gives the items of a section, with each "use: NAME" replaced by the pack's item, or items, of that name.
func (c *compiler) listed(section string) []*source.Node {
	return c.itemsOf(c.own.Get(section), section)
}

func (c *compiler) itemsOf(list *source.Node, section string) (items []*source.Node) {
	for _, item := range list.List() {
		use := item.Get("use")
		if use == nil {
			items = append(items, item)
			continue
		}
		item.Keys("use")
		switch named := c.pack.Get(section).Get(use.ID()); {
		case named == nil:
			use.Error(notInPack, use.ID(), problem.Suggest(use.ID(), c.pack.Get(section).Names()))
		case named.IsList():
			items = append(items, named.List()...)
		default:
			items = append(items, named)
		}
	}
	return items
}

// readNames declares everything that formulas can name, before any formula is checked.
func (c *compiler) readNames(facts []source.Entry) {
	var limit func()
	c.Sheet.Facts, limit = factReader{scope: c.scope, of: ofSheet, armySize: c.Sheet.Army.Size, sides: c.Sheet.Sides}.read(facts)
	for _, entry := range facts {
		c.places[entry.Name] = entry.Key
	}
	for _, entry := range c.shared("lookups") {
		c.scope.AddLookup(entry.Key, entry.Value)
	}
	for _, entry := range c.own.Get("setup").Named() {
		c.scope.AddValue(entry.Key, entry.Value.Keys("value", "label").Need("value"))
	}
	for _, entry := range c.own.Get("values").Named() {
		c.scope.AddValue(entry.Key, entry.Value)
	}
	for _, entry := range c.pack.Get("values").Named() {
		if !c.scope.Has(entry.Name) {
			c.scope.AddValue(entry.Key, entry.Value)
		}
	}
	for _, entry := range c.pack.Get("lookups").Named() {
		if !c.scope.Has(entry.Name) {
			c.scope.AddLookup(entry.Key, entry.Value)
		}
	}
	limit()
}

func (c *compiler) readSetup() {
	for _, entry := range c.own.Get("setup").Named() {
		c.scope.Single(entry.Key, rules.KindCount, 0)
		c.Sheet.Setup = append(c.Sheet.Setup, rules.Quantity{ID: entry.Name, Label: entry.Value.Need("label").Text()})
	}
}

func (c *compiler) readGlance() {
	c.Author, c.Goal, c.Length = c.own.Get("author").Text(), c.own.Get("goal").Text(), c.own.Get("length").Text()
	deployment := c.own.Get("deployment").Keys("kind", "text")
	c.Deployment, c.DeploymentText = deployment.Need("kind").OneOf(Deployments...), deployment.Get("text").Text()
	c.Unit = cmp.Or(c.setting("unit").OneOf("cm", "in"), "cm")
	if table := c.setting("table"); table != nil {
		c.Table = table.Pair(1, tablemap.MaxLength)
	}
	for _, mechanic := range c.own.Get("mechanics").List() {
		c.Mechanics = append(c.Mechanics, mechanic.OneOf(Mechanics...))
	}
	pieces := c.own.Get("pieces").List()
	if c.Sheet.Scored {
		pieces = slices.Concat(pieces, c.pack.Get("pieces").List())
	}
	for _, piece := range pieces {
		c.readPiece(piece, "")
	}
}

func (c *compiler) readPiece(n *source.Node, card string) {
	c.Sheet.Pieces = append(c.Sheet.Pieces, rules.Piece{
		Kind: n.Keys("kind", "count", "label").Need("kind").OneOf(PieceKinds...), Label: n.Need("label").Text(),
		Count: c.scope.Single(n.Get("count"), rules.KindCount, 0), Card: card,
	})
}

// checkControlNames keeps a fact from the name of a control that only some sheets have.
func (c *compiler) checkControlNames() {
	for name, isTaken := range map[string]bool{"cards": c.Decks != nil, "first": c.Sheet.HasTurns(), "teams": c.Sheet.TeamsOptional} {
		if isTaken && c.Fact(name) != nil {
			c.places[name].Error(reservedName, name)
		}
	}
}
