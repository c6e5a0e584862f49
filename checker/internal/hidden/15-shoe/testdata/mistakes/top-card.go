// Task 2: the top card is taken from a stock that was never mixed. Choose a random
// position.
package shoe

import cards "hanpan/solutions/12-cards"

func (s *Shoe) Draw() cards.Card {
	if len(s.stock) == 0 {
		s.stock, s.discards = s.discards, nil
	}
	card := s.stock[0]
	s.stock = s.stock[1:]
	s.table = append(s.table, card)
	s.dealt++
	return card
}
