// Task 2: the sums are not those of the cards, as when new numbers are drawn for them, or the two sums change places.
package main

import "fmt"

func printTable(you, computer hand) {
	fmt.Println("Cards:", you.first, you.second, computer.first, computer.second)
	fmt.Println("Sums:", drawHand().sum(), drawHand().sum())
}
