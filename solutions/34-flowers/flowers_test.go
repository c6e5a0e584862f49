package flowers

import "testing"

func TestMonth(t *testing.T) {
	for card, want := range map[Card]int{3: 1, 4: 2, Bonus2: 0} {
		if got := card.Month(); got != want {
			t.Errorf("Card(%d).Month() = %d, want %d", card, got, want)
		}
	}
}

func TestHasWithAndWithout(t *testing.T) {
	hand := MustSet("1G 3G")
	if !hand.Has(MustCard("3G")) {
		t.Errorf("(%v).Has(3G) = false, want true", hand)
	}
	for _, c := range []struct {
		call string
		got  Set
		want string
	}{
		{"With(2Y)", hand.With(MustCard("2Y")), "1G 2Y 3G"},
		{"Without(1G)", hand.Without(MustCard("1G")), "3G"},
		{"Without(2Y)", hand.Without(MustCard("2Y")), "1G 3G"},
	} {
		if c.got != MustSet(c.want) {
			t.Errorf("(%v).%s = %v, want %s", hand, c.call, c.got, c.want)
		}
	}
}

func TestOfMonth(t *testing.T) {
	for month, want := range map[int]string{2: "2Y 2T 2P 2P", 0: "none"} {
		if got := OfMonth(month); got != MustSet(want) {
			t.Errorf("OfMonth(%d) = %v, want %s", month, got, want)
		}
	}
}

func TestLenAndPiWorth(t *testing.T) {
	cards := MustSet("1G 1P 11S B3")
	if got := cards.Len(); got != 4 {
		t.Errorf("(%v).Len() = %d, want 4", cards, got)
	}
	if got := cards.PiWorth(); got != 6 {
		t.Errorf("(%v).PiWorth() = %d, want 6", cards, got)
	}
}
