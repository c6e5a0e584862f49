package myomok

import (
	"math/rand/v2"
	"slices"

	"hanpan/internal/lang"
)

const five = 5

type direction struct {
	down, right int
	winRule     lang.Message
	// wrapped are five stones that follow each other only if a line goes on past the edge.
	wrapped [][]point
}

var (
	across = direction{0, 1, "Five in a row win, across.",
		[][]point{{{3, 7}, {3, 8}, {3, 9}, {4, 0}, {4, 1}}, {{3, 7}, {3, 8}, {3, 9}, {3, 0}, {3, 1}}}}
	down = direction{1, 0, "Five in a row win, down.",
		[][]point{{{7, 3}, {8, 3}, {9, 3}, {0, 4}, {1, 4}}, {{7, 3}, {8, 3}, {9, 3}, {0, 3}, {1, 3}}}}
	falling = direction{1, 1, "Five in a row win, along a diagonal that falls to the right.",
		[][]point{{{1, 7}, {2, 8}, {3, 9}, {5, 0}, {6, 1}}, {{1, 7}, {2, 8}, {3, 9}, {4, 0}, {5, 1}}}}
	rising = direction{-1, 1, "Five in a row win, along a diagonal that rises to the right.",
		[][]point{{{1, 2}, {2, 1}, {3, 0}, {3, 9}, {4, 8}}, {{1, 2}, {2, 1}, {3, 0}, {4, 9}, {5, 8}}}}
)

func (d direction) line(start point, length int) (points []point) {
	for i := range length {
		points = append(points, point{start.row + i*d.down, start.col + i*d.right})
	}
	return points
}

// innerLine returns a line of at most six points that touches no edge. Its third point is the same in every direction.
func (d direction) innerLine(length int) []point {
	return d.line(point{5 - 2*d.down, 5 - 2*d.right}, length)
}

// shape is what one side builds, in the order of its moves.
type shape struct {
	stones []point
	// The other side begins with the blocks, and keeps off the gaps.
	blocks, gaps []point
}

// playedBy returns a game that ends with the shape's last stone. The other side's
// stones lie on even rows and columns, so that no two of them touch.
func (s shape) playedBy(r *rand.Rand, side stone) game {
	others, reserved := slices.Clone(s.blocks), slices.Concat(s.stones, s.blocks, s.gaps)
	const half = size / 2
	for _, i := range r.Perm(half * half) {
		if p := (point{i / half * 2, i % half * 2}); !slices.Contains(reserved, p) {
			others = append(others, p)
		}
	}
	var points []point
	for _, p := range s.stones {
		if side == black || points != nil {
			points, others = append(points, others[0]), others[1:]
		}
		points = append(points, p)
	}
	return game{moves: movesTo(points...)}
}

func withLast(points []point, last int) []point {
	return slices.Concat(points[:last], points[last+1:], points[last:last+1])
}

// wins returns won games, the plainest first, and at last one for every five that fits on the board.
func wins(r *rand.Rand, directions []direction) (games []game) {
	side := white
	add := func(line []point, last int, rule lang.Message) {
		games = append(games, shape{stones: withLast(line, last)}.playedBy(r, side).wonBy(side, rule))
		side = side.other()
	}
	for _, d := range directions {
		for range 2 {
			add(d.innerLine(five), five-1, d.winRule)
		}
	}
	for _, d := range directions {
		for last := range five - 1 {
			add(d.innerLine(five), last, "Five in a row win, whichever of them is played last.")
		}
		add(d.innerLine(five+1), 2, "Six in a row win, as five do.")
	}
	for _, d := range directions {
		for i := range size * size {
			if line := d.line(point{i / size, i % size}, five); line[five-1].inside() {
				add(line, r.IntN(five), "Five in a row win anywhere on the board, right up to its edges.")
			}
		}
	}
	return games
}

// nearWins returns games that look won and are not. The two directions are at right angles.
func nearWins(r *rand.Rand, directions []direction) (games []game) {
	add := func(s shape, rule lang.Message) {
		for _, side := range []stone{white, black} {
			g := s.playedBy(r, side)
			g.quietRule = rule
			games = append(games, g)
		}
	}
	for _, d := range directions {
		add(shape{stones: d.innerLine(five - 1)}, "It takes five in a row to win.")
	}
	for _, d := range directions {
		line := d.innerLine(five + 1)
		broken := slices.Concat(line[:2], line[3:])
		add(shape{stones: broken, gaps: line[2:3]}, "A run stops at a gap.")
		add(shape{stones: broken, blocks: line[2:3]}, "A run stops at the other side's stone.")
		for _, stones := range d.wrapped {
			add(shape{stones: stones}, "A run stops at the edge of the board.")
		}
	}
	add(shape{stones: slices.Concat(directions[0].innerLine(2), directions[1].innerLine(3))}, "A run is straight: it does not go round a corner.")
	return games
}

// Two full boards of fifty stones a side, row after row. On the first no run is
// longer than two. The second differs in its last row, which has the only five.
const (
	evenRow, oddRow = "WWBBWWBBWW", "BBWWBBWWBB"
	nineRows        = evenRow + oddRow + evenRow + oddRow + evenRow + oddRow + evenRow + oddRow + evenRow
	drawnBoard      = nineRows + oddRow
	wonBoard        = nineRows + "BBBBBWWWBW"
)

// fill returns the moves that lead to a full board, in a random order.
func fill(r *rand.Rand, letters string) []move {
	bySide := map[stone][]point{}
	for _, i := range r.Perm(size * size) {
		side := stone(letters[i])
		bySide[side] = append(bySide[side], point{i / size, i % size})
	}
	var moves []move
	for i, p := range bySide[white] {
		moves = append(moves, movesTo(p, bySide[black][i])...)
	}
	return moves
}

func drawnGame(r *rand.Rand) game {
	return game{moves: fill(r, drawnBoard), winner: empty, rule: "A full board with no five is a draw."}
}
