// Package probe calls lesson 05. Each function draws Count times from one
// source, and returns all the numbers in a row.
package probe

import (
	"hanpan/checker/internal/probekit"
	draw "hanpan/solutions/05-draw"
)

type Draws struct {
	Seed  uint64
	Count int
}

func Numbers(in Draws) (numbers []int) {
	r := probekit.Rand(in.Seed)
	for range in.Count {
		numbers = append(numbers, draw.Number(r))
	}
	return numbers
}

func Hands(in Draws) (numbers []int) {
	r := probekit.Rand(in.Seed)
	for range in.Count {
		hand := draw.Hand(r)
		numbers = append(numbers, hand[0], hand[1])
	}
	return numbers
}

func Deals(in Draws) (numbers []int) {
	r := probekit.Rand(in.Seed)
	for range in.Count {
		d := draw.Deal(r)
		numbers = append(numbers, d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
	}
	return numbers
}
