// Task 3: the error is printed with %v, which keeps only its words. Wrap it
// with %w.
package grid

import "fmt"

func (b Board) Place(p Point, s Stone) error {
	if !b.Inside(p) {
		return fmt.Errorf("%v: %v", p, ErrOffBoard)
	}
	if b[p.Row][p.Col] != Empty {
		return fmt.Errorf("%v: %v", p, ErrTaken)
	}
	b[p.Row][p.Col] = s
	return nil
}
