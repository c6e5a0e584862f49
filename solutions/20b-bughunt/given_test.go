// These tests try only the text's examples, and miss both bugs. Write yours in
// a new file, mine_test.go.

package bughunt

import "testing"

func TestGivenKkeutExamples(t *testing.T) {
	if got := Kkeut(2, 5); got != 7 {
		t.Errorf("Kkeut(2, 5) = %d, want 7", got)
	}
	if got := Kkeut(7, 8); got != 5 {
		t.Errorf("Kkeut(7, 8) = %d, want 5", got)
	}
}

func TestGivenStreakExamples(t *testing.T) {
	rounds := []bool{true, true, false, true, false}
	if got := LongestStreak(rounds); got != 2 {
		t.Errorf("LongestStreak(%v) = %d, want 2", rounds, got)
	}
	if got := LongestStreak(nil); got != 0 {
		t.Errorf("LongestStreak(nil) = %d, want 0", got)
	}
}
