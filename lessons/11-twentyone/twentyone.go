// Package twentyone is the simple game: bare values, drawn in turn.
package twentyone

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	"bufio"
	"io"
	"math/rand/v2"
	// decks "hanpan/lessons/08-decks"
	// ask "hanpan/lessons/10-ask"
)

// Limit is the highest sum that has not bust.
const Limit = 21

// ComputerTakes reports whether the computer takes another card.
func ComputerTakes(hand []int) bool {
	// TODO(task 1): look at the sum of the hand.
	return false
}

// Judge returns the outcome of a finished round.
func Judge(player, computer []int) Outcome {
	// TODO(task 2): look for a bust, then compare the sums.
	return Draw
}

// Round plays g to its end with the player's answers, and shows the result.
func Round(g *Game, in *bufio.Reader, out io.Writer) error {
	// TODO(task 3): show, ask and answer until the round is over.
	return nil
}

// Match plays one round, and more for as long as the player wants.
func Match(in *bufio.Reader, out io.Writer, r *rand.Rand) error {
	// TODO(task 4): play a round, and ask whether to play another.
	return nil
}
