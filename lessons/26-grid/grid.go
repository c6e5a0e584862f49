// Package grid holds an omok board: its points, its stones and its picture.
package grid

// New returns an empty board of size rows and size columns.
func New(size int) Board {
	// TODO(task 1): make the rows, each a slice of its own.
	return nil
}

// Inside reports whether p is on the board.
func (b Board) Inside(p Point) bool {
	// TODO(task 2): check the row and the column, at both ends.
	return false
}

// Place puts stone s on p. It refuses a point that is off the board or taken
// with an error that names p and wraps ErrOffBoard or ErrTaken.
func (b Board) Place(p Point, s Stone) error {
	// TODO(task 3): refuse a bad point, or put the stone on it.
	return nil
}

// Draw returns a picture of the board, with its rows and columns numbered.
func (b Board) Draw() string {
	// TODO(task 4): build the picture in a strings.Builder.
	return ""
}
