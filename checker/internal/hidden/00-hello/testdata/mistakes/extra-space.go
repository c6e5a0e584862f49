// Task 3: the string ends in a space. Println puts a space between its values by itself, so
// there are two.
package main

import (
	"fmt"
)

func main() {
	fmt.Println("Welcome to the table!")
	fmt.Println("Good luck, Mina")
	fmt.Println("Chips left: ", 100-30)
}
