// Package project knows where Scenarium is published, and what a club's repository needs in order to use it.
package project

import (
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// latest is the release that a club's workflow names, unless the command that writes it is another.
const latest = "v1.0.0"

// Version is set when a release archive is made.
var Version string

// The files of a club's repository that Scenarium writes.
const (
	WorkflowFile = ".github/workflows/pages.yml"
	SettingsFile = "site.yaml"
)

type marker struct{}

// Repository gives Scenarium's own, as owner/name. It is written once, as the module's path in go.mod.
func Repository() string {
	return strings.Join(strings.Split(reflect.TypeFor[marker]().PkgPath(), "/")[1:3], "/")
}

var tag = regexp.MustCompile(`^v\d+\.\d+\.\d+$`)

// Workflow gives the one that publishes a folder of a club's repository.
func Workflow(folder string) string {
	version := latest
	if tag.MatchString(Version) {
		version = Version
	}
	return `name: Pages

on: [push, pull_request, workflow_dispatch]

jobs:
  site:
    # To upgrade, change the version at the end of the next line.
    uses: ` + Repository() + `/.github/workflows/site.yml@` + version + `
    with:
      content: ` + strconv.Quote(folder) + `
    permissions:
      contents: read
      pages: write
      id-token: write
`
}

// Settings is a site.yaml that changes nothing until a line loses its #.
const Settings = `# Every setting is optional: remove the # before one to use it.
# Chaque réglage est facultatif : retirez le # qui le précède pour l'utiliser.
version: 1

# The site's name, picture and colour. Le nom, l'image et la couleur du site.
# title: The Iron Lantern
# logo: images/lantern.svg
# colour: "#1d5c3a"

# The order of the pages. L'ordre des pages.
# nav:
#   - rules
#   - Season 2: [missions/ford, missions/bridge]
#   - Forum: https://example.org/forum

# Packs of Scenarium to show beside yours. Des packs de Scenarium à montrer à côté des vôtres.
# bundled: [relay-nine, guide]

# Stop at a link that leads nowhere. S'arrêter sur un lien qui ne mène nulle part.
# dead_links: error
`
