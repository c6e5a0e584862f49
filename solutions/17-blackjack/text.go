// Given: the game as lines of text. You need not change it.

package blackjack

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	ask "hanpan/solutions/10-ask"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

// keys holds the letter that stands for each move from Hit to Surrender.
const keys = "hsdpr"

// Play runs g until the player leaves, is broke, or the input ends. If tips
// is not nil, the answer "?" shows what it would do.
func Play(g *Game, in io.Reader, out io.Writer, tips Player) error {
	fmt.Fprintln(out, "Blackjack, for play chips. Get closer to 21 than the dealer, without going over.")
	t := textTable{g: g, in: bufio.NewReader(in), out: out, tips: tips}
	for !g.View().Broke() {
		events, err := t.ask()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		t.narrate(events)
	}
	switch v := g.View(); {
	case v.Broke():
		fmt.Fprintln(out, "\nYou have no whole chip left to bet. Goodbye.")
	case v.Phase == Betting:
		fmt.Fprintf(out, "\nYou leave with %v chips. Goodbye.\n", v.Chips)
	default:
		fmt.Fprintln(out, "\nYou leave in the middle of a round. Goodbye.")
	}
	return nil
}

type textTable struct {
	g    *Game
	in   *bufio.Reader
	out  io.Writer
	tips Player
}

// ask gets the player's next choice and plays it. Leaving is io.EOF.
func (t textTable) ask() ([]Event, error) {
	v := t.g.View()
	if v.Phase == Betting {
		prompt := fmt.Sprintf("\nYou have %v chips. Your bet (0 to leave): ", v.Chips)
		bet, err := ask.Number(t.in, t.out, prompt, 0, int(v.Chips/payout.Chip))
		if err != nil {
			return nil, err
		}
		if bet == 0 {
			return nil, io.EOF
		}
		return t.g.Deal(payout.Money(bet) * payout.Chip)
	}
	fmt.Fprintf(t.out, "Dealer shows %v. %s: %s\n", v.Dealer[0], label(v, v.Active), totals.Describe(v.Hands[v.Active].Cards))
	if v.Phase == Playing {
		return t.askMove(v.Turn)
	}
	insure, err := ask.YesNo(t.in, t.out, fmt.Sprintf("Insurance for %v? (y/n) ", payout.Premium(v.Hands[0].Bet)))
	if err != nil {
		return nil, err
	}
	if insure {
		return t.g.Play(Insure)
	}
	return t.g.Play(Decline)
}

func (t textTable) askMove(turn Turn) ([]Event, error) {
	var choices []string
	for _, m := range t.g.Legal() {
		choices = append(choices, fmt.Sprintf("%v (%c)", m, keys[m]))
	}
	if t.tips != nil {
		choices = append(choices, "tip (?)")
	}
	for {
		answer, err := ask.Line(t.in, t.out, strings.Join(choices, ", ")+": ")
		if err != nil {
			return nil, err
		}
		move, ok := parseMove(answer)
		switch {
		case t.tips != nil && (answer == "?" || answer == "tip"):
			fmt.Fprintf(t.out, "Basic strategy says: %v.\n", t.tips.Decide(turn))
			continue
		case !ok:
			fmt.Fprintln(t.out, "Please type one of these moves, or its letter.")
			continue
		}
		events, err := t.g.Play(move)
		if err == nil {
			return events, nil
		}
		fmt.Fprintf(t.out, "You %v.\n", err)
		if ShortOfChips(err) {
			fmt.Fprintf(t.out, "It costs as much as your bet, and you have %v left.\n", t.g.View().Chips)
		}
	}
}

// parseMove reads a move's name, or its letter.
func parseMove(answer string) (Move, bool) {
	for m := Hit; m <= Surrender; m++ {
		if answer == m.String() || answer == keys[m:m+1] {
			return m, true
		}
	}
	return 0, false
}

func (t textTable) narrate(events []Event) {
	v := t.g.View()
	dealt := slices.ContainsFunc(events, func(e Event) bool { return e.Kind == HoleDealt })
	for _, e := range events {
		switch e.Kind {
		case Shuffled:
			fmt.Fprintln(t.out, "The dealer shuffles.")
		case PlayerCard:
			if !dealt {
				fmt.Fprintf(t.out, "%s gets %v.\n", label(v, e.Hand), e.Card)
			}
		case Peeked:
			fmt.Fprintln(t.out, "The dealer peeks at the hole card.")
		case InsurancePaid:
			fmt.Fprintf(t.out, "Insurance: %s.\n", gain(e.Net))
		case HoleShown:
			fmt.Fprintf(t.out, "Dealer: %s\n", totals.Describe(v.Dealer))
		case HandPaid:
			fmt.Fprintf(t.out, "%s: %s. %s\n", label(v, e.Hand), totals.Describe(v.Hands[e.Hand].Cards), verdict(e))
		}
	}
}

func label(v View, hand int) string {
	if len(v.Hands) == 1 {
		return "Your hand"
	}
	return fmt.Sprintf("Hand %d of %d", hand+1, len(v.Hands))
}

func verdict(e Event) string {
	switch e.Outcome {
	case payout.Natural:
		return "Blackjack: " + gain(e.Net) + "."
	case payout.Surrendered:
		return "Surrendered: " + gain(e.Net) + "."
	case payout.Push:
		return "A push: your bet comes back."
	case payout.Win:
		return fmt.Sprintf("You win %v.", e.Net)
	}
	return fmt.Sprintf("You lose %v.", -e.Net)
}

func gain(net payout.Money) string {
	if net < 0 {
		return fmt.Sprintf("you lose %v", -net)
	}
	return fmt.Sprintf("you win %v", net)
}
