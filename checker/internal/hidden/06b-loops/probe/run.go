package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	loops "hanpan/solutions/06b-loops"
)

// Run shows the pot growing, and scores three rows, of which the last is sure to hold a 1.
func Run(env probekit.Env) error {
	for round := 1; round <= 5; round++ {
		env.Say("The pot after round {round}: {pot}", round, loops.Pot(round))
	}
	var rows [3][5]int
	for i := range rows {
		for j := range rows[i] {
			rows[i][j] = 1 + env.Rand.IntN(11)
		}
	}
	rows[2][env.Rand.IntN(5)] = 1
	env.Say("\nThe row           HighTotal  UntilOne")
	for _, row := range rows {
		fmt.Fprintf(env.Out, "%2d %10d %9d\n", row, loops.HighTotal(row), loops.UntilOne(row))
	}
	return nil
}
