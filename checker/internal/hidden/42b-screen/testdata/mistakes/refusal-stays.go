// Task 4: an old refusal is still there after a step of the cursor.
package screen

import five "hanpan/solutions/27-five"

func (s *State) Press(key Key) {
	switch key {
	case Up:
		s.Step(five.Direction{Down: -1})
	case Down:
		s.Step(five.Direction{Down: 1})
	case Left:
		s.Step(five.Direction{Right: -1})
	case Right:
		s.Step(five.Direction{Right: 1})
	case Place:
		_, s.Refusal = s.Game.Play(s.Cursor)
	case TakeBack:
		s.Refusal = s.Game.Undo()
	}
}
