// Mytwocard plays one round of two-card.
package main

func main() {
	// TODO(task 1): the whole program is yours to write. Begin with the cards.
}
