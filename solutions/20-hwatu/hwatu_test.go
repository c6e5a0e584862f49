package hwatu

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRepeated(t *testing.T) {
	if c, ok := Repeated(Cards("1G 5T 5T 1G")); c != (Card{5, Tti}) || !ok {
		t.Errorf("Repeated(1G 5T 5T 1G) = %v, %v, want 5T, true", c, ok)
	}
	if c, ok := Repeated(Cards("1G 1T")); ok {
		t.Errorf("Repeated(1G 1T) = %v, true, but the cards differ", c)
	}
}

func TestWithout(t *testing.T) {
	want := Cards("1T 2T 3G 3T 4Y 4T 5Y 5T 6Y 6T 7Y 7T 8G 8Y 9Y 9T 10Y 10T")
	if diff := cmp.Diff(want, Without(Cards("2Y 1G"))); diff != "" {
		t.Errorf("Without(2Y 1G) (-want +got):\n%s", diff)
	}
}

func TestDealByRedraw(t *testing.T)  { testDeal(t, DealByRedraw) }
func TestDealByShuffle(t *testing.T) { testDeal(t, DealByShuffle) }

func testDeal(t *testing.T, deal func(*rand.Rand, int) []Card) {
	t.Helper()
	for _, n := range []int{4, 20} {
		cards := deal(rand.New(rand.NewPCG(1, 2)), n)
		if _, repeats := Repeated(cards); repeats || len(cards) != n {
			t.Errorf("dealt %v, want %d different cards", cards, n)
		}
	}
}
