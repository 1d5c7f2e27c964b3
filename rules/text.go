package rules

import "github.com/scenarium-site/scenarium/internal/i18n"

// Lang is a language of the site. Other gives the other one, and Number writes a number as the language does.
type Lang = i18n.Lang

// The languages of the site.
const (
	French  = i18n.French
	English = i18n.English
)

// Text is the same words in FR and EN. In(lang) falls back on the other language when one is missing, and
// Fill(lang, values...) also replaces {0}, {1}….
type Text = i18n.Text

var labelled = Text{FR: "{0}\u00a0: {1}", EN: "{0}: {1}"}
