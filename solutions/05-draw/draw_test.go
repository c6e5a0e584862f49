package draw

import (
	"math/rand/v2"
	"testing"
)

// These tests use loops, which come in lesson 07.

func TestNumber(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 0))
	for range 1000 {
		if n := Number(r); n < 1 || n > 11 {
			t.Fatalf("Number(r) = %d, want 1 to 11", n)
		}
	}
}

func TestHand(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 0))
	pairs := 0
	for range 1100 {
		if hand := Hand(r); hand[0] == hand[1] {
			pairs++
		}
	}
	if pairs < 40 || pairs > 180 {
		t.Errorf("%d of 1100 hands are pairs, want about 100", pairs)
	}
}

func TestDeal(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 0))
	first := Deal(r)
	for range 100 {
		if Deal(r).Computer != first.Computer {
			return
		}
	}
	t.Errorf("the computer got %v in every deal", first.Computer)
}
