package lang

import "embed"

// Source is this package's own, which is compiled into a child process.
//
//go:embed lang.go hole.go filled.go particle.go
var Source embed.FS
