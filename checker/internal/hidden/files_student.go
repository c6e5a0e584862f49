//go:build student

package hidden

import "embed"

// Files is the part of the hidden tests' source that a check cannot do without.
//
//go:embed */probe/*.go */mistakes.json */api.txt
var Files embed.FS
