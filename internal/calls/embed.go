package calls

import "embed"

// Source is this package's own, for the checker's fingerprint.
//
//go:embed *.go
var Source embed.FS
