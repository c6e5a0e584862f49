// Given: steps across the board, and the two ways to look at a whole run.

package five

import grid "hanpan/lessons/26-grid"

// Direction is one step: so many rows down and columns to the right.
type Direction struct{ Down, Right int }

// Back returns the opposite direction.
func (d Direction) Back() Direction {
	return Direction{-d.Down, -d.Right}
}

// From returns the point that lies the given number of steps from p. It may
// be off the board.
func (d Direction) From(p grid.Point, steps int) grid.Point {
	return grid.Point{Row: p.Row + steps*d.Down, Col: p.Col + steps*d.Right}
}

// Ends returns the two points just outside the run that Run measures, the one
// behind p first. They may be taken, or off the board.
func Ends(b grid.Board, p grid.Point, d Direction, s grid.Stone) [2]grid.Point {
	return [2]grid.Point{
		d.From(p, -Beyond(b, p, d.Back(), s)-1),
		d.From(p, Beyond(b, p, d, s)+1),
	}
}

// Line returns the points of the run that Run measures, in order along d.
func Line(b grid.Board, p grid.Point, d Direction, s grid.Stone) []grid.Point {
	behind := Ends(b, p, d, s)[0]
	var line []grid.Point
	for i := range Run(b, p, d, s) {
		line = append(line, d.From(behind, i+1))
	}
	return line
}
