// Task 4: the computer takes a card at 15 or more, as with <= in place of <.
package main

import decks "hanpan/solutions/08-decks"

func computerTakes(hand []int) bool {
	return decks.Sum(hand) <= computerStandsOn
}
