// Package probe calls lesson 06b.
package probe

import loops "hanpan/solutions/06b-loops"

func Pot(rounds int) int { return loops.Pot(rounds) }

func HighTotal(row [5]int) int { return loops.HighTotal(row) }

func UntilOne(row [5]int) int { return loops.UntilOne(row) }
