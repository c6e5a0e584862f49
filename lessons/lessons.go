// Package lessons embeds what a student gets: the texts, hints and starters.
package lessons

import "embed"

// Files holds one folder for each lesson.
//
//go:embed [0-9]*
var Files embed.FS
