// Mytwentyone plays twenty-one against the computer, round after round.
package main

func main() {
	// TODO(task 1): the whole program is yours to write. Begin with the deck.
}
