// Given: diagrams, which keep a board short to write down.

package grid

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// String returns the board's diagram: a line for each row, top first, with
// B, W and a dot for an empty point.
func (b Board) String() string {
	var diagram strings.Builder
	diagram.Grow(len(b) * (len(b) + 1))
	for _, stones := range b {
		for _, s := range stones {
			diagram.WriteString(s.Letter())
		}
		diagram.WriteString("\n")
	}
	return diagram.String()
}

// Parse reads a diagram. It skips spaces and blank lines, and takes b and w
// for B and W.
func Parse(diagram string) (Board, error) {
	lines := strings.Split(diagram, "\n")
	b := make(Board, 0, len(lines))
	lineOfRow := make([]int, 0, len(lines))
	for i, line := range lines {
		row, err := parseRow(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if len(row) > 0 {
			b = append(b, row)
			lineOfRow = append(lineOfRow, i+1)
		}
	}
	if len(b) == 0 {
		return nil, errors.New("the diagram is empty: write a line of B, W and . for each row")
	}
	for i, row := range b {
		if len(row) != len(b) {
			return nil, fmt.Errorf("line %d: the row is %d wide and the board %d high, but a board is square",
				lineOfRow[i], len(row), len(b))
		}
	}
	return b, nil
}

func parseRow(line string) ([]Stone, error) {
	row := make([]Stone, 0, len(line))
	for _, letter := range line {
		switch letter {
		case 'B', 'b':
			row = append(row, Black)
		case 'W', 'w':
			row = append(row, White)
		case '.':
			row = append(row, Empty)
		default:
			if !unicode.IsSpace(letter) {
				return nil, fmt.Errorf("%q is no stone: write B, W or a dot for an empty point", letter)
			}
		}
	}
	return row, nil
}

// MustParse is Parse for a diagram that is written in a program, such as a
// test. It panics if the diagram is bad.
func MustParse(diagram string) Board {
	b, err := Parse(diagram)
	if err != nil {
		panic(err)
	}
	return b
}
