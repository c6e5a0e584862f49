// Package probe calls lesson 20b.
package probe

import bughunt "hanpan/solutions/20b-bughunt"

// Kkeut counts two months.
func Kkeut(months [2]int) int { return bughunt.Kkeut(months[0], months[1]) }

// LongestStreak counts the rounds.
func LongestStreak(rounds []bool) int { return bughunt.LongestStreak(rounds) }
