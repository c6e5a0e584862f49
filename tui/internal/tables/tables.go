// Package tables lists the launcher's games.
package tables

import (
	"sync"

	"hanpan/internal/lang"
	"hanpan/tui/internal/blackjack"
	"hanpan/tui/internal/matgo"
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/twocard"
)

var all = sync.OnceValue(func() []table.Game {
	return []table.Game{twocard.Game(), blackjack.Game(), seotda.Game(), omok.Game(), matgo.Game()}
})

// All returns the games in the order of the catalog. The slice is shared.
func All() []table.Game { return all() }

// ByID returns the game with the given id.
func ByID(id string) (table.Game, error) {
	for _, g := range All() {
		if g.ID == id {
			return g, nil
		}
	}
	return table.Game{}, lang.Error("there is no game {game:q}", id)
}
