package probe

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	seotda "hanpan/solutions/25-seotda"
	threecard "hanpan/solutions/42-threecard"
)

const seatsInGame = 3

// Run deals hands for the player and two seats that keep their best two cards.
func Run(env probekit.Env) error {
	in := bufio.NewReader(env.In)
	for again := true; again; {
		err := playHand(env, in)
		if err == nil {
			again, err = ask.YesNo(in, env.Out, lang.Text("Another hand? (y/n) "))
		}
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(env.Out)
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func playHand(env probekit.Env, in *bufio.Reader) error {
	t, err := threecard.New(hwatu.DealByShuffle(env.Rand, 20), seatsInGame)
	if err != nil {
		return err
	}
	for seat := range seatsInGame {
		cards := t.Cards(seat)
		if len(cards) != 3 {
			return lang.Error("seat {seat} holds {cards}, not three cards", seat, cards)
		}
		best := threecard.Best([3]hwatu.Card(cards))
		drop := slices.IndexFunc(cards, func(c hwatu.Card) bool { return c != best[0] && c != best[1] })
		if seat == 0 {
			prompt := lang.Text("\nYou hold 1) {first}  2) {second}  3) {third}. Discard which? ", cards[0], cards[1], cards[2])
			n, err := ask.Number(in, env.Out, prompt, 1, 3)
			if err != nil {
				return err
			}
			drop = n - 1
		}
		if err := t.Discard(seat, cards[drop]); err != nil {
			return err
		}
	}

	verdict, err := t.Showdown()
	if err != nil {
		return err
	}
	for seat := range seatsInGame {
		var hand showdown.Hand
		copy(hand[:], t.Cards(seat))
		result := ""
		if slices.Contains(verdict.Winners, seat) || verdict.Result == showdown.Replay {
			result = fmt.Sprintf(" (%s)", verdict.Result)
		}
		fmt.Fprintf(env.Out, "%-6s %-8v %s%s\n", seotda.Names()[seat], hand, showdown.Name(hand), result)
	}
	return nil
}
