package matgo

import (
	"slices"
	"testing"

	flowers "hanpan/solutions/34-flowers"
)

func TestOpening(t *testing.T) {
	got := Opening([2]flowers.Set{0, flowers.MustSet("5Y 5T 5P 5P")}, 0, 2)
	if got != (Result{Ending: Chongtong, Winner: 1, Payout: 20}) {
		t.Errorf("Opening gave %q, winner %d and payout %d, want chongtong, 1 and 20", got.Ending, got.Winner, got.Payout)
	}
}

func TestMoves(t *testing.T) {
	hand := flowers.MustSet("3T 3P 3P")
	var got []string
	for _, m := range Moves(hand, flowers.MustSet("3G"), 0) {
		got = append(got, m.String())
	}
	slices.Sort(got)
	if want := []string{"bomb 3T", "play 3P", "play 3P", "play 3T"}; !slices.Equal(got, want) {
		t.Errorf("Moves(%v, 3G, 0) = %q, want %q", hand, got, want)
	}
	if got := Moves(hand, 0, 1); len(got) != 7 {
		t.Errorf("Moves(%v, none, 1) = %v, want three plays, three shakes and a blank", hand, got)
	}
}

func TestView(t *testing.T) {
	g := Game{Pile: []flowers.Card{flowers.Cup}}
	g.Hands[1] = flowers.MustSet("1G 3G")
	if v := g.View(0); v.OtherHand != 2 || v.Unseen != flowers.MustSet("1G 3G 9Y") {
		t.Errorf("View(0) has OtherHand %d and Unseen %v, want 2 and 1G 3G 9Y", v.OtherHand, v.Unseen)
	}
}

func TestRecord(t *testing.T) {
	s := Standing{Carry: 1}
	s.Record(Result{Ending: Nagari})
	if s.Carry != 2 {
		t.Errorf("after a nagari the carry is %d, want 2", s.Carry)
	}
	s.Record(Result{Ending: Stopped, Winner: 1, Payout: 14})
	if want := (Standing{Leader: 1, Carry: 1, Balance: [2]int{-14, 14}}); s != want {
		t.Errorf("after a win the standing is %+v, want %+v", s, want)
	}
}
