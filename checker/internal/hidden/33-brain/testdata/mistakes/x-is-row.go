// Task 1: x is read as the row. It runs along the width, so it is the column.
package brain

import (
	"fmt"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
)

func ParseXY(text string) (grid.Point, error) {
	x, y, _ := strings.Cut(text, ",")
	col, colErr := strconv.Atoi(strings.TrimSpace(x))
	row, rowErr := strconv.Atoi(strings.TrimSpace(y))
	if colErr != nil || rowErr != nil {
		return grid.Point{}, fmt.Errorf("%q is not a point such as 7,7", text)
	}
	return grid.Point{Row: col, Col: row}, nil
}
