package cards

import "testing"

func TestSuitAndRank(t *testing.T) {
	if suit, rank := Card(37).Suit(), Card(37).Rank(); suit != Hearts || rank != Queen {
		t.Errorf("card 37 has suit %d and rank %d, want 2 and 12", suit, rank)
	}
}

func TestNew(t *testing.T) {
	if got := New(Ace, Spades); got != 0 {
		t.Errorf("New(Ace, Spades) = %d, want 0", got)
	}
	if got := New(Queen, Hearts); got != 37 {
		t.Errorf("New(Queen, Hearts) = %d, want 37", got)
	}
}

func TestString(t *testing.T) {
	if got := King.String(); got != "K" {
		t.Errorf(`King.String() = %q, want "K"`, got)
	}
	if got := Card(48).String(); got != "10D" {
		t.Errorf(`Card(48).String() = %q, want "10D"`, got)
	}
}

func TestParse(t *testing.T) {
	if got, err := Parse("qh"); got != 37 || err != nil {
		t.Errorf(`Parse("qh") = %d, %v, want 37, <nil>`, got, err)
	}
	if _, err := Parse("1S"); err == nil {
		t.Error(`Parse("1S") gave no error`)
	}
}
