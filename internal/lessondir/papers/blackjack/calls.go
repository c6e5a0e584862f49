package blackjack

import (
	"errors"
	"math/rand/v2"
)

func Examples1(try func(...any)) {
	try(Total([]Card{King, 5}))
	try(Total([]Card{Ace, Ace}))
	for total := Card(limit - 11); total <= limit-10; total++ {
		try(Total([]Card{Ace, total / 3, (total + 1) / 3, (total + 2) / 3}))
	}
}

// Pictures and aces count as the house says.
func Hidden1(try func(...any), r *rand.Rand) {
	for range 1000 {
		try(Total(anyCards(r, r.IntN(7))))
	}
}

func Examples2(try func(...any)) {
	try(Dealer(append(threeCards(limit-gap), 2)))
	try(Dealer([]Card{2, 2, 2, 2, 2, 2, 2, 2, 2}))
	_, err := Dealer([]Card{2, 3})
	try(errors.Is(err, ErrEmpty))
}

// The dealer stops at a strong hand or a full one.
func Hidden2(try func(...any), r *rand.Rand) {
	for range 1000 {
		pile := anyCards(r, r.IntN(11))
		hand, err := Dealer(pile)
		try(hand, err)
		try(errors.Is(err, ErrEmpty), pile)
	}
}

func Examples3(try func(...any)) {
	try(Net([]Card{King, Queen, Jack}, []Card{2, 3}, 10))
	try(Net([]Card{4, 5}, []Card{2, 7}, 10))
	try(Net([]Card{4, 5}, []Card{2, 3}, 10))
	try(Net(threeCards(limit-gap), []Card{2, 3}, 10))
}

// The four rules are tried in their order, and a strong win pays double.
func Hidden3(try func(...any), r *rand.Rand) {
	for range 3000 {
		try(Net(anyCards(r, 2+r.IntN(7)), anyCards(r, 2+r.IntN(5)), 1+r.IntN(50)))
	}
}

func Examples4(try func(...any)) {
	shoe := Shoe{Ace: 4, 5: 2, 6: 3, King: 1}
	try(shoe.Safe(threeCards(limit - 5)))
	try(shoe.Safe([]Card{Ace, 2}))
}

// Every card that does not bust the hand is counted, and nothing is changed.
func Hidden4(try func(...any), r *rand.Rand) {
	for range 500 {
		shoe := anyShoe(r)
		hand := anyCards(r, 1+r.IntN(4))
		try(shoe.Safe(hand))
		try(shoe, hand)
	}
}

// threeCards returns a hand of this total, without aces or pictures.
func threeCards(total Card) []Card {
	return []Card{total / 3, (total + 1) / 3, (total + 2) / 3}
}

// anyCards often keeps to low cards, so that long hands are not always bust.
func anyCards(r *rand.Rand, count int) []Card {
	highest := []int{3, 6, 13, 13}[r.IntN(4)]
	cards := make([]Card, count)
	for i := range cards {
		cards[i] = Card(1 + r.IntN(highest))
	}
	return cards
}

func anyShoe(r *rand.Rand) Shoe {
	shoe := Shoe{}
	for range r.IntN(8) {
		shoe[Card(1+r.IntN(13))] = r.IntN(5)
	}
	return shoe
}
