// Task 3: Sweep copies the table to the discards but does not empty it, so its cards are
// discarded twice.
package shoe

func (s *Shoe) Sweep() {
	s.discards = append(s.discards, s.table...)
}
