//go:build checkout

package carried

import (
	"io/fs"
	"os"
)

// Files are those of the checkout that the command is run in. Go refuses to embed some ordinary names, such as
// l'île.png, and a club's fork must be free to use them.
var Files fs.FS = os.DirFS(".")
