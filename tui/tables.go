package tui

import (
	"hanpan/internal/games"
	"hanpan/tui/internal/blackjack"
	"hanpan/tui/internal/matgo"
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/twocard"
)

// tables holds the table of each game, by its id.
func tables() map[string]table.Opener {
	return map[string]table.Opener{
		games.TwoCard:   twocard.Open,
		games.Blackjack: blackjack.Open,
		games.Matgo:     matgo.Open,
		games.Seotda:    seotda.Open,
		games.Omok:      omok.Open,
	}
}
