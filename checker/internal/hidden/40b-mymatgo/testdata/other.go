// A second program: one state machine in package variables, a shuffle of its
// own, cards found by name, a computer that plays at random, and other words.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand"
	"os"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
)

var (
	keyboard *bufio.Scanner
	who      = []string{"you", "computer"}
	tab      capture.Table
	stock    []flowers.Card
	held     [2]flowers.Set

	turns, ppeoks, blanks, doubles, goes, lastGo [2]int
)

func main() {
	var stacked string
	flag.StringVar(&stacked, "deck", "", "top cards")
	flag.Parse()
	keyboard = bufio.NewScanner(os.Stdin)
	fmt.Println("Welcome! The gwang are 1G 3G 8G 11G 12G.")
	for !dealOnce(stacked) {
		stacked = ""
	}
	for n := range 20 {
		oneTurn(dealing.Seat(n % 2))
	}
	fmt.Println("Ending: nagari")
}

func makeDeck(stacked string) []flowers.Card {
	rest := flowers.Deck
	var deck []flowers.Card
	for _, name := range strings.Fields(stacked) {
		c, ok := named(rest, name)
		if !ok {
			fmt.Fprintln(os.Stderr, "no such card is left:", name)
			os.Exit(2)
		}
		rest = rest.Without(c)
		deck = append([]flowers.Card{c}, deck...)
	}
	for _, id := range rand.Perm(flowers.DeckSize) {
		if rest.Has(flowers.Card(id)) {
			deck = append([]flowers.Card{flowers.Card(id)}, deck...)
		}
	}
	return deck
}

// named finds the last card of a name, where the solution finds the first.
func named(cards flowers.Set, name string) (found flowers.Card, ok bool) {
	for c := range cards.All() {
		if c.String() == strings.ToUpper(name) {
			found, ok = c, true
		}
	}
	return found, ok
}

func backwards(cards flowers.Set) string {
	if cards == 0 {
		return "none"
	}
	text := ""
	for c := range cards.All() {
		text = c.String() + "  " + text
	}
	return text
}

func four(cards flowers.Set) bool {
	for m := 1; m <= 12; m++ {
		if cards&flowers.OfMonth(m) == flowers.OfMonth(m) {
			return true
		}
	}
	return false
}

func dealOnce(stacked string) bool {
	d := dealing.New(dealing.Classic, 0, makeDeck(stacked))
	for step := 1; step <= 9; step++ {
		d.Advance()
		v := d.View(0)
		fmt.Print("\nStep: ", step, ", pile ", v.Pile, ", face down ", v.FaceDown, ", computer ", v.OtherHand, "\n")
		fmt.Println("Hand:", backwards(v.Hand))
		if step == 8 {
			fmt.Println("Turned up:", v.Slots)
		}
	}
	tab, stock, held = capture.Table{Floor: d.Groups.All(), Captured: d.Captured}, d.Pile, d.Hands
	table()
	switch {
	case four(tab.Floor), four(held[0]) && four(held[1]):
		fmt.Println("Ending: redeal")
		return false
	case four(held[0]):
		finish("chongtong", 0, 10)
	case four(held[1]):
		fmt.Println("I was dealt", held[1])
		finish("chongtong", 1, 10)
	}
	return true
}

func table() {
	fmt.Println("----------")
	fmt.Println("Floor:", backwards(tab.Floor))
	for seat, cards := range tab.Captured {
		fmt.Printf("Captured by %s:   %s\n", who[seat], backwards(cards))
		fmt.Println("   worth", scoring.Best(cards).Base())
	}
	fmt.Println("Hand:", backwards(held[0]))
}

func finish(how string, seat dealing.Seat, chips int) {
	fmt.Printf("Ending: %s\nWinner: %s\nLoser pays: %d\nThanks for playing.\n", how, who[seat], chips)
	os.Exit(0)
}

func read(question string) []string {
	fmt.Println(question)
	if !keyboard.Scan() {
		fmt.Println("Bye.")
		os.Exit(0)
	}
	return strings.Fields(strings.ToLower(keyboard.Text()))
}

func top() flowers.Card {
	c := stock[len(stock)-1]
	stock = stock[:len(stock)-1]
	return c
}

