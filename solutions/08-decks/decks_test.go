package decks

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNew(t *testing.T) {
	deck := New()
	if len(deck) != 52 {
		t.Fatalf("len(New()) = %d, want 52", len(deck))
	}
	if want := []int{9, 10, 10, 10, 11, 1, 2}; !cmp.Equal(deck[8:15], want) {
		t.Errorf("New()[8:15] = %v, want %v", deck[8:15], want)
	}
}

func TestSum(t *testing.T) {
	if got := Sum([]int{10, 4, 7}); got != 21 {
		t.Errorf("Sum([10 4 7]) = %d, want 21", got)
	}
	if got := Sum(nil); got != 0 {
		t.Errorf("Sum(nil) = %d, want 0", got)
	}
}

func TestWith(t *testing.T) {
	deck := []int{5, 6, 7}
	if got, want := With(deck[:2], 10), []int{5, 6, 10}; !cmp.Equal(got, want) {
		t.Errorf("With([5 6], 10) = %v, want %v", got, want)
	}
	if deck[2] != 7 {
		t.Errorf("With changed the deck from [5 6 7] to %v", deck)
	}
}

func TestDeal(t *testing.T) {
	got := Deal([]int{1, 2, 3, 4, 5}, 2)
	want := Table{Player: []int{1, 3}, Computer: []int{2, 4}, Deck: []int{5}}
	if !cmp.Equal(got, want) {
		t.Errorf("Deal([1 2 3 4 5], 2) = %+v, want %+v", got, want)
	}
}
