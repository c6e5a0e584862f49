package gostop

import (
	"testing"

	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

func TestAfter(t *testing.T) {
	for _, c := range []struct {
		base, atGo int
		last       bool
		want       Next
	}{
		{7, 0, false, Choose},
		{8, 8, false, PlayOn},
		{9, 8, true, MustStop},
	} {
		if got := After(c.base, c.atGo, c.last); got != c.want {
			t.Errorf("After(%d, %d, %t) = %q, want %q", c.base, c.atGo, c.last, got, c.want)
		}
	}
}

func TestWithGoes(t *testing.T) {
	for _, c := range []struct{ base, goes, want int }{{8, 2, 10}, {10, 3, 26}, {12, 5, 136}} {
		if got := WithGoes(c.base, c.goes); got != c.want {
			t.Errorf("WithGoes(%d, %d) = %d, want %d", c.base, c.goes, got, c.want)
		}
	}
}

func TestJudge(t *testing.T) {
	winner := scoring.Best(flowers.MustSet("1G 3G 8G pi:13"))
	loser := scoring.Best(flowers.MustSet("11G pi:7"))
	if got, want := Judge(winner, loser), (Penalties{Pibak: true}); got != want {
		t.Errorf("Judge(1G 3G 8G pi:13, 11G pi:7) = %+v, want %+v", got, want)
	}
}

func TestPayout(t *testing.T) {
	var b Bill
	b.Points.Pi, b.Shakes, b.Gobak, b.Carry = 7, 2, true, 1
	if got := b.Payout(); got != 56 {
		t.Errorf("7 points with two shakes and gobak pay %d, want 56", got)
	}
}

func TestSettle(t *testing.T) {
	winner := flowers.MustSet("2Y 4Y 5Y 6Y 7Y 8Y 9Y pi:9")
	bill, ok := Settle(winner, flowers.MustSet("1G"), Stakes{Carry: 1})
	if bill.Base() != 8 || bill.Payout() != 16 || !ok {
		t.Errorf("Settle gave base %d, payout %d and %t, want 8, 16 and true", bill.Base(), bill.Payout(), ok)
	}
}
