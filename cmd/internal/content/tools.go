package content

import (
	"slices"

	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Tool is a page that every site has in each language, so no pack can take its address. A site links to it only where
// its content gives it a use.
type Tool struct {
	Path     string
	Title    i18n.Text
	Label    i18n.Text // in a menu
	About    i18n.Text // what it is for, in the words that people would search for
	InHeader bool      // or else in the footer
	ForPlay  bool      // it is stored offline before anything else
	IsWide   bool      // it needs the room of the sidebar
	usedBy   func(*Page) bool
}

func playable(page *Page) bool { return page.Scored() || page.Campaign != nil }

func hasRuling(page *Page) bool {
	return slices.ContainsFunc(page.docs[0].Parts, func(part prose.Part) bool { return part.Kind == prose.Callout && part.Name == "ruling" })
}

// Tools lists them all. Each has a template of its name, and may have a script.
var Tools = []*Tool{
	{
		Path: "catalogue", InHeader: true, ForPlay: true, usedBy: (*Page).Scored,
		Title: i18n.Text{FR: "Catalogue des scénarios", EN: "Scenario catalogue"}, Label: i18n.Text{FR: "Scénarios", EN: "Scenarios"},
		About: i18n.Text{
			FR: "La liste de tous les scénarios, à filtrer par jeu, déploiement, mécanique ou matériel, ou à tirer au sort.",
			EN: "The list of all scenarios, to filter by game, deployment, mechanic or pieces, or to draw at random.",
		},
	},
	{
		Path: "games", InHeader: true, ForPlay: true, usedBy: playable,
		Title: i18n.Text{FR: "Mes parties", EN: "My games"}, Label: i18n.Text{FR: "Mes parties", EN: "My games"},
		About: i18n.Text{
			FR: "Vos parties enregistrées, armées et campagnes : exporter une sauvegarde, importer un fichier, supprimer.",
			EN: "Your saved games, armies and campaigns: export a backup, import a file, delete.",
		},
	},
	{
		Path: "glossary", InHeader: true, usedBy: func(page *Page) bool { return page.Pack.terms != nil },
		Title: i18n.Text{FR: "Glossaire", EN: "Glossary"}, Label: i18n.Text{FR: "Glossaire", EN: "Glossary"},
	},
	{
		Path: "control", ForPlay: true, usedBy: func(page *Page) bool { return page.contest() != nil },
		Title: i18n.Text{FR: "Qui contrôle l’objectif\u00a0?", EN: "Who controls the objective?"}, Label: i18n.Text{FR: "Calcul du contrôle", EN: "Control calculator"},
		About: i18n.Text{
			FR: "Le calculateur de contrôle : ajoutez les combattants présents pour savoir qui tient un objectif.",
			EN: "The control calculator: add the fighters present to see who holds an objective.",
		},
	},
	{
		Path: "event", ForPlay: true, IsWide: true, usedBy: func(*Page) bool { return true }, // a round needs no scenario
		Title: i18n.Text{FR: "Organiser un tournoi", EN: "Run a tournament"}, Label: i18n.Text{FR: "Tournoi", EN: "Tournament"},
		About: i18n.Text{
			FR: "Organiser un tournoi : inscriptions, appariements en ronde suisse, résultats, classement, feuilles de ronde et matériel.",
			EN: "Organise a tournament: sign-in, Swiss pairings, results, standings, round sheets and packing list.",
		},
	},
	{
		Path: "playground", IsWide: true, usedBy: (*Page).Scored,
		Title: i18n.Text{FR: "Atelier", EN: "Playground"}, Label: i18n.Text{FR: "Atelier", EN: "Playground"},
		About: i18n.Text{FR: "L’éditeur : écrire et créer son propre scénario.", EN: "The editor: write and create your own scenario."},
	},
	{
		Path: "rulings", usedBy: hasRuling,
		Title: i18n.Text{FR: "Nos arbitrages", EN: "Our rulings"}, Label: i18n.Text{FR: "Nos arbitrages", EN: "Our rulings"},
		About: i18n.Text{FR: "Toutes nos décisions là où une source est muette ou ambiguë : errata et FAQ.", EN: "All that we decided where a source is silent or unclear: errata and FAQ."},
	},
	{
		Path: "credits", usedBy: func(page *Page) bool { return page.Pack.Sources != nil },
		Title: i18n.Text{FR: "Crédits", EN: "Credits"}, Label: i18n.Text{FR: "Crédits", EN: "Credits"},
		About: i18n.Text{FR: "Les documents d’origine et leurs auteurs.", EN: "The original documents and their authors."},
	},
	{
		Path: "booklet", ForPlay: true, usedBy: func(page *Page) bool { return page != page.Pack.Page },
		Title: i18n.Text{FR: "Livret à imprimer", EN: "Printable booklet"},
		About: i18n.Text{FR: "Imprimer tout un pack, ou en faire un PDF.", EN: "Print a whole pack, or make a PDF of it."},
	},
}

// IsTool reports whether an address is a tool's.
func IsTool(path string) bool {
	return slices.ContainsFunc(Tools, func(tool *Tool) bool { return tool.Path == path })
}

func (l *loader) findUsefulTools(all []*Page) {
	for _, tool := range Tools {
		if slices.ContainsFunc(all, tool.usedBy) {
			l.Useful = append(l.Useful, tool)
		}
	}
}

// Uses reports whether the content gives a tool a use.
func (s *Site) Uses(path string) bool {
	return slices.ContainsFunc(s.Useful, func(tool *Tool) bool { return tool.Path == path })
}
