// Task 1: a comma does not part the numbers. That happens if commas are not turned into
// spaces, and also if the result is not used: strings.ReplaceAll returns a new string.
package omok

import (
	"fmt"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
)

func ParseRowCol(text string) (grid.Point, error) {
	fields := strings.Fields(text)
	if len(fields) != 2 {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	row, rowErr := strconv.Atoi(fields[0])
	col, colErr := strconv.Atoi(fields[1])
	if rowErr != nil || colErr != nil {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	return grid.Point{Row: row, Col: col}, nil
}
