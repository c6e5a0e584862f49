package strategy

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	cards "hanpan/solutions/12-cards"
	blackjack "hanpan/solutions/17-blackjack"
)

func turn(hand string, up cards.Rank) blackjack.Turn {
	return blackjack.Turn{Cards: cards.MustHand(hand), Up: cards.New(up, cards.Clubs)}
}

func TestCellOf(t *testing.T) {
	eights := turn("8S 8D", cards.King)
	if got, want := CellOf(eights), (Cell{Hard, 16, 10}); got != want {
		t.Errorf("two eights that may not be split: got %v, want %v", got, want)
	}
	eights.CanSplit = true
	if got, want := CellOf(eights), (Cell{Pair, 8, 10}); got != want {
		t.Errorf("two eights that may be split: got %v, want %v", got, want)
	}
}

func TestWith(t *testing.T) {
	eleven := Cell{Kind: Hard, Value: 11, Up: 1}
	twenty := Cell{Kind: Hard, Value: 20, Up: 1}
	old := Chart{eleven: Advice{First: blackjack.Hit}}
	both := old.With(Chart{twenty: Advice{First: blackjack.Stand}})
	if len(both) != 2 || len(old) != 1 {
		t.Errorf("the new chart has %d cells and the old one %d, want 2 and 1", len(both), len(old))
	}
}

func TestDecide(t *testing.T) {
	eleven := turn("6S 5D", 6)
	if got := Basic(false).Decide(eleven); got != blackjack.Hit {
		t.Errorf("11 against 6, without a double: got %v, want hit", got)
	}
	eleven.CanDouble = true
	if got := Basic(false).Decide(eleven); got != blackjack.Double {
		t.Errorf("11 against 6: got %v, want double", got)
	}
}

func TestDifferences(t *testing.T) {
	got := Differences(Basic(false), Mimic{}, []blackjack.Turn{turn("KS 3D", 6), turn("KS 3D", 6)})
	if want := (map[blackjack.Move]int{blackjack.Stand: 2}); !cmp.Equal(got, want) {
		t.Errorf("13 against 6, twice: got %v, want %v", got, want)
	}
}
