// Package solutions embeds the source of the finished lessons.
package solutions

import "embed"

// Files holds one folder for each lesson.
//
//go:embed [0-9]*
var Files embed.FS
