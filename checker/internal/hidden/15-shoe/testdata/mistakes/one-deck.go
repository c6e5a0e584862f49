// Task 1: the shoe always holds one deck. Append a deck for each of decks.
package shoe

import (
	"math/rand/v2"

	cards "hanpan/solutions/12-cards"
)

func New(decks int, r *rand.Rand) *Shoe {
	return &Shoe{stock: cards.Deck(), size: cards.PerDeck, r: r}
}
