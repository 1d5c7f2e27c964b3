package scenario

import (
	"slices"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// Profile is a fighter's stat block.
type Profile struct {
	ID                     string
	Name, Abilities, Notes i18n.Text
	Stats                  []Stat
}

// Stat is one characteristic: a fixed value, or a set-up quantity.
type Stat struct {
	Heading, Value i18n.Text
	Quantity       string
}

var unknownQuantity = i18n.Fault{Code: "unknown_quantity", FR: "« setup » ne définit pas « {0} ». {1}", EN: "“setup” does not define “{0}”. {1}"}

func (c *compiler) readProfiles() {
	quantities := c.own.Get("setup").Names()
	for _, entry := range c.own.Get("profiles").Named() {
		n := entry.Value.Keys("name", "stats", "abilities", "notes")
		profile := Profile{ID: entry.Name, Name: n.Need("name").Text(), Abilities: n.Get("abilities").Text(), Notes: n.Get("notes").Text()}
		for _, typed := range n.Need("stats").Entries() {
			french, english, _ := strings.Cut(typed.Key.String(), "/")
			stat := Stat{Heading: i18n.Text{FR: french, EN: english}, Value: typed.Value.Text()}
			word := strings.ToLower(stat.Value.EN)
			if number, ok := rules.ParseNumber(word); ok && word[0] != '+' {
				stat.Value = i18n.Text{FR: i18n.French.Number(number), EN: i18n.English.Number(number)}
			} else if slices.Contains(quantities, word) {
				stat.Quantity = word
			} else if strings.Contains(word, "_") {
				typed.Value.Error(unknownQuantity, word, problem.Suggest(word, quantities))
			} else if word == "-" {
				stat.Value = i18n.Text{EN: "–"}
			}
			profile.Stats = append(profile.Stats, stat)
		}
		c.Profiles = append(c.Profiles, profile)
	}
}
