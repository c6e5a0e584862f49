package engine

import (
	"iter"
	"math/bits"

	grid "hanpan/solutions/26-grid"
)

// The board lies inside a square of walls, so that looking along a line never
// needs a bounds check.
const (
	reach  = 5 // how far a stone matters: four to make five, and one to make six
	stride = 32
	points = stride * stride
)

// A point is an index into the walled square.
type point int16

// nowhere is in the wall, so it is never a move.
const nowhere point = 0

func pointAt(row, col int) point { return point((row+reach)*stride + col + reach) }

func (p point) onGrid() grid.Point {
	return grid.Point{Row: int(p)/stride - reach, Col: int(p)%stride - reach}
}

// steps lead across, down, and along both diagonals.
var steps = [4]point{1, stride, stride + 1, 1 - stride}

// onLine tells which line of a direction holds p, and how far along it p is.
func (p point) onLine(dir int) (line, along uint) {
	row, col := uint(p)/stride, uint(p)%stride
	switch dir {
	case 0:
		return row, col
	case 1:
		return col, row
	case 2:
		return stride + row - col, col
	default:
		return row + col, col
	}
}

// inLine reports whether one five could hold both points.
func inLine(p, q point) bool {
	rows, cols := abs(int(p)/stride-int(q)/stride), abs(int(p)%stride-int(q)%stride)
	return max(rows, cols) < reach && (rows == 0 || cols == 0 || rows == cols)
}

func abs(n int) int { return max(n, -n) }

// A pointSet has one bit for each point.
type pointSet [points / 64]uint64

func (s *pointSet) add(p point)      { s[p>>6] |= 1 << (p & 63) }
func (s *pointSet) flip(p point)     { s[p>>6] ^= 1 << (p & 63) }
func (s *pointSet) has(p point) bool { return s[p>>6]&(1<<(p&63)) != 0 }

func (s *pointSet) keepOnly(other *pointSet) {
	for i := range s {
		s[i] &= other[i]
	}
}

func (s *pointSet) addAll(other *pointSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *pointSet) all() iter.Seq[point] {
	return func(yield func(point) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(point(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
