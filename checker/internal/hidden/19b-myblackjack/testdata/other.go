// A second answer: one file, no earlier lesson, cards as strings that are
// drawn until a new one comes up, and a stake that leaves the purse at once.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

var (
	stacked = flag.String("deck", "", "first cards")
	purse   = flag.Float64("chips", 0, "starting chips")
	points  = map[string]int{}
	names   []string
	input   = bufio.NewScanner(os.Stdin)
)

func answer(question string) string {
	fmt.Println(question)
	if !input.Scan() {
		os.Exit(0)
	}
	return strings.ToUpper(strings.TrimSpace(input.Text()))
}

func count(hand []string) int {
	sum, aces := 0, 0
	for _, card := range hand {
		sum += points[card]
		if card[0] == 'A' {
			aces++
		}
	}
	for ; sum > 21 && aces > 0; aces-- {
		sum -= 10
	}
	return sum
}

func drawer() func() string {
	queue, used := strings.Fields(strings.ToUpper(*stacked)), map[string]bool{}
	return func() string {
		card := ""
		if len(queue) > 0 {
			card, queue = queue[0], queue[1:]
		}
		for card == "" || used[card] {
			card = names[rand.IntN(len(names))]
		}
		used[card] = true
		return card
	}
}

func play(stake float64) {
	next := drawer()
	a, up, b, hole := next(), next(), next(), next()
	mine, house := []string{a, b}, []string{up, hole}
	fmt.Printf("You: %v = %d\nUpcard: %s\n", mine, count(mine), up)
	myNatural, houseNatural := count(mine) == 21, count(house) == 21
	for done := houseNatural; !done && count(mine) < 21; {
		move := answer("(H)it, (S)tand or (D)ouble?")
		if move == "D" && len(mine) == 2 && stake > 0 && *purse >= stake {
			*purse -= stake
			stake, move, done = 2*stake, "H", true
		}
		if move == "H" {
			mine = append(mine, next())
			fmt.Printf("You: %v = %d\n", mine, count(mine))
		}
		done = done || move == "S"
	}
	for !myNatural && count(mine) <= 21 && count(house) <= 16 {
		house = append(house, next())
		fmt.Println("The dealer draws", house[len(house)-1])
	}
	fmt.Printf("Dealer: %v = %d\n", house, count(house))
	word := "lose"
	if count(mine) > 21 {
		word = "bust"
	} else if myNatural && !houseNatural {
		word = "natural"
	} else if count(mine) == count(house) {
		word = "push"
	} else if count(house) > 21 || count(mine) > count(house) {
		word = "win"
	}
	fmt.Println("Result:", word)
	*purse += stake * map[string]float64{"natural": 2.5, "win": 2, "push": 1}[word]
}

func main() {
	flag.Parse()
	for i, rank := range strings.Fields("2 3 4 5 6 7 8 9 10 J Q K A") {
		for _, suit := range strings.Fields("D H C S") {
			names = append(names, rank+suit)
			points[rank+suit] = min(i+2, 10)
			if rank == "A" {
				points[rank+suit] = 11
			}
		}
	}
	for _, card := range strings.Fields(strings.ToUpper(*stacked)) {
		if points[card] == 0 || strings.Count(strings.ToUpper(*stacked), card) > 1 {
			fmt.Println("I cannot stack", card)
			os.Exit(2)
		}
	}
	fmt.Println("PLAY AS LONG AS YOU LIKE")
	if *purse == 0 {
		play(0)
		return
	}
	fmt.Printf("Chips: %.1f\n", *purse)
	for *purse >= 1 {
		bet, err := strconv.Atoi(answer("How much?"))
		if err != nil || bet < 0 || float64(bet) > *purse {
			continue
		}
		if bet == 0 {
			break
		}
		*purse -= float64(bet)
		fmt.Printf("Chips: %.1f left in hand\n", *purse)
		play(float64(bet))
		fmt.Printf("Chips: %.1f\n", *purse)
	}
	fmt.Println("Come again!")
}
