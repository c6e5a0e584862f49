// Task 3: the cards that the player takes repeat, as when a card is added to the hand and not taken off the deck.
package main

import decks "hanpan/solutions/08-decks"

func draw(hand, deck []int) ([]int, []int) {
	return decks.With(hand, deck[0]), deck
}
