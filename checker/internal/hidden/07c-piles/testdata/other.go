// Uses the package slices, and append in place of make.
package piles

import "slices"

func Last(pile []int) (last int) {
	for _, last = range pile {
	}
	return last
}

func Count(pile []int, value int) int {
	return len(AtMost(pile, value)) - len(AtMost(pile, value-1))
}

func AtMost(pile []int, limit int) []int {
	return slices.DeleteFunc(slices.Clone(pile), func(card int) bool { return card > limit })
}

func Numbered(size int) []int {
	pile := []int{}
	for card := 1; card <= size; card++ {
		pile = append(pile, card)
	}
	return pile
}
