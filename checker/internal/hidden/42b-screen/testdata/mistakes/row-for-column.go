// Task 1: the cursor's row and column have changed places.
package screen

import grid "hanpan/solutions/26-grid"

func Picture(b grid.Board, cursor grid.Point) string {
	text := ""
	for row := range b {
		for col, s := range b[row] {
			if col == cursor.Row && row == cursor.Col {
				text += "[" + s.Letter() + "]"
			} else {
				text += " " + s.Letter() + " "
			}
		}
		text += "\n"
	}
	return text
}
