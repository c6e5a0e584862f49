// Task 1: the computer also takes a card at exactly 15. It takes one only under 15.
package twentyone

import decks "hanpan/solutions/08-decks"

func ComputerTakes(hand []int) bool { return decks.Sum(hand) <= 15 }
