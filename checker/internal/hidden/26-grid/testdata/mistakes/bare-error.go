// Task 3: the error does not name the point the way a Point prints, as in [0, 1]. That
// happens if it is left out, and also if its row and column are written in another form.
package grid

func (b Board) Place(p Point, s Stone) error {
	if !b.Inside(p) {
		return ErrOffBoard
	}
	if b[p.Row][p.Col] != Empty {
		return ErrTaken
	}
	b[p.Row][p.Col] = s
	return nil
}
