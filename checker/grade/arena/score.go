package arena

import "math"

// sample sums up some numbers.
type sample struct{ n, sum, squares float64 }

func (s *sample) add(x float64) { s.merge(sample{1, x, float64(x * x)}) }

func (s *sample) merge(other sample) {
	s.n, s.sum, s.squares = s.n+other.n, s.sum+other.sum, s.squares+other.squares
}

func (s sample) variance() float64 {
	if s.n < 2 {
		return 0
	}
	return max(0, s.squares-s.sum*s.sum/s.n) / (s.n - 1)
}

// tally is one bot's gains.
type tally struct {
	// deals has a gain for each deal, and ring the sum of each match of the ring.
	deals, ring sample
	ringDeals   float64
}

func (t *tally) add(gains sample, trial bool) {
	t.deals.merge(gains)
	if !trial {
		t.ring.add(gains.sum)
		t.ringDeals += gains.n
	}
}

// estimate returns the mean gain and its standard error. If the ring's
// opponents were a draw from a larger field, that luck counts too.
func (t tally) estimate(drawn bool) (mean, stderr float64) {
	ofRing := t.ringDeals * t.deals.variance()
	if drawn {
		ofRing = max(ofRing, t.ring.n*t.ring.variance())
	}
	ofTrials := (t.deals.n - t.ringDeals) * t.deals.variance()
	return t.deals.sum / t.deals.n, math.Sqrt(ofTrials+ofRing) / t.deals.n
}
