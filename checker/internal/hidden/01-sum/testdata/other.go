// Joins strings, and subtracts card by card.
package sum

import (
	"strconv"
)

func Line(who string, x, y int) string {
	return who + ": " + strconv.Itoa(x) + " + " + strconv.Itoa(y) + " = " + strconv.Itoa(Sum(y, x))
}

func Lead(a, b, c, d int) int {
	return (a - c) + (b - d)
}
