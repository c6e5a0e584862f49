// A second answer: no earlier lesson, fmt.Scan, and cards picked at random
// from an unshuffled pile. It shows the hand as soon as a card is drawn.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strings"
)

var pile []int

func refill() {
	pile = nil
	for i := 0; i < 52; i++ {
		switch value := i%13 + 1; {
		case value == 13:
			pile = append(pile, 11)
		default:
			pile = append(pile, min(value, 10))
		}
	}
}

type side struct {
	cards string
	sum   int
}

func (s side) plusCard() side {
	i := rand.Intn(len(pile))
	card := pile[i]
	pile = append(pile[:i], pile[i+1:]...)
	return side{fmt.Sprint(s.cards, " ", card), s.sum + card}
}

func leave() {
	fmt.Println("Thanks for playing, and goodbye!")
	os.Exit(0)
}

func agrees(question string) bool {
	for {
		fmt.Println(question, "Type Y or N.")
		var word string
		if _, err := fmt.Scan(&word); err != nil {
			leave()
		}
		if word = strings.ToUpper(word); word == "Y" || word == "N" {
			return word == "Y"
		}
	}
}

func play() {
	refill()
	var me, it side
	for range 2 {
		me, it = me.plusCard(), it.plusCard()
	}
	fmt.Printf("You:%s = %d points\n", me.cards, me.sum)
	for me.sum < 21 && it.sum <= 21 && agrees("One more?") {
		me = me.plusCard()
		fmt.Printf("You:%s = %d points\n", me.cards, me.sum)
		if me.sum <= 21 && it.sum < 15 {
			it = it.plusCard()
			fmt.Println("The computer takes a card.")
		}
	}
	for me.sum <= 21 && it.sum < 15 {
		it = it.plusCard()
	}
	fmt.Printf("Computer:%s = %d points\n", it.cards, it.sum)
	if me.sum > 21 || (it.sum <= 21 && it.sum > me.sum) {
		fmt.Println("Result: lose")
	} else if it.sum == me.sum {
		fmt.Println("Result: draw")
	} else {
		fmt.Println("Result: win")
	}
}

func main() {
	fmt.Println("*** 21 ***")
	refill()
	fmt.Print("Deck:")
	for _, card := range pile {
		fmt.Print(" ", card)
	}
	fmt.Println()
	for number := 1; number == 1 || agrees("Another?"); number++ {
		fmt.Println("--- round", number, "---")
		play()
	}
	leave()
}
