// Package probe calls lesson 07c.
package probe

import piles "hanpan/solutions/07c-piles"

// Last passes an empty pile that is not nil, since a pile can be empty in both ways.
func Last(pile []int) int { return piles.Last(append([]int{}, pile...)) }

// Search is a pile, and the value or the limit to compare its cards with.
type Search struct {
	Pile  []int
	Value int
}

func Count(in Search) int { return piles.Count(in.Pile, in.Value) }

func AtMost(in Search) []int { return piles.AtMost(in.Pile, in.Value) }

func Numbered(size int) []int { return piles.Numbered(size) }
