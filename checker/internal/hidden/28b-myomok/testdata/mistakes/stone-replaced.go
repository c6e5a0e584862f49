// Task 4: a move on a point that holds a stone is not refused.
package main

import "errors"

func (b *board) place(p point, s stone) error {
	if !p.inside() {
		return errors.New("that point is off the board")
	}
	b[p.row][p.col] = s
	return nil
}
