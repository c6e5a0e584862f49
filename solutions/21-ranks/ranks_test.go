package ranks

import "testing"

func TestNormal(t *testing.T) {
	if got, want := Normal(9, 1), (Months{Low: 1, High: 9}); got != want {
		t.Errorf("Normal(9, 1) = %v, want %v", got, want)
	}
}

func TestScore(t *testing.T) {
	tests := []struct {
		why        string
		a, b, want int
	}{
		{"a pair is 20 plus its month", 3, 3, 23},
		{"jang-sa, high month first", 10, 4, 16},
		{"the last digit of 15", 7, 8, 5},
	}
	for _, test := range tests {
		if got := Score(test.a, test.b); got != test.want {
			t.Errorf("Score(%d, %d) = %d, want %d: %s", test.a, test.b, got, test.want, test.why)
		}
	}
}

func TestName(t *testing.T) {
	for score, want := range map[int]string{30: "jang-ttaeng", 23: "3-ttaeng", 16: "jang-sa", 5: "5-kkeut", 0: "mangtong"} {
		if got := Name(score); got != want {
			t.Errorf("Name(%d) = %q, want %q", score, got, want)
		}
	}
}

func TestTally(t *testing.T) {
	var got Tally
	got.Add(23, 16)
	got.Add(5, 5)
	got.Add(9, 0)
	if want := (Tally{Wins: 2, Draws: 1}); got != want {
		t.Errorf("after two wins and a draw, the tally is %+v, want %+v", got, want)
	}
}
