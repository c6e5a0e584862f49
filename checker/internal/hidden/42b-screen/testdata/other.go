package screen

import (
	"fmt"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func Picture(b grid.Board, cursor grid.Point) string {
	text := ""
	for p := range b.Points() {
		format := " %s "
		if p == cursor {
			format = "[%s]"
		}
		text += fmt.Sprintf(format, b.At(p).Letter())
		if p.Col == len(b)-1 {
			text += "\n"
		}
	}
	return text
}

func (s *State) Status() string {
	if s.Game.Over() {
		if winner, line := s.Game.Winner(); line != nil {
			return fmt.Sprint(winner, " wins")
		}
		return "A draw"
	}
	if s.Refusal == nil {
		return fmt.Sprint(s.Game.Turn(), " to move")
	}
	return fmt.Sprintf("Refused: %v", s.Refusal)
}

func (s *State) Step(d five.Direction) {
	last := s.Game.Size() - 1
	s.Cursor.Row = max(0, min(last, s.Cursor.Row+d.Down))
	s.Cursor.Col = max(0, min(last, s.Cursor.Col+d.Right))
}

func (s *State) Press(key Key) {
	var err error
	steps := map[Key]five.Direction{Up: {Down: -1}, Down: {Down: 1}, Left: {Right: -1}, Right: {Right: 1}}
	if d, ok := steps[key]; ok {
		s.Step(d)
	} else if key == Place {
		_, err = s.Game.Play(s.Cursor)
	} else {
		err = s.Game.Undo()
	}
	s.Refusal = err
}
