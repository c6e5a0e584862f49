// Task 2: the last card is cut off, but the drawn one stays in the stock. That happens if
// the gap is not filled with the last card, or if that copy goes the wrong way round.
package shoe

import cards "hanpan/solutions/12-cards"

func (s *Shoe) Draw() cards.Card {
	if len(s.stock) == 0 {
		s.stock, s.discards = s.discards, nil
	}
	i, last := s.r.IntN(len(s.stock)), len(s.stock)-1
	card := s.stock[i]
	s.stock = s.stock[:last]
	s.table = append(s.table, card)
	s.dealt++
	return card
}
