// Package probe calls lesson 04.
package probe

import (
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

func deal(n [4]int) hands.Deal {
	return hands.Deal{Player: hands.Hand{n[0], n[1]}, Computer: hands.Hand{n[2], n[3]}}
}

func Sum(n [2]int) int               { return hands.Hand(n).Sum() }
func IsPair(n [2]int) bool           { return hands.Hand(n).IsPair() }
func Result(n [4]int) compare.Result { return deal(n).Result() }

func Swapped(n [4]int) [4]int {
	d := deal(n).Swapped()
	return [4]int{d.Player[0], d.Player[1], d.Computer[0], d.Computer[1]}
}
