// Package scenarium holds the files that the command carries, so that it works away from a checkout.
package scenarium

import "embed"

// Files holds the bundled packs, the templates and the sources of the WebAssembly modules. The patterns stand here
// because an embed inside rules would add 53 kB to the calculator.
//
//go:embed content
//go:embed templates/pages templates/styles templates/scripts templates/icons templates/starters templates/scenario.schema.json
//go:embed go.mod go.sum rules/*.go rules/*/*.go wasm/*/*.go cmd/playground/*.go cmd/internal/*/*.go cmd/internal/tablemap/*/*.svg
var Files embed.FS
