package campaign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// island holds a campaign's figures.
type island struct {
	unit        string
	hold        int // the PA that control takes
	territories []territory
	borders     [][2]string
	peoples     []people
	monsters    []monster
}

// firstUnit is that of an island that names none, as none did in the first release.
var firstUnit = i18n.Text{FR: "PA", EN: "AP"}

type named struct{ id, label string }

func (n named) name() named { return n }

type territory struct {
	named
	beach bool
}

// people is a kind of faction.
type people struct {
	named
	most       int    // factions of this kind
	home       string // "" for one that lands on a beach
	pa         int
	leaders    []leader
	holdsOut   bool  // outlives its leaders while it controls a territory
	guerrillas bool  // may hide instead of retreating
	recruits   []int // PA by face, for each territory controlled
	bySea      int   // PA a day
}

type leader struct {
	named
	summons   []int // PA by face
	revivedOn int   // the lowest face that brings this leader back; 0 for none
}

// monster stays dead once it is killed.
type monster struct {
	named
	territory string
}

type hasName interface{ name() named }

func ids[T hasName](items []T) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = item.name().id
	}
	return list
}

func find[T hasName](items []T, id string) T { return items[slices.Index(ids(items), id)] }

// pick reads one of the ids, or gives "".
func pick(in rules.Input, ids []string) string {
	if i := in.Choice(ids...); i >= 0 {
		return ids[i]
	}
	return ""
}

var (
	repeated  = i18n.Fault{Code: "repeated", FR: "Cette valeur figure deux fois.", EN: "This is given twice."}
	notBorder = i18n.Fault{Code: "not_border", FR: "Une frontière relie deux territoires différents.", EN: "A border joins two different territories."}
	notTable  = i18n.Fault{Code: "not_table", FR: "Il faut une valeur pour chacune des {0} faces du dé.", EN: "This needs a value for each of the die’s {0} faces."}
	emptyList = i18n.Fault{Code: "empty", FR: "Cette liste ne peut pas être vide.", EN: "This list cannot be empty."}
)

// CheckIsland refuses figures that no campaign could start from. It takes what a JSON decoder gives.
func CheckIsland(data any, lang i18n.Lang) *i18n.Refusal {
	in := rules.NewInput(data, lang)
	readIsland(in, lang)
	return in.Refusal()
}

func readIsland(in rules.Input, lang i18n.Lang) *island {
	in.Required().Object("unit", "hold", "territories", "borders", "peoples", "monsters")
	isle := &island{hold: in.Key("hold").Required().Whole(1, 1, rules.MaxNumber)}
	unit := in.Key("unit").Object("fr", "en")
	isle.unit = cmp.Or(i18n.Text{FR: unit.Key("fr").Text(), EN: unit.Key("en").Text()}.In(lang), firstUnit.In(lang))
	isle.territories = readNamed(filled(in.Key("territories"), maxTerritories), lang, func(in rules.Input, n named) territory {
		return territory{n, in.Object("id", "label", "beach").Key("beach").Flag()}
	})
	places := ids(isle.territories)
	for _, border := range in.Key("borders").List(maxTerritories * maxTerritories / 2) {
		ends := border.List(2)
		if len(ends) < 2 || pick(ends[0].Required(), places) == pick(ends[1].Required(), places) {
			border.Refuse(notBorder)
			continue
		}
		isle.borders = append(isle.borders, [2]string{pick(ends[0], places), pick(ends[1], places)})
	}
	isle.peoples = readNamed(filled(in.Key("peoples"), rules.MaxEntries), lang, func(in rules.Input, n named) people {
		return readPeople(in, n, places, lang)
	})
	isle.monsters = readNamed(in.Key("monsters").List(rules.MaxEntries), lang, func(in rules.Input, n named) monster {
		return monster{n, pick(in.Object("id", "label", "territory").Key("territory").Required(), places)}
	})
	return isle
}

func readPeople(in rules.Input, n named, places []string, lang i18n.Lang) people {
	in.Object("id", "label", "most", "home", "pa", "leaders", "holds_out", "guerrillas", "recruits", "by_sea")
	return people{
		named: n, most: in.Key("most").Whole(1, 1, rules.MaxSides), home: pick(in.Key("home"), places),
		pa: in.Key("pa").Required().Whole(1, 1, rules.MaxNumber), holdsOut: in.Key("holds_out").Flag(), guerrillas: in.Key("guerrillas").Flag(),
		recruits: readTable(in.Key("recruits")), bySea: in.Key("by_sea").Whole(0, 0, rules.MaxNumber),
		leaders: readNamed(filled(in.Key("leaders"), maxLeaders), lang, func(in rules.Input, n named) leader {
			in.Object("id", "label", "summons", "revived_on")
			return leader{n, readTable(in.Key("summons")), in.Key("revived_on").Whole(0, 1, faces)}
		}),
	}
}

func filled(in rules.Input, limit int) []rules.Input {
	entries := in.List(limit)
	if len(entries) == 0 {
		in.Refuse(emptyList)
	}
	return entries
}

func readNamed[T hasName](entries []rules.Input, lang i18n.Lang, read func(rules.Input, named) T) (items []T) {
	for _, in := range entries {
		label := in.Key("label").Required().Object("fr", "en")
		n := named{strings.ToLower(in.Key("id").Required().Text()), i18n.Text{FR: label.Key("fr").Text(), EN: label.Key("en").Text()}.In(lang)}
		if slices.Contains(ids(items), n.id) {
			in.Key("id").Refuse(repeated)
		}
		items = append(items, read(in, n))
	}
	return items
}

func readTable(in rules.Input) (table []int) {
	for _, face := range in.List(faces) {
		table = append(table, face.Required().Whole(0, 0, rules.MaxNumber))
	}
	if !in.Missing() && len(table) != faces {
		in.Refuse(notTable, strconv.Itoa(faces))
	}
	return table
}

// Neighbours gives the territories that share a border with one.
func (c *Campaign) Neighbours(id string) []string {
	return slices.DeleteFunc(c.Territories(), func(other string) bool {
		return !slices.Contains(c.island.borders, [2]string{id, other}) && !slices.Contains(c.island.borders, [2]string{other, id})
	})
}

var (
	ordersWritten = i18n.Fault{Code: "orders_written", FR: "L’île se modifie avant le premier ordre de la journée.", EN: "The island is changed before the day’s first order."}
	otherIsland   = i18n.Fault{Code: "other_island", FR: "Les territoires, les peuples et leurs chefs ne changent pas en cours de campagne.", EN: "Territories, peoples and their leaders do not change during a campaign."}
	amended       = i18n.Text{FR: "L’arbitre modifie l’île.", EN: "The referee changes the island."}
)

// cast lists what the log refers to by id.
func (isle *island) cast() []string {
	all := slices.Concat(ids(isle.territories), []string{""}, ids(isle.monsters))
	for _, p := range isle.peoples {
		all = slices.Concat(all, []string{"", p.id}, ids(p.leaders))
	}
	return all
}

func (c *Campaign) amend(in rules.Input) {
	isle := readIsland(in.Key("island"), c.lang)
	if len(c.Orders) > 0 {
		in.Refuse(ordersWritten)
	}
	if !slices.Equal(isle.cast(), c.island.cast()) {
		in.Key("island").Refuse(otherIsland)
	}
	if in.Refusal() == nil {
		c.island = isle
		c.announce(amended)
	}
}
