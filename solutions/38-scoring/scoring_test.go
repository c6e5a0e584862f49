package scoring

import (
	"testing"

	flowers "hanpan/solutions/34-flowers"
)

func run(t *testing.T, cases []Case) {
	t.Helper()
	if len(cases) == 0 {
		t.Error("there are no cases yet")
	}
	for _, c := range cases {
		sets, err := flowers.Parse(c.Cards)
		if err != nil {
			t.Errorf("%s: %v", c.Cards, err)
			continue
		}
		if got := Best(sets[0]).Base(); got != c.Want {
			t.Errorf("Best(%s).Base() = %d, want %d: %s", c.Cards, got, c.Want, c.Why)
		}
	}
}

func TestGwangCases(t *testing.T) { run(t, GwangCases) }
func TestCountCases(t *testing.T) { run(t, CountCases) }
func TestSetCases(t *testing.T)   { run(t, SetCases) }
func TestCupCases(t *testing.T)   { run(t, CupCases) }

func TestBest(t *testing.T) {
	for cards, want := range map[string]bool{"9Y pi:8": true, "9Y pi:7": false} {
		if got := Best(flowers.MustSet(cards)).CupAsPi; got != want {
			t.Errorf("Best(%s).CupAsPi = %t, want %t", cards, got, want)
		}
	}
}
