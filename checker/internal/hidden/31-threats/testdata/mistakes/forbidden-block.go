// Task 3: any free point may block, even a forbidden one. Ask v.Allows.
package threats

import (
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func Urgent(v renju.View) (grid.Point, bool) {
	for _, s := range []grid.Stone{v.Turn, v.Turn.Other()} {
		for p := range v.Board.Points() {
			if v.Rules.MakesFive(v.Board, p, s) && v.Board.Free(p) {
				return p, true
			}
		}
	}
	return grid.Point{}, false
}
