// Package probe calls lesson 21.
package probe

import ranks "hanpan/solutions/21-ranks"

// Two is two months, or two scores.
type Two struct{ A, B int }

// Normal calls ranks.Normal.
func Normal(in Two) ranks.Months { return ranks.Normal(in.A, in.B) }

// Score calls ranks.Score.
func Score(in Two) int { return ranks.Score(in.A, in.B) }

// Name calls ranks.Name.
func Name(score int) string { return ranks.Name(score) }

// Tally adds the rounds to a new tally.
func Tally(rounds []Two) ranks.Tally {
	var t ranks.Tally
	for _, round := range rounds {
		t.Add(round.A, round.B)
	}
	return t
}
