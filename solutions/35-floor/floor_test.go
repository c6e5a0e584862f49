package floor

import (
	"slices"
	"testing"

	flowers "hanpan/solutions/34-flowers"
)

func TestKeep(t *testing.T) {
	odd := func(n int) bool { return n%2 == 1 }
	if got, want := Keep([]int{1, 2, 3}, odd), []int{1, 3}; !slices.Equal(got, want) {
		t.Errorf("Keep([1 2 3], odd) = %v, want %v", got, want)
	}
}

func TestPop(t *testing.T) {
	pile := []string{"bottom", "top"}
	for i, want := range []string{"top", "bottom", ""} {
		if got, ok := Pop(&pile); got != want || ok != (want != "") {
			t.Errorf("Pop number %d = %q, %t, want %q, %t", i+1, got, ok, want, want != "")
		}
	}
}

func TestByMonth(t *testing.T) {
	slots := []Slot{Holding(flowers.MustCard("3G")), {}}
	if got, want := ByMonth(slots), (Groups{2: flowers.MustSet("3G")}); got != want {
		t.Errorf("ByMonth(%v) = %v, want %v", slots, got, want)
	}
}
