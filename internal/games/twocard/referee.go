// Package twocard is the text side of two-card.
package twocard

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"hanpan/internal/games"
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	draw "hanpan/solutions/05-draw"
	game "hanpan/solutions/06-twocard"
	odds "hanpan/solutions/07-odds"
)

// Referee implements games.Referee.
type Referee struct{}

// Play plays by lines of text.
func (Referee) Play(_ context.Context, s games.Setup, in io.Reader, out io.Writer) error {
	luck, err := Luck(s)
	if err != nil {
		return err
	}
	fmt.Fprint(out, lang.Text("Two-card, seed {seed}. A pair beats any sum; otherwise the higher sum wins.\n", s.Seed))
	play(prompt.New(in, out), game.NewGame(luck))
	return nil
}

const example = `hanpan explain twocard "4 4" "10 7"`

type explanation struct {
	Result  string `json:"result"`
	Winners []int  `json:"winners"`
	Reason  string `json:"reason"`
	deal    hands.Deal
}

// Explain judges the player's hand against the computer's.
func (Referee) Explain(_ games.Setup, q games.Question) (games.Report, error) {
	if len(q.Args) != 2 {
		return nil, lang.Error("two-card takes two hands, not {args}. Put each in quotes, as in: {example}", len(q.Args), example)
	}
	player, err := parseHand(q.Args[0])
	if err != nil {
		return nil, err
	}
	computer, err := parseHand(q.Args[1])
	if err != nil {
		return nil, err
	}
	deal := hands.Deal{Player: player, Computer: computer}
	e := explanation{Result: "win", Winners: []int{1}, Reason: deal.Reason(), deal: deal}
	switch deal.Result() {
	case compare.ComputerWins:
		e.Winners = []int{2}
	case compare.Draw:
		e.Result, e.Winners = "tie", []int{1, 2}
	}
	return e, nil
}

func parseHand(text string) (hand hands.Hand, err error) {
	words := strings.Fields(strings.ReplaceAll(width.Fold.String(text), ",", " "))
	if len(words) != len(hand) {
		return hand, lang.Error("the hand {text:q} does not hold two numbers. Write it as in: {example}", text, example)
	}
	for i, word := range words {
		if hand[i], err = strconv.Atoi(word); err != nil || hand[i] < 1 || hand[i] > draw.Highest {
			return hand, lang.Error("{word:q} in the hand {text:q} is not in the game. Use whole numbers from 1 to {highest}", word, text, draw.Highest)
		}
	}
	return hand, nil
}

func (e explanation) Words() string {
	var b strings.Builder
	for i, hand := range []hands.Hand{e.deal.Player, e.deal.Computer} {
		row := lang.Message("{name:-9s} {first:2d} {second:2d}   no pair, sum {sum}")
		if hand.IsPair() {
			row = "{name:-9s} {first:2d} {second:2d}   a pair, sum {sum}"
		}
		fmt.Fprintln(&b, lang.Text(row, []lang.Message{games.YouName, games.ComputerName}[i], hand[0], hand[1], hand.Sum()))
	}
	b.WriteString("\n")
	fmt.Fprintln(&b, Verdict(e.deal))
	return b.String()
}

type simulation struct {
	Seed   uint64 `json:"seed"`
	Rounds int    `json:"rounds"`
	Wins   [2]int `json:"wins"`
	Draws  int    `json:"draws"`
}

// Sim plays rounds, to set beside the exact odds.
func (Referee) Sim(ctx context.Context, s games.Setup, rounds int, progress func(int)) (games.Report, error) {
	g := game.NewGame(s.Rand())
	for round := range rounds {
		if round%(1<<16) == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			progress(round)
		}
		g.Next()
	}
	t := g.Tally()
	return simulation{Seed: s.Seed, Rounds: rounds, Wins: [2]int{t.Wins, t.Losses}, Draws: t.Draws}, nil
}

func (s simulation) Words() string {
	exact := odds.AllDeals(draw.Highest)
	deals := exact.Wins + exact.Losses + exact.Draws
	row := func(name lang.Message, count, ways int) string {
		return lang.Text("{name:-14s} {rounds:10d} {share:7.2f}% {exact:7.2f}%\n", name, count, odds.Percent(count, s.Rounds), odds.Percent(ways, deals))
	}
	return lang.Text("Two-card, {rounds} rounds, seed {seed}\n\n                   rounds    share    exact\n", s.Rounds, s.Seed) +
		row("Player wins", s.Wins[0], exact.Wins) + row("Computer wins", s.Wins[1], exact.Losses) + row("Draws", s.Draws, exact.Draws)
}
