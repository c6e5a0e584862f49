// Package catalog lists the games.
package catalog

import (
	"strings"
	"sync"

	"hanpan/internal/games"
	"hanpan/internal/games/blackjack"
	"hanpan/internal/games/matgo"
	"hanpan/internal/games/omok"
	"hanpan/internal/games/seotda"
	"hanpan/internal/games/twocard"
	"hanpan/internal/lang"
)

var all = sync.OnceValue(func() []games.Game {
	return []games.Game{twocard.Game(), blackjack.Game(), seotda.Game(), omok.Game(), matgo.Game()}
})

// All returns the games in the order of the course. The slice is shared.
func All() []games.Game { return all() }

// IDs returns the ids of All.
func IDs() []string {
	var ids []string
	for _, g := range All() {
		ids = append(ids, g.ID)
	}
	return ids
}

// ContestIDs returns the ids of the games that have a Contest.
func ContestIDs() []string {
	var ids []string
	for _, g := range All() {
		if g.Contest != nil {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

// ByID returns the game with the given id.
func ByID(id string) (games.Game, error) {
	for _, g := range All() {
		if g.ID == id {
			return g, nil
		}
	}
	return games.Game{}, lang.Error("there is no game {id:q}. The games are {ids}", id, strings.Join(IDs(), ", "))
}
