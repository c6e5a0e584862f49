package shuffle

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSwap(t *testing.T) {
	deck := []int{7, 8, 9}
	Swap(deck, 0, 2)
	if want := []int{9, 8, 7}; !cmp.Equal(deck, want) {
		t.Errorf("Swap([7 8 9], 0, 2) leaves %v, want %v", deck, want)
	}
}

func TestBias(t *testing.T) {
	if got := Bias([]int{50, 40, 45}); math.Abs(got-0.2) > 1e-9 {
		t.Errorf("Bias([50 40 45]) = %v, want 0.2", got)
	}
	if got := Bias([]int{30, 30}); got != 0 {
		t.Errorf("Bias([30 30]) = %v, want 0", got)
	}
}

func TestDeck(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	counts := map[[3]int]int{}
	for range 60_000 {
		deck := [3]int{1, 2, 3}
		Deck(deck[:], r)
		counts[deck]++
	}
	for order, count := range counts {
		if count < 9_400 || count > 10_600 {
			t.Errorf("%v came up %d times in 60000 shuffles, want six orders at about 10000 each", order, count)
		}
	}
}
