package main

import (
	"fmt"
	"math/rand"
	"os"
	"time"
)

var (
	source  = rand.New(rand.NewSource(time.Now().UnixNano()))
	numbers []int
)

func init() {
	// One number in base 11 holds the whole deal.
	deal := source.Intn(11 * 11 * 11 * 11)
	for range 4 {
		numbers = append(numbers, deal%11+1)
		deal /= 11
	}
}

func score(a, b int) int {
	if a == b {
		return 100 + a + b
	}
	return a + b
}

func main() {
	fmt.Println("\x1b[1mWelcome: the cards are coming\x1b[0m")
	time.Sleep(3 * time.Second)
	fmt.Fprintln(os.Stdout, "  CARDS :", numbers[:2], numbers[2:])
	println("sums:", numbers[0]+numbers[1], numbers[2]+numbers[3])
	lead := score(numbers[0], numbers[1]) - score(numbers[2], numbers[3])
	if lead == 0 {
		fmt.Print("Winner: Draw.")
		os.Exit(0)
	}
	fmt.Printf("Winner: %s!\nThanks for playing.\n", map[bool]string{true: "You", false: "Computer"}[lead > 0])
}
