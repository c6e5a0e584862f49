// Package screen holds what an omok screen shows, and what its keys do. It
// knows nothing of terminals.
package screen

import (
	"strings"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

// Picture returns the board with a line for each row, and the cursor's point
// in square brackets.
func Picture(b grid.Board, cursor grid.Point) string {
	var picture strings.Builder
	for row := range b {
		for col, s := range b[row] {
			if row == cursor.Row && col == cursor.Col {
				picture.WriteString("[" + s.Letter() + "]")
			} else {
				picture.WriteString(" " + s.Letter() + " ")
			}
		}
		picture.WriteString("\n")
	}
	return picture.String()
}

// Status returns one line about how the game stands.
func (s *State) Status() string {
	winner, _ := s.Game.Winner()
	switch {
	case winner != grid.Empty:
		return winner.String() + " wins"
	case s.Game.Over():
		return "A draw"
	case s.Refusal != nil:
		return "Refused: " + s.Refusal.Error()
	default:
		return s.Game.Turn().String() + " to move"
	}
}

// Step moves the cursor one step in direction d, unless that would leave the board.
func (s *State) Step(d five.Direction) {
	if next := d.From(s.Cursor, 1); s.Game.Board().Inside(next) {
		s.Cursor = next
	}
}

// Press does what the key stands for. Refusal then holds the reason why it
// could not, or nil.
func (s *State) Press(key Key) {
	s.Refusal = nil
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
