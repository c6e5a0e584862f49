// Another name, another order and other ways to print.
package main

import (
	"fmt"
)

func main() {
	chips := 100
	chips -= 30
	fmt.Printf("Chips left: %d\nGood luck, %s!\n", chips, "준호")
	fmt.Print("Welcome to the table!")
}
