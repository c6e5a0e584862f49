// Mytwentyone plays twenty-one against the computer, round after round.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"

	decks "hanpan/solutions/08-decks"
	shuffle "hanpan/solutions/09-shuffle"
	ask "hanpan/solutions/10-ask"
)

const (
	limit            = 21 // the highest sum that has not bust
	computerStandsOn = 15
)

func main() {
	in := bufio.NewReader(os.Stdin)
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	showDeck()
	if err := playMatch(in, r); err != nil {
		fmt.Println("\nThere is no more input:", err)
	}
	fmt.Println("Goodbye.")
}

// showDeck shows a new deck, in rows that fit the screen.
func showDeck() {
	const perRow = 13
	for deck := decks.New(); len(deck) > 0; deck = deck[perRow:] {
		fmt.Println("Deck:", deck[:perRow])
	}
}

// playMatch plays one round, and more for as long as the player wants.
func playMatch(in *bufio.Reader, r *rand.Rand) error {
	for {
		deck := decks.New()
		shuffle.Deck(deck, r)
		if err := playRound(in, decks.Deal(deck, 2)); err != nil {
			return err
		}
		again, err := ask.YesNo(in, os.Stdout, "Play again? (y/n) ")
		if err != nil {
			return err
		}
		if !again {
			return nil
		}
	}
}

// playRound plays from the deal to the result. Each time round its loop is
// one turn: first the player, and then the computer.
func playRound(in *bufio.Reader, table decks.Table) error {
	stood := false
	for !isOver(table, stood) {
		if !stood {
			take, err := playerTakes(in, table.Player)
			if err != nil {
				return err
			}
			if take {
				table.Player, table.Deck = draw(table.Player, table.Deck)
			}
			stood = !take
		}
		if !isBust(table.Player) && computerTakes(table.Computer) {
			table.Computer, table.Deck = draw(table.Computer, table.Deck)
		}
	}
	showHand("You:", table.Player)
	showHand("Computer:", table.Computer)
	fmt.Println("Result:", result(table.Player, table.Computer))
	return nil
}

// playerTakes asks whether the player takes a card, unless the hand is 21.
func playerTakes(in *bufio.Reader, hand []int) (bool, error) {
	if decks.Sum(hand) == limit {
		return false, nil
	}
	showHand("You:", hand)
	return ask.YesNo(in, os.Stdout, "Take a card? (y/n) ")
}

func showHand(label string, hand []int) {
	fmt.Println(label, hand, "=", decks.Sum(hand))
}

// The functions from here on are the rules. They neither read nor print.

// draw moves the top card of the deck to the hand, and returns both.
func draw(hand, deck []int) ([]int, []int) {
	return decks.With(hand, deck[0]), deck[1:]
}

func computerTakes(hand []int) bool {
	return decks.Sum(hand) < computerStandsOn
}

func isBust(hand []int) bool {
	return decks.Sum(hand) > limit
}

// isOver reports whether one side has bust, or both stand.
func isOver(table decks.Table, stood bool) bool {
	if isBust(table.Player) || isBust(table.Computer) {
		return true
	}
	return stood && !computerTakes(table.Computer)
}

// result returns how a finished round went for the player.
func result(player, computer []int) string {
	switch {
	case isBust(player):
		return "lose"
	case isBust(computer) || decks.Sum(player) > decks.Sum(computer):
		return "win"
	case decks.Sum(player) == decks.Sum(computer):
		return "draw"
	default:
		return "lose"
	}
}
