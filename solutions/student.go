//go:build student

package solutions

import "embed"

// Files holds the visible tests of each lesson.
//
//go:embed [0-9]*/*_test.go
var Files embed.FS
