package main

import "fmt"

func main() {
	fmt.Println("Cards:", drawNumber(), drawNumber(), drawNumber(), drawNumber())
}
