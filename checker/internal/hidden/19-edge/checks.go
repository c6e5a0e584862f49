// Package edge holds the hidden tests of lesson 19.
package edge

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/19-edge/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	edge "hanpan/solutions/19-edge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	split := judge.Call(probe.Split, func(in probe.Cut) string { return fmt.Sprintf("Split(%d, %d)", in.Rounds, in.Size) }).
		Shown(func(batches []edge.Batch) string { return fmt.Sprint(batches) })
	source := judge.Call(probe.Rand, showSource)
	record := judge.Call(probe.Record, showRecord).Shown(showReports)
	recordInTurns := judge.Call(probe.RecordInTurns, showRecord).Shown(showReports)
	share := judge.Call(probe.Share, showWork).Shown(showPlayed)
	shareInTurns := judge.Call(probe.ShareInTurns, showWork).Shown(showPlayed)

	return []judge.Check{
		split.Table(1, "split-table", "Only the last batch is smaller, and none is empty", []judge.Case[probe.Cut, []edge.Batch]{
			{In: probe.Cut{Rounds: 25, Size: 10}, Want: []edge.Batch{{Number: 0, Rounds: 10}, {Number: 1, Rounds: 10}, {Number: 2, Rounds: 5}}, Why: "The last batch takes the 5 that are left."},
			{In: probe.Cut{Rounds: 10, Size: 10}, Want: []edge.Batch{{Number: 0, Rounds: 10}}, Why: "Nothing is left for a second batch."},
			{In: probe.Cut{Rounds: 0, Size: 10}, Why: "No rounds need no batches."},
		}),
		split.Compare(1, "split-compare", "Any number of rounds is covered", func(*rand.Rand) (all []probe.Cut) {
			for i := range 60 {
				all = append(all, probe.Cut{Rounds: i / 5, Size: 1 + i%5})
			}
			return all
		}),
		judge.Custom(2, "source", "A source depends on the seed and the number, and on nothing else", func(t *judge.T) {
			var first, again []probe.Source
			// The round numbers meet the next seed's batch 0 in a source such as seed*1000 + Number.
			for seed := range uint64(6) {
				for _, number := range []int{0, 1, 2, 3, 4, 5, 10, 100, 256, 1000, 1024, 10_000, 1 << 16, 100_000, 1_000_000} {
					first = append(first, probe.Source{Seed: seed, Batch: edge.Batch{Number: number, Rounds: 10}})
					again = append(again, probe.Source{Seed: seed, Batch: edge.Batch{Number: number, Rounds: 5}})
				}
			}
			numbers, repeats := source.Run(t, first...), source.Run(t, again...)
			for i, in := range first {
				if numbers[i] != repeats[i] {
					t.Fail(judge.Failure{Call: showSource(in), Why: "A second call, on a batch with other Rounds, gave other numbers. The same seed and Number must give the same source."})
				}
				if twin := slices.Index(numbers, numbers[i]); twin < i {
					t.Fail(judge.Failure{Call: showSource(in), Why: lang.With("That gives the same numbers as {otherCall}, so both would deal the same cards.", showSource(first[twin]))})
				}
			}
		}),
		record.Table(3, "record-table", "Each new total is reported, one at a time", []judge.Case[int, probe.Seen]{
			{In: 1, Want: probe.Seen{Counts: []int{10}, AtOnce: 1}, Why: "The total starts empty, so the one report has the 10 rounds that were just added."},
			{In: 4, Want: probe.Seen{Counts: []int{10, 20, 30, 40}, AtOnce: 1}, Why: "Each of the four calls adds 10 and reports the new total, and no two reports may overlap."},
		}),
		recordInTurns.Table(3, "record-in-turns", "No other goroutine gets in between adding and reporting", []judge.Case[int, probe.Seen]{
			{In: 4, Want: probe.Seen{Counts: []int{10, 20, 30, 40}, AtOnce: 1}, Why: "Here the goroutines take turns at every statement. Even so, none may get in from the moment another adds until that one has reported."},
		}),
		share.Property(4, "share-property", "Each batch is played once, with all the workers busy", func(*rand.Rand) []probe.Work {
			return []probe.Work{{Batches: 0, Workers: 2}, {Batches: 3, Workers: 1}, {Batches: 4, Workers: 2}, {Batches: 2, Workers: 5}, {Batches: 7, Workers: 3}, {Batches: 12, Workers: 4}}
		}, sharedOut),
		shareInTurns.Property(4, "share-in-turns", "Each batch is played once, however the workers take turns", func(*rand.Rand) []probe.Work {
			return []probe.Work{{Batches: 4, Workers: 2}, {Batches: 7, Workers: 3}, {Batches: 12, Workers: 4}}
		}, func(in probe.Work, s probe.Seen) error {
			switch {
			case playedOnce(in, s):
				return nil
			case slices.ContainsFunc(s.Counts, func(times int) bool { return times > 1 }):
				return lang.Error("every batch must be played exactly once, whichever worker runs first. If several workers change one variable, it needs a lock, from reading it to changing it")
			}
			return lang.Error("every batch must be played exactly once, whichever worker runs first")
		}),
	}
}

func showSource(in probe.Source) string {
	return fmt.Sprintf("Batch{Number: %d}.Rand(%d)", in.Batch.Number, in.Seed)
}

func showRecord(goroutines int) string {
	return lang.Text("m.Record(Tally{Rounds: 10}), from {goroutines} goroutine(s) at once", goroutines)
}

func showReports(s probe.Seen) string {
	return lang.Text("the reports {totals}, up to {atOnce} at a time", s.Counts, s.AtOnce)
}

func showWork(in probe.Work) string {
	return lang.Text("Run({batches} batches, {workers}, play)", in.Batches, in.Workers)
}

func showPlayed(s probe.Seen) string {
	return lang.Text("the batches played {counts} times, up to {atOnce} at a time", s.Counts, s.AtOnce)
}

func playedOnce(in probe.Work, s probe.Seen) bool {
	return slices.Equal(s.Counts, slices.Repeat([]int{1}, in.Batches))
}

func sharedOut(in probe.Work, s probe.Seen) error {
	switch {
	case in.Batches > 0 && slices.Equal(s.Counts, make([]int, in.Batches)):
		return lang.Error("no batch was done when Run returned. That happens if play is never called, or if Run does not really wait: a sleep is not enough, and a wg.Add inside the goroutine comes too late")
	case !playedOnce(in, s):
		return lang.Error("when Run returns, every batch must have been played exactly once")
	case s.AtOnce > in.Workers:
		return lang.Error("no more than {workers} batches may be played at a time", in.Workers)
	case in.Batches > 0 && in.Batches%in.Workers == 0 && s.AtOnce < in.Workers:
		// With an uneven share, some fair ways of dividing leave a worker idle.
		return lang.Error("all {workers} workers should be playing at the same time", in.Workers)
	}
	return nil
}
