// Myblackjack plays blackjack against a dealer, with one deck and play chips.
package main

func main() {
	// TODO(task 1): the whole program is yours to write. Begin with the deal.
}
