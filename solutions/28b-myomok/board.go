package main

import (
	"errors"
	"fmt"
	"strings"
)

// size is the number of rows, and of columns.
const size = 10

// stone is what a point holds. It also names the side that plays it.
type stone int

// The zero stone is empty, so the zero board needs no filling.
const (
	empty stone = iota
	white
	black
)

// String names the side.
func (s stone) String() string {
	switch s {
	case white:
		return "White"
	case black:
		return "Black"
	default:
		return "nobody"
	}
}

// letter is how the stone looks on the board.
func (s stone) letter() string {
	switch s {
	case white:
		return "W"
	case black:
		return "B"
	default:
		return "."
	}
}

func (s stone) other() stone {
	if s == white {
		return black
	}
	return white
}

// point is a place. Row 0 is the top, and column 0 the left.
type point struct{ row, col int }

func (p point) inside() bool {
	return p.row >= 0 && p.row < size && p.col >= 0 && p.col < size
}

// direction is one step: so many rows down, and so many columns to the right.
type direction struct{ down, right int }

func (p point) step(d direction) point {
	return point{p.row + d.down, p.col + d.right}
}

// board knows where the stones are, and nothing of turns or winning.
type board [size][size]stone

// place puts s on p. If it refuses, it changes nothing.
func (b *board) place(p point, s stone) error {
	if !p.inside() {
		return errors.New("that point is off the board")
	}
	if b[p.row][p.col] != empty {
		return errors.New("that point is taken")
	}
	b[p.row][p.col] = s
	return nil
}

// run returns the length of the unbroken row that the stone on p is part of,
// along d and against it.
func (b *board) run(p point, d direction) int {
	back := direction{-d.down, -d.right}
	return b.beyond(p, back) + 1 + b.beyond(p, d)
}

// beyond counts the stones like the one on p that follow it in direction d.
func (b *board) beyond(p point, d direction) int {
	count := 0
	for next := p.step(d); next.inside() && b[next.row][next.col] == b[p.row][p.col]; next = next.step(d) {
		count++
	}
	return count
}

// picture returns the board with its rows and columns numbered.
func (b *board) picture() string {
	var text strings.Builder
	text.WriteString("  0 1 2 3 4 5 6 7 8 9\n")
	for row, stones := range b {
		fmt.Fprint(&text, row)
		for _, s := range stones {
			text.WriteString(" " + s.letter())
		}
		text.WriteString("\n")
	}
	return text.String()
}
