// Package probe calls lesson 28c.
package probe

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	recursion "hanpan/solutions/28c-recursion"
)

func Triangle(rows int) int { return recursion.Triangle(rows) }

type Walk struct {
	Board     string
	Point     grid.Point
	Direction five.Direction
}

func Room(in Walk) int { return recursion.Room(grid.MustParse(in.Board), in.Point, in.Direction) }

type Question struct {
	Board  string
	Side   grid.Stone
	Stones int
}

func CanWin(in Question) bool { return recursion.CanWin(grid.MustParse(in.Board), in.Side, in.Stones) }

// AfterCanWin returns the board as CanWin leaves it.
func AfterCanWin(in Question) string {
	b := grid.MustParse(in.Board)
	recursion.CanWin(b, in.Side, in.Stones)
	return b.String()
}
