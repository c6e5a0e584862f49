// Task 1: the program waits for input, as with a Scan or Scanln. This game reads nothing.
package main

import "fmt"

func main() {
	fmt.Print("Press Enter to draw. ")
	fmt.Scanln()
	you, computer := drawHand(), drawHand()
	printTable(you, computer)
	fmt.Println("Winner:", winner(you, computer))
}
