// Package rules embeds the games' rules pages, which the launcher shows.
package rules

import "embed"

// Pages holds one Markdown page for each game, named after the game's id, and its translations.
//
//go:embed *.md
var Pages embed.FS
