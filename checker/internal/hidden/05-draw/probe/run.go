package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	draw "hanpan/solutions/05-draw"
)

// Run shows ten deals.
func Run(env probekit.Env) error {
	env.Say("  You   Computer")
	for range 10 {
		d := draw.Deal(env.Rand)
		fmt.Fprintf(env.Out, "%2d %2d      %2d %2d\n", d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
	}
	return nil
}
