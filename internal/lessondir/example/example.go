// Package example is a game with two dice.
package example

import (
	"fmt"
	"math/rand/v2"
	"strconv"
)

// Sides is the highest number on a die.
const Sides = 6

// Score returns the points for a throw of a and b.
func Score(a, b int) int {
	// TODO(task 1): look for a 1 first, and then for a double.
	switch {
	case a == 1 || b == 1:
		return 0
	case a == b:
		return 2 * (a + b)
	default:
		return a + b
	}
}

// Parse returns the number that a text gives for a die.
func Parse(text string) (int, error) {
	// TODO(task 2): turn the text into a number, and check it.
	die, err := strconv.Atoi(text)
	if err != nil || die < 1 || die > Sides {
		return die, fmt.Errorf("%q is not a number from 1 to %d", text, Sides)
	}
	return die, nil
}

// Roll throws one die.
func Roll(r *rand.Rand) int {
	// TODO(task 3): draw a number from r.
	return r.IntN(Sides) + 1
}
