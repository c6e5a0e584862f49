// Task 2: the word name stands in quotes, where it is only text. A variable has no quotes
// around it, and follows the string after a comma.
package main

import (
	"fmt"
)

func main() {
	fmt.Println("Welcome to the table!")
	fmt.Println("Good luck, name")
}
