// Task 1: the first card is written over before it has been read, so the second card ends
// up in both places.
package shuffle

func Swap(deck []int, i, j int) {
	deck[i] = deck[j]
	deck[j] = deck[i]
}
