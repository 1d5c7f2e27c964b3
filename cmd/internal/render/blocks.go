package render

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/project"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/scenario"
	"github.com/scenarium-site/scenarium/cmd/internal/tablemap"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// block writes what the sheet says, in the place that the prose keeps for it.
func (b *body) block(name, argument string) {
	s := b.page.Scenario
	switch name {
	case "score":
		for _, track := range tracksOf(s.Sheet, b.Lang) {
			if argument == "" || argument == track.ID {
				b.template("score", track)
			}
		}
	case "workflow":
		b.unsearched("workflow", struct{ Repository, Text string }{project.Repository(), project.Workflow("content")})
	case "result":
		b.template("result", s.Sheet.Steps)
	case "deck":
		b.unsearched("deck", b.deckOf(b.page, s.Sheet.Deck(argument)))
	case "aid":
		b.template("dice-table", s.Aid(argument))
	case "map":
		if !b.excerpt {
			b.unsearched("map", b.figure(b.page, s.Map(argument)))
		}
	case "profile":
		profile := s.Profiles[slices.IndexFunc(s.Profiles, func(p scenario.Profile) bool { return p.ID == argument })]
		var abilities []string
		for _, ability := range content.Abilities(profile.Abilities.In(b.Lang)) {
			abilities = append(abilities, b.term(b.Site.Term(b.page.Pack, ability, b.Lang), ability))
		}
		b.template("profile", struct {
			scenario.Profile
			Setup map[string]int
			Links template.HTML
		}{profile, s.Start.Setup, template.HTML(strings.Join(abilities, ", "))})
	}
}

func placed(doc *prose.Doc, name, argument string) bool {
	return slices.ContainsFunc(doc.Parts, func(p prose.Part) bool {
		return p.Kind == prose.Block && p.Name == name && (p.Text == argument || p.Text == "")
	})
}

var (
	victoryHeading  = i18n.Text{FR: "Décompte", EN: "Scoring"}
	profilesHeading = i18n.Text{FR: "Profils", EN: "Profiles"}
	cardsHeading    = i18n.Text{FR: "Cartes", EN: "Cards"}
	mapsHeading     = i18n.Text{FR: "Plans", EN: "Maps"}
)

// completed gives a document's parts, followed by whatever of the sheet its author did not place.
func completed(page *content.Page, doc *prose.Doc) []prose.Part {
	s := page.Scenario
	if s == nil {
		return doc.Parts
	}
	parts := slices.Clip(doc.Parts)
	add := func(id string, heading i18n.Text, name string, arguments ...string) {
		for _, argument := range arguments {
			if placed(doc, name, argument) {
				continue
			}
			if title := heading.In(doc.Lang); !slices.ContainsFunc(parts, func(p prose.Part) bool { return p.Kind == prose.Heading && p.Name == id }) {
				parts = append(parts, prose.Part{Kind: prose.Heading, Level: 2, Name: id, Text: title}, prose.Part{Text: title + "</h2>"})
			}
			parts = append(parts, prose.Part{Kind: prose.Block, Name: name, Text: argument})
		}
	}
	for _, m := range s.Maps {
		if m.Name != scenario.MainMap {
			add("_maps", mapsHeading, "map", m.Name)
		}
	}
	for _, profile := range s.Profiles {
		add("_profiles", profilesHeading, "profile", profile.ID)
	}
	for _, deck := range s.Decks {
		add("_cards", cardsHeading, "deck", deck.ID)
	}
	for _, track := range tracksOf(s.Sheet, doc.Lang) {
		add("_scoring", victoryHeading, "score", track.ID)
	}
	if s.OwnResult {
		add("_scoring", victoryHeading, "result", "")
	}
	return parts
}

// figure is a map with its legend.
type figure struct {
	*tablemap.Map
	Drawing      template.HTML
	Legend       []tablemap.Entry
	Counts       []int // of each spread, from 1
	Words, Ruler string
	Original     template.HTML // a picture of the real board
}

var (
	mapName      = i18n.Text{FR: "Plan de la table", EN: "Map of the table"}
	originalName = i18n.Text{FR: "Le plan d’origine", EN: "The original map"}
)

func (f *frame) figure(page *content.Page, m *tablemap.Map) *figure {
	f.show(m)
	spreads := page.Scenario.Start.Spreads
	fig := &figure{
		Map: m, Drawing: template.HTML(m.Draw(f.Lang, spreads, cmp.Or(m.Title, mapName).In(f.Lang))),
		Legend: m.Legend(f.Lang), Counts: []int{0}, Words: m.InWords(f.Lang), Ruler: m.RulerNote(f.Lang),
	}
	for _, places := range spreads {
		fig.Counts = append(fig.Counts, len(places))
	}
	if original := page.Originals[m.Name]; original != nil {
		fig.Original = f.picture(original, originalName.In(f.Lang), 0, true)
	}
	return fig
}
