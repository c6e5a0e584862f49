package showdown

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestScore(t *testing.T) {
	for hand, want := range map[string]int{"8G 3G": 33, "8Y 3G": 1} {
		if got := Score(HandOf(hand)); got != want {
			t.Errorf("Score(%s) = %d, want %d", hand, got, want)
		}
	}
}

func TestPowerOf(t *testing.T) {
	for hand, want := range map[string]Power{"7Y 4Y": AmhaengEosa, "9Y 4T": Gusa, "3T 7Y": NoPower} {
		if got := PowerOf(HandOf(hand)); got != want {
			t.Errorf("PowerOf(%s) = %q, want %q", hand, got, want)
		}
	}
}

func TestByScore(t *testing.T) {
	got := ByScore(HandsOf("2Y 3T", "5Y 5T", "7T 8Y"))
	if want := HandsOf("5Y 5T", "2Y 3T", "7T 8Y"); !cmp.Equal(got, want) {
		t.Errorf("ByScore(2Y 3T, 5Y 5T, 7T 8Y) = %v, want %v", got, want)
	}
}

func TestJudge(t *testing.T) {
	tests := []struct {
		why   string
		hands []Hand
		want  Verdict
	}{
		{"ttaeng-jabi catches a ttaeng", HandsOf("5Y 5T", "3G 7Y"), Verdict{Win, []int{1}, TtaengJabi}},
		{"gusa replays alli", HandsOf("1G 2Y", "4T 9T"), Verdict{Replay, nil, Gusa}},
		{"two seats have 8-kkeut", HandsOf("2Y 6T", "1T 5T", "3T 5Y"), Verdict{Tie, []int{0, 2}, NoPower}},
	}
	for _, test := range tests {
		if got := Judge(test.hands); !cmp.Equal(got, test.want, cmpopts.EquateEmpty()) {
			t.Errorf("Judge(%v) = %+v, want %+v: %s", test.hands, got, test.want, test.why)
		}
	}
}
