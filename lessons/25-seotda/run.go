// Given: the full game in lines of text.

package seotda

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	ask "hanpan/lessons/10-ask"
	showdown "hanpan/lessons/22-showdown"
	betting "hanpan/lessons/23-betting"
	equity "hanpan/lessons/24-equity"
)

// errQuit means that the player chose to stop.
var errQuit = errors.New("quit")

// Run plays g with the player in seat 0 and bot in the others, until the match
// is decided for the player, the player quits or the input ends. It calls keep
// after every move, and stops if that fails.
func Run(g *Game, bot equity.Bot, in io.Reader, out io.Writer, keep func(Saved) error) error {
	answers := bufio.NewReader(in)
	if g.Phase() != Finished {
		fmt.Fprintln(out, standings(g.View(0)))
	}
	for first := true; g.Phase() != Finished && !g.View(0).Gone[0]; first = false {
		move, err := nextMove(g, bot, first, answers, out)
		if errors.Is(err, io.EOF) || errors.Is(err, errQuit) {
			_, err := fmt.Fprintf(out, "\nStopped. %s\n", standings(g.View(0)))
			return err
		}
		if err != nil {
			return err
		}
		events, err := g.Play(move)
		if err != nil {
			return err
		}
		for _, e := range events {
			if e.Kind == Began {
				fmt.Fprintln(out)
			}
			fmt.Fprintln(out, e.Tell(Names()))
		}
		if err := keep(g.Saved()); err != nil {
			return err
		}
	}
	ending := "You have won the match."
	if g.View(0).Gone[0] {
		ending = "You are out of the match."
	}
	_, err := fmt.Fprintln(out, ending, standings(g.View(0)))
	return err
}

func nextMove(g *Game, bot equity.Bot, first bool, in *bufio.Reader, out io.Writer) (Move, error) {
	switch {
	case g.Phase() == Betting && g.Turn() == 0:
		return askAction(g.View(0), in, out)
	case g.Phase() == BetweenHands && !first:
		fmt.Fprintln(out, standings(g.View(0)))
		again, err := ask.YesNo(in, out, "Another hand? (y/n) ")
		if err == nil && !again {
			err = errQuit
		}
		return Deal, err
	}
	return g.Ask(bot), nil
}

// askAction asks until the player gives a legal action, by number or by name.
// An action keeps its number from turn to turn.
func askAction(v View, in *bufio.Reader, out io.Writer) (Move, error) {
	holding := v.Cards[0].String()
	if len(v.Cards) == 2 {
		hand := showdown.Hand(v.Cards)
		holding = fmt.Sprintf("%v (%s)", hand, showdown.Name(hand))
	}
	fmt.Fprintf(out, "You hold %s and %d chips. The pot is %d.\n", holding, v.Round.Seats[0].Chips, v.Round.Pot)
	for {
		answer, err := ask.Line(in, out, menu(v.Round)+"\nYour move (or quit)? ")
		if err != nil {
			return "", err
		}
		if answer == "quit" || answer == "q" {
			return "", errQuit
		}
		action := Move(answer)
		for _, a := range betting.Actions() {
			if answer == strconv.Itoa(Number(a)) || answer == a.Hangul() {
				action = a
			}
		}
		_, err = v.Round.Clone().Play(action)
		reason, refused := betting.ReasonOf(err)
		if !refused {
			return action, err
		}
		fmt.Fprintf(out, "No: %s. Type a number or a name from this list.\n", reason)
	}
}

// Number returns the action's number in a menu, from 1 to 8.
func Number(a betting.Action) int { return slices.Index(betting.Actions(), a) + 1 }

func menu(r *betting.Round) string {
	var line strings.Builder
	for _, a := range r.Legal() {
		fmt.Fprintf(&line, "  %d) %s", Number(a), a)
		if cost := r.Cost(a); cost > 0 {
			fmt.Fprintf(&line, " %d", cost)
		}
	}
	return line.String()
}

func standings(v View) string {
	var parts []string
	for i, seat := range v.Round.Seats {
		parts = append(parts, fmt.Sprintf("%s %d", Names()[i], seat.Chips))
	}
	if v.Round.Pot > 0 {
		parts = append(parts, fmt.Sprintf("the pot %d", v.Round.Pot))
	}
	return "Chips: " + strings.Join(parts, ", ") + "."
}
