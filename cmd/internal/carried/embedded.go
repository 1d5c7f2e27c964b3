//go:build !checkout

// Package carried gives the templates, the bundled packs and the sources of the WebAssembly modules.
package carried

import (
	"io/fs"

	"github.com/scenarium-site/scenarium"
)

// Files are inside the command, so that it works away from a checkout.
var Files fs.FS = scenarium.Files
