// Given: a shoe for tests. You need not change it.

package blackjack

import cards "hanpan/lessons/12-cards"

// Stack is a stacked shoe: it deals its cards in order, and never reshuffles.
// A round takes them as player, upcard, player, hole card, and then the draws.
type Stack struct {
	Cards []cards.Card
}

// Draw returns the next card. It panics if none is left.
func (s *Stack) Draw() cards.Card {
	card := s.Cards[0]
	s.Cards = s.Cards[1:]
	return card
}

// Left returns the number of cards not yet drawn.
func (s *Stack) Left() int { return len(s.Cards) }

// Sweep does nothing: a stack keeps no discards.
func (s *Stack) Sweep() {}

// PastCut returns false: a stack has no cut card.
func (s *Stack) PastCut() bool { return false }

// Reshuffle does nothing, so that the order holds.
func (s *Stack) Reshuffle() {}
