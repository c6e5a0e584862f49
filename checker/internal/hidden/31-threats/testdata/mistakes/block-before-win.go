// Task 3: wins and blocks are looked for in one pass, so a block higher up the
// board comes before a win.
package threats

import (
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func Urgent(v renju.View) (grid.Point, bool) {
	for p := range v.Board.Points() {
		if v.Allows(p) && (v.Rules.MakesFive(v.Board, p, v.Turn) || v.Rules.MakesFive(v.Board, p, v.Turn.Other())) {
			return p, true
		}
	}
	return grid.Point{}, false
}
