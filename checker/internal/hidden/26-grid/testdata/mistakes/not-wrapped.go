// Task 3: the error names the point, but wraps neither ErrOffBoard nor ErrTaken. Only %w
// wraps, and it must be the verb that gets the error; %v and %s keep just its words.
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
