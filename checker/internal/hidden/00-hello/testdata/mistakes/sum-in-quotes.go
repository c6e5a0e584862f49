// Task 3: the subtraction stands inside the quotes, so Go prints it and does not work it
// out.
package main

import (
	"fmt"
)

func main() {
	fmt.Println("Welcome to the table!")
	fmt.Println("Good luck, Mina")
	fmt.Println("Chips left: chips - bet")
}
