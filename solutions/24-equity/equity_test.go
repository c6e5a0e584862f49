package equity

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
)

func TestHands(t *testing.T) {
	if got := slices.Collect(Hands(hwatu.Cards("1G 2Y 3T"))); len(got) != 3 {
		t.Errorf("Hands(1G 2Y 3T) yields %v, want 3 hands", got)
	}
	if got := len(slices.Collect(Hands(hwatu.Deck()))); got != 190 {
		t.Errorf("the deck makes %d hands, want 190", got)
	}
}

func TestEquity(t *testing.T) {
	for hand, want := range map[string]float64{"3G 8G": 1, "10Y 10T": 150.0 / 153} {
		if got := Equity(showdown.HandOf(hand)); math.Abs(got-want) > 1e-9 {
			t.Errorf("Equity(%s) = %v, want %v", hand, got, want)
		}
	}
}

func TestPotOdds(t *testing.T) {
	if got := PotOdds(100, 300); got != 0.25 {
		t.Errorf("PotOdds(100, 300) = %v, want 0.25", got)
	}
}

func TestChoose(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	opened := 0
	for range 1000 {
		best := View{Cards: hwatu.Cards("3G 8G"), Round: betting.NewRound(100, 5000, 5000)}
		if Choose(best, r).Raises() {
			opened++
		}
	}
	if opened <= 500 {
		t.Errorf("3G 8G opened the betting %d times in 1000, want more than half", opened)
	}
}
