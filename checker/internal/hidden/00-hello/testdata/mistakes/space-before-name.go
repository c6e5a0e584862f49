// Task 2: the string ends in a space. Leave that space out.
package main

import "fmt"

func main() {
	fmt.Println("Welcome to the table!")
	name := "Mina"
	fmt.Println("Good luck, ", name)
	fmt.Println("Chips left:", 100-30)
}
