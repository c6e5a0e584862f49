// Task 2: the word name stands inside the quotes. In quotes it is only text; put the
// variable after the closing quote and a comma.
package main

import (
	"fmt"
)

func main() {
	fmt.Println("Welcome to the table!")
	fmt.Println("Good luck, name")
}
