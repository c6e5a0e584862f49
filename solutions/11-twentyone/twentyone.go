// Package twentyone is the simple game: bare values, drawn in turn.
package twentyone

import (
	"bufio"
	"io"
	"math/rand/v2"

	decks "hanpan/solutions/08-decks"
	ask "hanpan/solutions/10-ask"
)

// Limit is the highest sum that has not bust.
const Limit = 21

// ComputerTakes reports whether the computer takes another card.
func ComputerTakes(hand []int) bool {
	return decks.Sum(hand) < 15
}

// Judge returns the outcome of a finished round.
func Judge(player, computer []int) Outcome {
	playerSum, computerSum := decks.Sum(player), decks.Sum(computer)
	switch {
	case playerSum > Limit:
		return ComputerWins
	case computerSum > Limit || playerSum > computerSum:
		return PlayerWins
	case playerSum == computerSum:
		return Draw
	default:
		return ComputerWins
	}
}

// Round plays g to its end with the player's answers, and shows the result.
func Round(g *Game, in *bufio.Reader, out io.Writer) error {
	for !g.Over() {
		ShowHand(out, g)
		take, err := ask.YesNo(in, out, "Take a card? (y/n) ")
		if err != nil {
			return err
		}
		g.Answer(take)
	}
	ShowResult(out, g)
	return nil
}

// Match plays one round, and more for as long as the player wants.
func Match(in *bufio.Reader, out io.Writer, r *rand.Rand) error {
	for {
		if err := Round(Shuffled(r), in, out); err != nil {
			return err
		}
		again, err := ask.YesNo(in, out, "Play again? (y/n) ")
		if err != nil {
			return err
		}
		if !again {
			return nil
		}
	}
}
