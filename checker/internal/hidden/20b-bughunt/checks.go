// Package bughunt holds the hidden tests of lesson 20b.
package bughunt

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/20b-bughunt/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests. Those that meet the starter's bugs give
// only a count, since finding the failing call is the student's task. A fault
// anywhere else is shown as usual.
func Checks() []judge.Check {
	kkeut := judge.Call(probe.Kkeut, func(m [2]int) string { return fmt.Sprintf("Kkeut(%d, %d)", m[0], m[1]) })
	streak := judge.Call(probe.LongestStreak, func(rounds []bool) string { return fmt.Sprintf("LongestStreak(%#v)", rounds) })

	return []judge.Check{
		kkeut.Property(1, "kkeut-kept", "Hands that were counted right still are", func(*rand.Rand) [][2]int {
			return matching(everyHand(), func(m [2]int) bool { return lastDigit(m) != 0 })
		}, func(m [2]int, got int) error { return judge.Want(got, lastDigit(m)) }),
		judge.Custom(1, "kkeut-mended", "Every hand is counted right", func(t *judge.T) {
			failUnnamed(t, "Kkeut(a, b), for every a and b from 1 to 10", kkeut, everyHand(), lastDigit)
		}),
		streak.Property(2, "streak-kept", "Streaks that were counted right still are", func(*rand.Rand) [][]bool {
			return matching(everyEvening(), func(rounds []bool) bool { return len(rounds) == 0 || !rounds[len(rounds)-1] })
		}, func(rounds []bool, got int) error { return judge.Want(got, mostInARow(rounds)) }),
		judge.Custom(2, "streak-mended", "Every streak is counted", func(t *judge.T) {
			failUnnamed(t, lang.With("LongestStreak, on every list of up to {most} rounds", mostRounds), streak, everyEvening(), mostInARow)
		}),
	}
}

// failUnnamed fails if any result is wrong, without saying which.
func failUnnamed[In any](t *judge.T, shown lang.Message, call judge.Func[In, int], inputs []In, want func(In) int) {
	var wrong []In
	for i, got := range call.Run(t, inputs...) {
		if got != want(inputs[i]) {
			wrong = append(wrong, inputs[i])
		}
	}
	if len(wrong) == 0 {
		return
	}
	call.Run(t, wrong[0]) // trace steps through the last call, which must be one that fails
	t.Fail(judge.Failure{Call: shown.String(), Why: lang.With("It is wrong for {wrong} of the {inputs}. Find one with a test of your own: add rows to mine_test.go, and run go test ./lessons/20b-bughunt", len(wrong), len(inputs))})
}

func matching[In any](all []In, keep func(In) bool) (kept []In) {
	for _, in := range all {
		if keep(in) {
			kept = append(kept, in)
		}
	}
	return kept
}

func everyHand() (hands [][2]int) {
	for a := 1; a <= 10; a++ {
		for b := 1; b <= 10; b++ {
			hands = append(hands, [2]int{a, b})
		}
	}
	return hands
}

func lastDigit(months [2]int) int { return (months[0] + months[1]) % 10 }

const mostRounds = 8

func everyEvening() (evenings [][]bool) {
	for length := range mostRounds + 1 {
		for bits := range 1 << length {
			rounds := make([]bool, length)
			for i := range rounds {
				rounds[i] = bits>>i&1 == 1
			}
			evenings = append(evenings, rounds)
		}
	}
	return evenings
}

func mostInARow(rounds []bool) (most int) {
	for strings.Contains(fmt.Sprint(rounds), strings.Repeat("true ", most)+"true") {
		most++
	}
	return most
}
