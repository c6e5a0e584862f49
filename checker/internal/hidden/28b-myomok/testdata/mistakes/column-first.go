// Task 3: rows and columns have changed places, in reading a move or in printing the board.
package main

import (
	"fmt"
	"strconv"
	"strings"
)

func parsePoint(text string) (point, error) {
	fields := strings.Fields(text)
	if len(fields) == 2 {
		row, rowErr := strconv.Atoi(fields[0])
		col, colErr := strconv.Atoi(fields[1])
		if rowErr == nil && colErr == nil {
			return point{col, row}, nil
		}
	}
	return point{}, fmt.Errorf("%q is not two numbers, such as 4 5", text)
}
