package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	runes "hanpan/solutions/24b-runes"
)

// Run draws a table of the names of some hands.
func Run(env probekit.Env) error {
	env.Say("| name           | first 2 | bytes | characters | columns |")
	for _, name := range []string{"38광땡", "장땡", "3땡", "알리", "alli", "암행어사", "멍텅구리 구사", "mangtong"} {
		fmt.Fprintf(env.Out, "| %s | %s | %5d | %10d | %7d |\n",
			runes.Pad(name, 14), runes.Pad(runes.Shorten(name, 2), 7), len(name), runes.Length(name), runes.Width(name))
	}
	return nil
}
