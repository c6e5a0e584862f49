//go:build !student

// Package solutions embeds the source of the finished lessons.
package solutions

import "embed"

// Files holds one folder for each lesson. In the student edition, they hold only the visible tests.
//
//go:embed [0-9]*
var Files embed.FS
