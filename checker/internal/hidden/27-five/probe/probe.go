// Package probe calls lesson 27.
package probe

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func Directions(struct{}) [4]five.Direction { return five.Directions() }

type Look struct {
	Board     string
	Point     grid.Point
	Direction five.Direction
	Side      grid.Stone
}

func Beyond(in Look) int {
	return five.Beyond(grid.MustParse(in.Board), in.Point, in.Direction, in.Side)
}

func RunLength(in Look) int {
	return five.Run(grid.MustParse(in.Board), in.Point, in.Direction, in.Side)
}

// AfterRun returns the board as Run leaves it.
func AfterRun(in Look) string {
	b := grid.MustParse(in.Board)
	five.Run(b, in.Point, in.Direction, in.Side)
	return b.String()
}

func Winner(diagram string) grid.Stone { return five.Winner(grid.MustParse(diagram)) }
