// Given: what a shape is worth, and which points are worth a look.

package threats

import (
	"errors"
	"slices"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// ErrNoMove is a bot's answer when it has no legal point.
var ErrNoMove = errors.New("there is no legal point to play")

// Shape is an unbroken row of one side's stones.
type Shape struct {
	Length int // how many stones
	Open   int // how many of its two ends are free
}

// Worth rates a shape, and is never negative. A shape with no room to grow is
// worth nothing. So is one of five or more: Urgent looks after the wins, and
// what it leaves is a row that is too long.
func (s Shape) Worth() int {
	if s.Length >= 5 {
		return 0
	}
	return worths[s.Length][s.Open]
}

// worths[length][open] is a matter of taste. Try other numbers.
var worths = [5][3]int{
	1: {0, 0, 1},
	2: {0, 2, 10},
	3: {0, 12, 100},
	4: {0, 120, 2000},
}

// Candidates returns the legal points within two steps of a stone, since play
// far from every stone is wasted. If there is none, it returns the centre, or
// failing that every legal point.
func Candidates(v renju.View) []grid.Point {
	forbidden := func(p grid.Point) bool { return !v.Allows(p) }
	if near := slices.DeleteFunc(Near(v.Board), forbidden); len(near) > 0 {
		return near
	}
	if centre := (grid.Point{Row: len(v.Board) / 2, Col: len(v.Board) / 2}); v.Allows(centre) {
		return []grid.Point{centre}
	}
	return slices.DeleteFunc(slices.Collect(v.Board.Points()), forbidden)
}

// Near returns the free points within two steps of a stone, row by row.
func Near(b grid.Board) []grid.Point {
	size := len(b)
	isNear := make([]bool, size*size)
	for p := range b.Points() {
		if b.Free(p) {
			continue
		}
		for row := max(p.Row-2, 0); row <= min(p.Row+2, size-1); row++ {
			for col := max(p.Col-2, 0); col <= min(p.Col+2, size-1); col++ {
				isNear[row*size+col] = true
			}
		}
	}
	var near []grid.Point
	for p := range b.Points() {
		if isNear[p.Row*size+p.Col] && b.Free(p) {
			near = append(near, p)
		}
	}
	return near
}
