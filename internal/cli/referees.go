package cli

import (
	"hanpan/internal/games"
	"hanpan/internal/games/blackjack"
	"hanpan/internal/games/matgo"
	"hanpan/internal/games/omok"
	"hanpan/internal/games/seotda"
	"hanpan/internal/games/twocard"
)

var referees = map[string]games.Referee{
	games.TwoCard: twocard.Referee{},

	games.Blackjack: blackjack.Referee{},

	// Seotda.
	games.Seotda: seotda.Referee{},

	// Omok.
	games.Omok: omok.Referee{},

	// Matgo.
	games.Matgo: matgo.Referee{},
}
