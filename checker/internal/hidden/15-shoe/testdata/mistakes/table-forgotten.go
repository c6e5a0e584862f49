// Task 4: a reshuffle leaves the cards on the table out. Sweep them first.
package shoe

func (s *Shoe) Reshuffle() {
	s.stock = append(s.stock, s.discards...)
	s.discards, s.dealt = nil, 0
}
