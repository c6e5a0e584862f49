// Package lessons embeds what a student gets: the texts, hints and starters.
package lessons

import "embed"

// Given code is edited in the solutions, and copied here.
//go:generate go run hanpan/checker/internal/startergen

// Files holds one folder for each lesson.
//
//go:embed [0-9]*
var Files embed.FS
