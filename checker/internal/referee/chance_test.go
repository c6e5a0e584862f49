package referee

import "testing"

// Of 10,000 tosses the standard deviation is 50 heads, and one in a billion lies about 6.1 of those out.
func TestIsFair(t *testing.T) {
	for _, c := range []struct {
		count, tries int
		chance       float64
		want         bool
	}{
		{5000, 10000, 0.5, true}, {5300, 10000, 0.5, true}, {4700, 10000, 0.5, true},
		{5350, 10000, 0.5, false}, {4650, 10000, 0.5, false},
		{0, 29, 0.5, true}, {0, 32, 0.5, false}, {32, 32, 0.5, false},
		{0, 1000, 0.001, true}, {20, 1000, 0.001, false},
	} {
		if got := IsFair(c.count, c.tries, c.chance); got != c.want {
			t.Errorf("IsFair(%d, %d, %v) = %v", c.count, c.tries, c.chance, got)
		}
	}
}
