// Task 3: the board does not show the stone that was played, as when a method changes a copy for want of a pointer receiver, or the picture is fixed text.
package main

import "fmt"

func (b *board) picture() string {
	text := "  0 1 2 3 4 5 6 7 8 9\n"
	for row := range size {
		text += fmt.Sprintln(row, ". . . . . . . . . .")
	}
	return text
}
