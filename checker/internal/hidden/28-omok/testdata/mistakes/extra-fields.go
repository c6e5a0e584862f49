// Task 1: anything after the second number is ignored. There must be exactly
// two fields.
package omok

import (
	"fmt"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
)

func ParseRowCol(text string) (grid.Point, error) {
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(fields) < 2 {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	row, rowErr := strconv.Atoi(fields[0])
	col, colErr := strconv.Atoi(fields[1])
	if rowErr != nil || colErr != nil {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	return grid.Point{Row: row, Col: col}, nil
}
