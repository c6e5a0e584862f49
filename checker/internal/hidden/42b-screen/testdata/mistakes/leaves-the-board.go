// Task 3: the cursor can leave the board, as when Inside is asked about the old point, or not at all.
package screen

import five "hanpan/solutions/27-five"

func (s *State) Step(d five.Direction) {
	if s.Game.Board().Inside(s.Cursor) {
		s.Cursor = d.From(s.Cursor, 1)
	}
}
