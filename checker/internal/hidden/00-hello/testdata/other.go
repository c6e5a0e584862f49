// Another name, another order and other ways to print.
package main

import (
	"fmt"
)

func main() {
	name, chips, bet := "준호", 100, 30
	chips -= bet
	fmt.Printf("Chips left: %d\nGood luck, %s!\n", chips, name)
	fmt.Print("Welcome to the table!")
}
