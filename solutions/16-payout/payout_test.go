package payout

import (
	"testing"

	cards "hanpan/solutions/12-cards"
)

func TestString(t *testing.T) {
	cases := []struct {
		money Money
		want  string
	}{{120, "12"}, {75, "7.5"}, {-5, "-0.5"}}
	for _, c := range cases {
		if got := c.money.String(); got != c.want {
			t.Errorf("Money(%d).String() = %q, want %q", c.money, got, c.want)
		}
	}
}

func TestIsNatural(t *testing.T) {
	cases := []struct {
		hand        string
		split, want bool
	}{{"AS KD", false, true}, {"AS KD", true, false}, {"7S 7D 7C", false, false}}
	for _, c := range cases {
		if got := IsNatural(cards.MustHand(c.hand), c.split); got != c.want {
			t.Errorf("IsNatural(%s, %t) = %t, want %t", c.hand, c.split, got, c.want)
		}
	}
}

func TestJudge(t *testing.T) {
	cases := []struct {
		hand, dealer string
		want         Outcome
	}{{"KS 9D", "10H 8C", Win}, {"7S 7D 7C", "AH KC", Lose}}
	for _, c := range cases {
		if got := Judge(cards.MustHand(c.hand), cards.MustHand(c.dealer), false); got != c.want {
			t.Errorf("Judge(%s, %s, false) = %v, want %v", c.hand, c.dealer, got, c.want)
		}
	}
}

func TestNet(t *testing.T) {
	cases := []struct {
		outcome Outcome
		sixFive bool
		want    Money
	}{{Natural, false, 75}, {Natural, true, 60}, {Surrendered, false, -25}}
	for _, c := range cases {
		if got := Net(c.outcome, 5*Chip, c.sixFive); got != c.want {
			t.Errorf("Net(%v, 5*Chip, %t) = %d tenths, want %d", c.outcome, c.sixFive, got, c.want)
		}
	}
}

func TestInsurance(t *testing.T) {
	if got := Insurance(10*Chip, true); got != 10*Chip {
		t.Errorf("Insurance(10*Chip, true) = %d tenths, want 100", got)
	}
	if got := Insurance(10*Chip, false); got != -5*Chip {
		t.Errorf("Insurance(10*Chip, false) = %d tenths, want -50", got)
	}
}
