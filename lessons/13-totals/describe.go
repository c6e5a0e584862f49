// Given: a hand in words, for the games. You need not change it.

package totals

import (
	"fmt"

	cards "hanpan/lessons/12-cards"
)

// Describe returns the hand and its total, as in "AS 6D = soft 17".
func Describe(hand []cards.Card) string {
	total, soft := Total(hand)
	switch {
	case total > Limit:
		return fmt.Sprintf("%s = %d, bust", cards.Names(hand), total)
	case soft && total < Limit:
		return fmt.Sprintf("%s = soft %d", cards.Names(hand), total)
	}
	return fmt.Sprintf("%s = %d", cards.Names(hand), total)
}
