package probe

import (
	"bytes"
	"fmt"

	"hanpan/checker/internal/probekit"
	ranks "hanpan/solutions/21-ranks"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

// Run plays a match against two bots. At the end it saves the match with the
// lesson's code, and loads it again.
func Run(env probekit.Env) error {
	if env.Rules == "simple" {
		return ranks.Run(ranks.NewGame(env.Rand), env.In, env.Out)
	}
	g, err := seotda.NewGame(env.Rand.Uint64N(1_000_000), 3)
	if err != nil {
		return err
	}
	if err := seotda.Run(g, equity.Choose, env.In, env.Out, func(seotda.Saved) error { return nil }); err != nil {
		return err
	}

	var save bytes.Buffer
	if err := seotda.Write(&save, g.Saved()); err != nil {
		return err
	}
	if save.Len() == 0 {
		fmt.Fprintln(env.Out, "\nYour Write does not save anything yet.")
		return nil
	}
	fmt.Fprintf(env.Out, "\nYour Write saves this match as:\n%s\n", bytes.TrimSpace(save.Bytes()))
	if g, err = seotda.Load(&save); err != nil {
		fmt.Fprintf(env.Out, "It does not load yet: %v.\n", err)
		return nil
	}
	fmt.Fprintf(env.Out, "Your Read and Resume bring it back at hand %d.\n", g.Saved().Hand)
	return nil
}
