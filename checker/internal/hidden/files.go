//go:build !student

package hidden

import "embed"

// Files is the source of the hidden tests. Probes are compiled from it, and for verify the mistakes.
//
//go:embed *
var Files embed.FS
