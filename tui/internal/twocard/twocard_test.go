package twocard

import (
	"context"
	"fmt"
	"testing"

	"hanpan/internal/games"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var setup = games.Setup{Game: "twocard", Seed: 3}

func TestRoundsAreThoseOfTheTextGame(t *testing.T) {
	s := screentest.Play(t, screentest.Options{}, shell.Game{Setup: setup, Open: Open})
	text := twocard.NewGame(setup.Rand())
	for range 12 {
		d := text.Next()
		s.WantNot(" = ")
		s.Press(table.Enter)
		s.Settle()
		tally := text.Tally()
		s.Want(
			fmt.Sprintf("%d + %d = %d", d.Player[0], d.Player[1], d.Player.Sum()),
			fmt.Sprintf("%d + %d = %d", d.Computer[0], d.Computer[1], d.Computer.Sum()),
			compare.Announce(d.Result())+": "+d.Reason(),
			fmt.Sprintf("Won %d · Lost %d · Drawn %d", tally.Wins, tally.Losses, tally.Draws))
		s.Press(table.Enter)
	}
}

func TestAWrongJudgeIsContradicted(t *testing.T) {
	backwards := func(_ context.Context, d hands.Deal) (compare.Result, error) { return d.Swapped().Result(), nil }
	s := screentest.Play(t, screentest.Options{}, shell.Game{Setup: setup, Open: OpenWith(backwards)})
	s.Settle()
	s.Want("4 + 10 = 14", "2 + 8 = 10", "The rules say: You win", "Lost 1")
}
