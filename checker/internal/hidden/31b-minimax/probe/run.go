package probe

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	minimax "hanpan/solutions/31b-minimax"
)

// Run plays one game against BestTake, from a pile that the player can win.
func Run(env probekit.Env) error {
	in := bufio.NewReader(env.In)
	env.Say("Take one stone or two. Whoever takes the last one wins. You begin.")
	pile := []int{10, 11, 13, 14}[env.Rand.IntN(4)]
	for pile > 0 {
		fmt.Fprintf(env.Out, "\n%s (%d)\n", strings.Repeat("o ", pile), pile)
		take, err := ask.Number(in, env.Out, lang.Text("You take: "), 1, min(2, pile))
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(env.Out)
			return nil
		}
		if err != nil {
			return err
		}
		if pile -= take; pile == 0 {
			env.Say("You took the last stone, and win.")
			return nil
		}
		take = minimax.BestTake(pile)
		if !slices.Contains(minimax.Takes(pile), take) {
			return lang.Error("BestTake({pile}) is {take}, which is not one of the takes {takes}", pile, take, minimax.Takes(pile))
		}
		env.Say("To the bot, a pile of {pile} is worth {value}. It takes {take}.", pile, minimax.Value(pile), take)
		pile -= take
	}
	env.Say("The bot took the last stone, and wins.")
	return nil
}
