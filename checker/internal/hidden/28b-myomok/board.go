package myomok

import (
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

const size = 10

// stone is a point's letter on the board.
type stone byte

const (
	empty stone = '.'
	white stone = 'W'
	black stone = 'B'
)

// String returns the word that is due after Turn: or Winner:.
func (s stone) String() string {
	switch s {
	case white:
		return "White"
	case black:
		return "Black"
	}
	return "nobody"
}

func (s stone) other() stone { return white + black - s }

type point struct{ row, col int }

func (p point) String() string { return lang.Text("row {row}, column {column}", p.row, p.col) }

func (p point) inside() bool { return min(p.row, p.col) >= 0 && max(p.row, p.col) < size }

type board [size][size]stone

func emptyBoard() (b board) {
	for row := range b {
		for col := range b[row] {
			b[row][col] = empty
		}
	}
	return b
}

// picture is a board as the program printed it.
type picture struct {
	board
	rows [size]referee.Line
}

const rowRule lang.Message = "A row is its number and then ten points, each a dot, a W or a B, with spaces between them and nothing else."

// looksLikeRow is loose, so that a row with a slip in it is pointed at, and not passed over.
func looksLikeRow(text string) bool {
	return text != "" && '0' <= text[0] && text[0] <= '9' && strings.Trim(text, "0123456789.WBwb|:[] \t") == "" &&
		strings.Count(text, ".")+strings.Count(text, "W")+strings.Count(text, "B") >= size/2
}

func isHeading(line referee.Line) bool {
	return strings.Join(strings.Fields(line.Text), " ") == "0 1 2 3 4 5 6 7 8 9"
}

// lastPicture returns the last board among these lines, if there is one.
func lastPicture(lines []referee.Line) (p picture, found bool) {
	row := 0
	for i, line := range lines {
		if !looksLikeRow(line.Text) {
			continue
		}
		if !found && !slices.ContainsFunc(lines[:i], isHeading) {
			line.Fail("Above the rows stands a line with the column numbers 0 to 9, with spaces between them and nothing else.")
		}
		fields := strings.Fields(line.Text)
		if len(fields) != 1+size {
			line.Fail(rowRule)
		}
		if fields[0] != strconv.Itoa(row) {
			line.Fail("The board has ten rows, numbered 0 to 9 from the top, so this one should start with {row}.", row)
		}
		for col, letter := range fields[1:] {
			if letter != "." && letter != "W" && letter != "B" {
				line.Fail(rowRule)
			}
			p.board[row][col] = stone(letter[0])
		}
		p.rows[row], row, found = line, (row+1)%size, true
	}
	if row != 0 {
		p.rows[row-1].Fail("The board has ten rows, numbered 0 to 9, but it stops at this one.")
	}
	return p, found
}

// want fails at the first point that differs from b.
func (p picture) want(b board, rule lang.Message) {
	for row := range b {
		for col, s := range b[row] {
			if p.board[row][col] != s {
				p.rows[row].Fail("{rule} So {point} should show {stone:q}.", rule, point{row, col}, string(rune(s)))
			}
		}
	}
}
