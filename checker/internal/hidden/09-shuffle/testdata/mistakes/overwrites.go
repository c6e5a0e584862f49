// Task 1: the card from position j ends up in both places. Once deck[i] is written over,
// its old card is gone: deck[j] must get it from a copy, or in the same assignment.
package shuffle

func Swap(deck []int, i, j int) {
	deck[i] = deck[j]
	deck[j] = deck[i]
}
