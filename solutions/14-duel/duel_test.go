package duel

import (
	"testing"

	cards "hanpan/solutions/12-cards"
)

func TestScore(t *testing.T) {
	if got := Score(cards.MustHand("AS KD")); got != 21 {
		t.Errorf("Score(AS KD) = %d, want 21", got)
	}
	if got := Score(cards.MustHand("9H 7C QD")); got != 0 {
		t.Errorf("Score(9H 7C QD) = %d, want 0", got)
	}
}

func TestStandOn(t *testing.T) {
	plain := StandOn(17)
	if !plain(cards.MustHand("9H 7C"), nil) {
		t.Error("StandOn(17) stands on 16")
	}
	if plain(cards.MustHand("AH 6C"), nil) {
		t.Error("StandOn(17) draws on a soft 17")
	}
}

func TestCount(t *testing.T) {
	isAce := func(c cards.Card) bool { return c.Rank() == cards.Ace }
	if got := Count(cards.Deck(), isAce); got != 4 {
		t.Errorf("Count finds %d aces in a deck, want 4", got)
	}
}

func TestSmart(t *testing.T) {
	cases := []struct {
		mine, theirs string
		want         bool
		why          string
	}{
		{"KS 8D", "KH 9D", true, "it is behind"},
		{"KS 2D", "KH 9D 5C", false, "the other side has bust"},
		{"KS 2D", "KH 2C", true, "most cards would help"},
	}
	for _, c := range cases {
		if got := Smart(cards.MustHand(c.mine), cards.MustHand(c.theirs)); got != c.want {
			t.Errorf("Smart(%s, %s) = %t, want %t: %s", c.mine, c.theirs, got, c.want, c.why)
		}
	}
}
