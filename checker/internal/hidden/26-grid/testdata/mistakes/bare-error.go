// Task 3: the error is returned as it is, without the point. Add the point with
// fmt.Errorf.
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
