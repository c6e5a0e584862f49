package threecard

import (
	"errors"
	"slices"
	"testing"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func TestBest(t *testing.T) {
	if got := Best([3]hwatu.Card(hwatu.Cards("1G 7Y 3G"))); showdown.Score(got) != 31 {
		t.Errorf("Best(1G 7Y 3G) = %v, want 1G 3G", got)
	}
}

func TestTable(t *testing.T) {
	deck := hwatu.Cards("1G 5Y 3G 5T 7Y 9T")
	table, err := New(deck, 2)
	if table == nil || err != nil {
		t.Fatalf("New = %v, %v, want a table", table, err)
	}
	if got, want := table.Cards(0), hwatu.Cards("1G 3G 7Y"); !slices.Equal(got, want) {
		t.Errorf("seat 0 holds %v, want %v", got, want)
	}
	if _, err := table.Showdown(); !errors.Is(err, ErrWaiting) {
		t.Errorf("before the discards, Showdown gives the error %v, want ErrWaiting", err)
	}

	if err := errors.Join(table.Discard(0, deck[0]), table.Discard(1, deck[5])); err != nil {
		t.Fatalf("discarding 1G and 9T: %v", err)
	}
	if verdict, err := table.Showdown(); verdict.Power != showdown.TtaengJabi || err != nil {
		t.Errorf("3G 7Y against 5Y 5T gives %v, %v, want a win by ttaeng-jabi", verdict, err)
	}
}
