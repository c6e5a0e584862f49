package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

var pack = strings.Fields("1G 1T 2Y 2T 3G 3T 4Y 4T 5Y 5T 6Y 6T 7Y 7T 8G 8Y 9Y 9T 10Y 10T")

// ladder has the ranks from the lowest to the highest.
var ladder = strings.Fields(`mangtong 1-kkeut 2-kkeut 3-kkeut 4-kkeut 5-kkeut 6-kkeut 7-kkeut 8-kkeut gap-o
	se-ryuk jang-sa jang-pping gu-pping doksa alli
	1-ttaeng 2-ttaeng 3-ttaeng 4-ttaeng 5-ttaeng 6-ttaeng 7-ttaeng 8-ttaeng 9-ttaeng jang-ttaeng`)

func has(cards []string, card string) bool {
	return strings.Contains(" "+strings.Join(cards, " ")+" ", " "+card+" ")
}

func rung(first, second string) int {
	a, _ := strconv.Atoi(first[:len(first)-1])
	b, _ := strconv.Atoi(second[:len(second)-1])
	if a == b {
		return 15 + a
	}
	for i, named := range [][2]int{{4, 6}, {4, 10}, {1, 10}, {1, 9}, {1, 4}, {1, 2}} {
		if named == [2]int{a, b} || named == [2]int{b, a} {
			return 10 + i
		}
	}
	return (a + b) % 10
}

func stacked() []string {
	if len(os.Args) < 3 {
		return nil
	}
	var cards []string
	words := strings.Fields(os.Args[2])
	for _, word := range words {
		if has(pack, word) && !has(cards, word) {
			cards = append(cards, word)
		}
	}
	if len(words) != 4 || len(cards) != 4 {
		fmt.Fprintln(os.Stderr, "Error: give four different cards")
		os.Exit(2)
	}
	return cards
}

func recall() [3]int {
	data, err := os.ReadFile("tally.txt")
	if os.IsNotExist(err) {
		fmt.Println("Welcome to your first game.")
		return [3]int{}
	}
	var n [3]int
	_, err = fmt.Sscanf(string(data), "drawn=%d\nlost=%d\nwon=%d\n", &n[2], &n[1], &n[0])
	if err != nil || n[0] < 0 || n[1] < 0 || n[2] < 0 {
		fmt.Fprintln(os.Stderr, "Warning: I cannot make out the old tally.")
		return [3]int{}
	}
	fmt.Println("Welcome back, after", n[0]+n[1]+n[2], "rounds.")
	return n
}

func main() {
	cards := stacked()
	counts := recall()
	for round := 1; ; round++ {
		for len(cards) < 4 {
			if card := pack[rand.Intn(len(pack))]; !has(cards, card) {
				cards = append(cards, card)
			}
		}
		fmt.Printf("--- Round %d ---\n", round)
		fmt.Printf("You:       %3s %3s\nComputer:  %3s %3s\n", cards[0], cards[1], cards[2], cards[3])
		mine, theirs := rung(cards[0], cards[1]), rung(cards[2], cards[3])
		fmt.Println("Ranks:    ", ladder[mine], "against", ladder[theirs])
		result := 2
		if mine > theirs {
			result = 0
		} else if mine < theirs {
			result = 1
		}
		counts[result]++
		fmt.Println("Winner:   ", []string{"you", "computer", "nobody"}[result])
		fmt.Println("Tally:    ", counts[0], "won,", counts[1], "lost,", counts[2], "drawn")
		text := fmt.Sprintf("drawn=%d\nlost=%d\nwon=%d\n", counts[2], counts[1], counts[0])
		if err := os.WriteFile("./tally.txt", []byte(text), 0o600); err != nil {
			fmt.Println("Error: the tally is not saved:", err)
			os.Exit(1)
		}
		cards = nil
		for answer := ""; answer != "y"; {
			fmt.Println("One more? Type y or n.")
			if _, err := fmt.Scan(&answer); err != nil || answer == "n" {
				fmt.Println("See you.")
				return
			}
		}
	}
}
