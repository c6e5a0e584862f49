// Task 2: there is a space too many before the name. Println puts one between its values
// by itself, so the strings need none there.
package main

import "fmt"

func main() {
	fmt.Println("Welcome to the table!")
	name := "Mina"
	fmt.Println("Good luck, ", name)
	fmt.Println("Chips left:", 100-30)
}
