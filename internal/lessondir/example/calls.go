package example

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
)

// Each function here runs on the solution and on a student's code, and what it
// gives to try must be the same. The number in its name is its task's.
// Students get the Examples, and the Hidden ones stay with you.

func Examples1(try func(...any)) {
	try(Score(3, 5))
	try(Score(4, 4))
	try(Score(1, 6))
}

// Every throw is scored right.
func Hidden1(try func(...any)) {
	for a := 1; a <= Sides; a++ {
		for b := 1; b <= Sides; b++ {
			try(Score(a, b))
		}
	}
}

// An error may have any wording.
func Examples2(try func(...any)) {
	try(Parse("4"))
	try(Parse("7"))
}

// Only the numbers from 1 to 6 are dice.
func Hidden2(try func(...any), r *rand.Rand) {
	for n := -1; n <= Sides+1; n++ {
		try(Parse(strconv.Itoa(n)))
	}
	for _, text := range []string{"", "four", "4x"} {
		try(Parse(text))
	}
	for range 20 {
		try(Parse(strconv.Itoa(r.IntN(100))))
	}
}

// All six numbers come up, and no others.
func Examples3(try func(...any), r *rand.Rand) {
	try(numbersSeenIn(200, r))
}

// No rare throw is out of range.
func Hidden3(try func(...any), r *rand.Rand) {
	try(numbersSeenIn(5000, r))
}

// Any number is a right throw, so the calls try what must hold of many.
func numbersSeenIn(rolls int, r *rand.Rand) []int {
	seen := map[int]bool{}
	for range rolls {
		seen[Roll(r)] = true
	}
	return slices.Sorted(maps.Keys(seen))
}
