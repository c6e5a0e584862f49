package shoe

import (
	"math/rand/v2"
	"testing"
)

func oneDeck() *Shoe {
	return New(1, rand.New(rand.NewPCG(1, 2)))
}

func draw(s *Shoe, count int) {
	for range count {
		s.Draw()
	}
}

func TestNew(t *testing.T) {
	if got := New(6, rand.New(rand.NewPCG(1, 2))).Left(); got != 312 {
		t.Errorf("a shoe of six decks has %d cards, want 312", got)
	}
}

func TestDraw(t *testing.T) {
	s := oneDeck()
	if first, second := s.Draw(), s.Draw(); first == second {
		t.Errorf("one deck gave %v twice", first)
	}
	if got := s.Left(); got != 50 {
		t.Errorf("after two draws %d cards are left, want 50", got)
	}
}

func TestSweep(t *testing.T) {
	s := oneDeck()
	discard := s.Draw()
	s.Sweep()
	draw(s, 51)
	if got := s.Draw(); got != discard {
		t.Errorf("the empty stock gave %v, want the only discard, %v", got, discard)
	}
}

func TestReshuffle(t *testing.T) {
	s := oneDeck()
	draw(s, 39)
	if !s.PastCut() {
		t.Error("PastCut is false after 39 of 52 cards")
	}
	s.Reshuffle()
	if s.PastCut() || s.Left() != 52 {
		t.Errorf("after a reshuffle PastCut is %t and %d cards are left, want false and 52", s.PastCut(), s.Left())
	}
}
