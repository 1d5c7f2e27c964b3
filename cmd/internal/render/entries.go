package render

import (
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/search"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// toolWords says what each tool is for, in the words that people would search for.
var toolWords = map[string]i18n.Text{
	"catalogue": {
		FR: "La liste de tous les scénarios, à filtrer par jeu, déploiement, mécanique ou matériel, ou à tirer au sort.",
		EN: "The list of all scenarios, to filter by game, deployment, mechanic or pieces, or to draw at random.",
	},
	"control": {
		FR: "Le calculateur de contrôle : ajoutez les combattants présents pour savoir qui tient un objectif.",
		EN: "The control calculator: add the fighters present to see who holds an objective.",
	},
	"games": {
		FR: "Vos parties enregistrées, armées et campagnes : exporter une sauvegarde, importer un fichier, supprimer.",
		EN: "Your saved games, armies and campaigns: export a backup, import a file, delete.",
	},
	"rulings": {FR: "Toutes nos décisions là où une source est muette ou ambiguë : errata et FAQ.", EN: "All that we decided where a source is silent or unclear: errata and FAQ."},
	"credits": {FR: "Les documents d’origine et leurs auteurs.", EN: "The original documents and their authors."},
	"booklet": {FR: "Imprimer tout un pack, ou en faire un PDF.", EN: "Print a whole pack, or make a PDF of it."},
	"event": {
		FR: "Organiser un tournoi : inscriptions, appariements en ronde suisse, résultats, classement, feuilles de ronde et matériel.",
		EN: "Organise a tournament: sign-in, Swiss pairings, results, standings, round sheets and packing list.",
	},
	"playground": {FR: "L’éditeur : écrire et créer son propre scénario.", EN: "The editor: write and create your own scenario."},
}

// ToolEntries gives the tools as the search index sees them. The glossary has each term under both its names.
func (r *Renderer) ToolEntries(lang i18n.Lang) (entries []*search.Page) {
	for _, tool := range content.Tools {
		title := toolTitles[tool]
		entry := &search.Page{Path: tool, Title: title.In(lang), OtherTitle: title.In(lang.Other()), Pack: r.Site.Title.In(lang), Sections: []search.Section{}}
		if tool != "glossary" {
			entry.Sections = append(entry.Sections, search.Section{Text: toolWords[tool].In(lang)})
		}
		for _, term := range r.Site.Terms {
			if tool == "glossary" {
				text := term.Name.In(lang) + " (" + term.Name.In(lang.Other()) + "). " + term.Text.In(lang)
				entry.Sections = append(entry.Sections, search.Section{Anchor: term.ID, Text: text})
			}
		}
		entries = append(entries, entry)
	}
	return entries
}