// try plays the words if they are a move, and returns the cards played.
func try(seat dealing.Seat, words []string) (flowers.Set, bool) {
	if len(words) == 0 || len(words) > 2 {
		return 0, false
	}
	if len(words) == 1 && words[0] == "blank" && blanks[seat] > 0 {
		blanks[seat]--
		return 0, true
	}
	c, ok := named(held[seat], words[len(words)-1])
	if !ok || len(words) == 1 {
		return flowers.SetOf(c), ok
	}
	mine, lying := held[seat]&flowers.OfMonth(c.Month()), tab.Matches(c).Len()
	switch {
	case words[0] == "shake" && mine.Len() >= 3 && lying == 0:
		doubles[seat]++
		fmt.Println("Shook:", mine)
		return flowers.SetOf(c), true
	case words[0] == "bomb" && mine.Len() == 3 && lying == 1:
		doubles[seat]++
		blanks[seat] += 2
		return mine, true
	}
	return 0, false
}

func anyOf(cards flowers.Set) flowers.Card {
	for range rand.Intn(cards.Len()) {
		cards = cards.Without(cards.First())
	}
	return cards.First()
}

func guess() []string {
	if held[1] == 0 || rand.Intn(5) == 0 {
		return []string{"blank"}
	}
	return append([][]string{{}, {"shake"}, {"bomb"}}[rand.Intn(3)], anyOf(held[1]).String())
}

func oneTurn(seat dealing.Seat) {
	fmt.Printf("\nTurn: %s\n", who[seat])
	turn := capture.Turn{Seat: seat, Last: turns[seat] == 9}
	for {
		var words []string
		if seat == 0 {
			fmt.Println("Hand:", held[0])
			words = read("What do you play? (a card such as 3G)")
		} else {
			words = guess()
		}
		cards, ok := try(seat, words)
		if !ok {
			continue
		}
		fmt.Println("Played:", cards)
		held[seat] &^= cards
		if cards == 0 || cards.First().Month() != 0 {
			turn.Played = cards
			break
		}
		tab.Captured[seat] |= cards
		held[seat] = held[seat].With(top())
		table()
	}
	for {
		turn.Flipped = top()
		fmt.Println("Flipped:", turn.Flipped)
		if turn.Flipped.Kind() != flowers.Bonus {
			break
		}
		turn.Aside |= flowers.SetOf(turn.Flipped)
	}
	for two := tab.Choice(turn); two != 0; two = tab.Choice(turn) {
		c := anyOf(two)
		for ok := seat == 1; !ok; {
			fmt.Println("Floor:", tab.Floor)
			c, ok = named(two, strings.Join(read("Take which? "+two.String()), " "))
		}
		fmt.Println("Picked:", c)
		turn.Picked |= flowers.SetOf(c)
	}
	first := tab.Resolve(turn)[0].Kind
	turns[seat]++
	table()
	if first == capture.Ttadak && turns[seat] == 1 {
		fmt.Println("Side payment: 7")
	}
	if first == capture.Ppeok {
		if ppeoks[seat]++; ppeoks[seat] == turns[seat] {
			fmt.Println("Side payment:", []int{7, 14, 21}[turns[seat]-1])
		}
		if ppeoks[seat] == 3 {
			finish("third ppeok", seat, 7)
		}
	}

	base := scoring.Best(tab.Captured[seat]).Base()
	if base < 7 || base <= lastGo[seat] {
		return
	}
	word := ""
	if turn.Last {
		word = "stop"
	} else if seat == 1 {
		word = []string{"go", "stop"}[rand.Intn(2)]
	}
	for word != "go" && word != "stop" {
		word = strings.Join(read("go/stop"), " ")
	}
	fmt.Println("Said:", word)
	if word == "go" {
		goes[seat]++
		lastGo[seat] = base
		return
	}
	bill, _ := gostop.Settle(tab.Captured[seat], tab.Captured[1-seat],
		gostop.Stakes{Goes: goes[seat], Shakes: doubles[seat], Gobak: goes[1-seat] > 0, Carry: 1})
	for _, line := range bill.Lines() {
		fmt.Println(line.Name+":", line.Amount)
	}
	finish("stop", seat, bill.Payout())
}
