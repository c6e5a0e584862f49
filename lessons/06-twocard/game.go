// Given: the game that runs on your code. There is nothing to edit here,
// and it uses Go that later lessons teach.

package twocard

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	hands "hanpan/lessons/04-hands"
	draw "hanpan/lessons/05-draw"
)

// Game is a run of rounds, with its tally.
type Game struct {
	random *rand.Rand
	tally  Tally
}

// NewGame returns a game that draws its numbers from r.
func NewGame(r *rand.Rand) *Game {
	return &Game{random: r}
}

// Next plays one round, counts it, and returns its deal.
func (g *Game) Next() hands.Deal {
	deal := draw.Deal(g.random)
	g.tally = g.tally.Add(deal.Result())
	return deal
}

// Tally returns the count of the rounds so far.
func (g *Game) Tally() Tally {
	return g.tally
}

// Play plays rounds until the player says no, or the input ends.
func Play(in io.Reader, out io.Writer, r *rand.Rand) {
	answers := bufio.NewReader(in)
	game := NewGame(r)
	for {
		deal := game.Next()
		fmt.Fprintln(out)
		WriteTable(out, deal)
		fmt.Fprintln(out)
		WriteResult(out, deal)
		tally := game.Tally()
		fmt.Fprintf(out, "Won %d, lost %d, drawn %d.\n", tally.Wins, tally.Losses, tally.Draws)
		if !playAgain(answers, out) {
			fmt.Fprintln(out, "Goodbye!")
			return
		}
	}
}

// playAgain asks until it gets a yes or a no. Enter alone means yes.
func playAgain(answers *bufio.Reader, out io.Writer) bool {
	for {
		fmt.Fprint(out, "Another round? (Y/n) ")
		line, err := answers.ReadString('\n')
		if err != nil && line == "" {
			fmt.Fprintln(out)
			return false
		}
		// An East Asian keyboard may type the wide letters.
		switch strings.ToLower(strings.TrimSpace(line)) {
		case "", "y", "yes", "ｙ":
			return true
		case "n", "no", "ｎ":
			return false
		}
		fmt.Fprintln(out, "Please answer y or n.")
	}
}
