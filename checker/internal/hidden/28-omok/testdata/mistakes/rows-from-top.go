// Task 2: rows are counted from the top. In a name, row 1 is at the bottom.
package omok

import (
	"fmt"
	"strconv"

	grid "hanpan/solutions/26-grid"
)

func ParseName(text string, size int) (grid.Point, error) {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	number, err := strconv.Atoi(text[1:])
	if err != nil {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	return grid.Point{Row: number - 1, Col: int(text[0] - 'a')}, nil
}
