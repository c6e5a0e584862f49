package twocard

import "math/rand/v2"

func Examples1(try func(...any)) {
	try(Hand{3, 5}.Sum())
	try(Hand{highest, 5}.Sum())
	try(Hand{1, lucky}.Sum())
	try(Hand{4, 4}.Sum())
}

// Every hand has the right sum.
func Hidden1(try func(...any)) {
	for a := 1; a <= highest; a++ {
		for b := 1; b <= highest; b++ {
			try(Hand{a, b}.Sum())
		}
	}
}

func Examples2(try func(...any)) {
	try(Judge(Hand{1, 2 + margin}, Hand{1, 2}) == PlayerWins)
	try(Judge(Hand{1, 1 + margin}, Hand{1, 2}) == Draw)
	card := (lucky+bonus)/4 + 1
	try(Judge(Hand{card, card}, Hand{lucky, 4 - (lucky+bonus)%4}) == ComputerWins)
}

// The margin decides, and then the lucky card.
func Hidden2(try func(...any), r *rand.Rand) {
	for range 2000 {
		try(Judge(anyHand(r), anyHand(r)))
	}
}

func Examples3(try func(...any)) {
	try(Net(Hand{1, 2}, Hand{8, 9}, 10))
	try(Net(Hand{1, 2}, Hand{2, 1}, 10))
	try(Net(Hand{1, 2 + margin}, Hand{1, 2}, 10))
	try(Net(Hand{8, 9}, Hand{1, 2}, 10))
}

// Wins, losses and draws are paid right.
func Hidden3(try func(...any), r *rand.Rand) {
	for range 1000 {
		try(Net(anyHand(r), anyHand(r), 1+r.IntN(50)))
	}
}

func Examples4(try func(...any)) {
	try(Chance(Hand{highest, highest}))
	try(Chance(Hand{highest, margin + 1}))
}

// Each of the computer's hands is counted once.
func Hidden4(try func(...any), r *rand.Rand) {
	for range 100 {
		try(Chance(anyHand(r)))
	}
}

// anyHand has the lucky card more often than a fair deal would.
func anyHand(r *rand.Rand) Hand {
	hand := Hand{1 + r.IntN(highest), 1 + r.IntN(highest)}
	if r.IntN(4) == 0 {
		hand[r.IntN(2)] = lucky
	}
	return hand
}
