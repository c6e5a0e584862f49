// Task 1: some numbers come more often than others, as when a hand is drawn again or swapped because of what it holds.
package main

import "fmt"

func main() {
	you, computer := drawHand(), drawHand()
	if you.sum() > computer.sum() {
		you, computer = computer, you
	}
	printTable(you, computer)
	fmt.Println("Winner:", winner(you, computer))
}
