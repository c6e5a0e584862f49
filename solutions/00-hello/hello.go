// Hello greets a player at the table.
package main

import "fmt"

func main() {
	fmt.Println("Welcome to the table!")

	name := "Mina"
	fmt.Println("Good luck,", name)

	chips := 100
	bet := 30
	fmt.Println("Chips left:", chips-bet)
}
