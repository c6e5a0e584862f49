// Hello greets a player at the table.
package main

import "fmt"

func main() {
	// TODO(task 1): change this line so that it prints the welcome.
	fmt.Println("Hello!")

	// TODO(task 2): make a variable called name, and wish the player luck.

	// TODO(task 3): make variables for the chips and the bet, and print what is left.
}
