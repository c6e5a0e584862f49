package seotda_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

func TestCountsOfHands(t *testing.T) {
	want := map[int]int{9: 19, 8: 16, 7: 20, 6: 16, 5: 16, 4: 11, 3: 16, 2: 16, 1: 15, 0: 8}
	for score := 15; score <= 33; score++ {
		want[score] = 1
		if score <= 20 {
			want[score] = 4
		}
	}
	full, simple := map[int]int{}, map[int]int{}
	for h := range equity.Hands(hwatu.Deck()) {
		full[showdown.Score(h)]++
		simple[ranks.ScoreCards(h)]++
	}
	if diff := cmp.Diff(want, full); diff != "" {
		t.Errorf("hands by score, full rules (-want +got):\n%s", diff)
	}

	for gwang, kkeut := range map[int]int{31: 4, 32: 9, 33: 1} {
		delete(want, gwang)
		want[kkeut]++
	}
	if diff := cmp.Diff(want, simple); diff != "" {
		t.Errorf("hands by score, simple rules (-want +got):\n%s", diff)
	}
}

func TestCountsOfTwoSeatDeals(t *testing.T) {
	type outcome struct {
		Result showdown.Result
		Power  showdown.Power
	}
	want := map[outcome]int{
		{showdown.Win, showdown.NoPower}:           12_992,
		{showdown.Tie, showdown.NoPower}:           961,
		{showdown.Replay, showdown.Gusa}:           424,
		{showdown.Replay, showdown.Meongteongguri}: 149,
		{showdown.Win, showdown.TtaengJabi}:        7,
		{showdown.Win, showdown.AmhaengEosa}:       2,
	}
	got := map[outcome]int{}
	hands := slices.Collect(equity.Hands(hwatu.Deck()))
	for i, a := range hands {
		for _, b := range hands[:i] {
			if _, shared := hwatu.Repeated(append(a[:], b[:]...)); !shared {
				v := showdown.Judge([]showdown.Hand{a, b})
				got[outcome{v.Result, v.Power}]++
			}
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("deals by outcome (-want +got):\n%s", diff)
	}
}

func TestBettingExample(t *testing.T) {
	r := betting.NewRound(100, 10_000, 10_000, 10_000)
	var paid []int
	for _, a := range []betting.Action{betting.Pping, betting.Half, betting.Ttadang, betting.Call, betting.Call} {
		chips, err := r.Play(a)
		if err != nil {
			t.Fatal(err)
		}
		paid = append(paid, chips)
	}
	if want := []int{100, 350, 700, 600, 350}; !slices.Equal(paid, want) || r.Pot != 2400 || !r.Over() {
		t.Errorf("paid %v into a pot of %d, over %v; want %v, 2400, true", paid, r.Pot, r.Over(), want)
	}
}

func BenchmarkJudgeFiveSeats(b *testing.B) {
	hands := showdown.HandsOf("1G 2Y", "5Y 5T", "3G 7Y", "4T 9T", "6Y 8G")
	for b.Loop() {
		showdown.Judge(hands)
	}
}
