// Package probe calls lesson 03b.
package probe

import arrays "hanpan/solutions/03b-arrays"

func Ends(row [3]int) int { return arrays.Ends(row) }

func Reversed(row [3]int) [3]int { return arrays.Reversed(row) }

// Choice is a place in a row and, for Replace, the card to put there.
type Choice struct {
	Row         [3]int
	Place, Card int
}

func Pick(in Choice) int { return arrays.Pick(in.Row, in.Place) }

func Replace(in Choice) [3]int { return arrays.Replace(in.Row, in.Place, in.Card) }
