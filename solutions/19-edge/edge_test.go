package edge

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSplit(t *testing.T) {
	if got, want := Split(25, 10), []Batch{{0, 10}, {1, 10}, {2, 5}}; !cmp.Equal(got, want) {
		t.Errorf("Split(25, 10) = %v, want %v", got, want)
	}
	if got := Split(0, 10); len(got) != 0 {
		t.Errorf("Split(0, 10) = %v, want no batches", got)
	}
}

func TestRand(t *testing.T) {
	first := Batch{Number: 0}.Rand(7).Uint64()
	if again := (Batch{Number: 0}).Rand(7).Uint64(); again != first {
		t.Errorf("batch 0 starts with %d, and then with %d", first, again)
	}
	if other := (Batch{Number: 1}).Rand(7).Uint64(); other == first {
		t.Errorf("batches 0 and 1 both start with %d", first)
	}
}

func TestRecord(t *testing.T) {
	var reports []int
	m := Meter{Report: func(total Tally) { reports = append(reports, total.Rounds) }}
	m.Record(Tally{Rounds: 10})
	m.Record(Tally{Rounds: 5})
	if want := []int{10, 15}; !cmp.Equal(reports, want) {
		t.Errorf("the meter reported %v, want %v", reports, want)
	}
}

func TestRun(t *testing.T) {
	played := []int{0, 0, 0}
	Run([]Batch{{0, 10}, {1, 10}, {2, 5}}, 2, func(b Batch) { played[b.Number] += b.Rounds })
	if want := []int{10, 10, 5}; !cmp.Equal(played, want) {
		t.Errorf("the batches played %v rounds, want %v", played, want)
	}
}
