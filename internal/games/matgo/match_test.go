package matgo

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

func TestASeedAndItsMovesReplayAMatch(t *testing.T) {
	for _, rules := range []dealing.Rules{dealing.Classic, dealing.Online} {
		m := matgo.NewMatch(rules, seeded(7))
		bots := [2]matgo.Bot{matgo.Random(seeded(8)), matgo.Greedy}
		for m.Rounds < 200 || m.Game.Result.Ending != matgo.Stopped {
			if err := playRound(m, bots); err != nil {
				t.Fatal(err)
			}
		}
		again, err := matgo.Replay(rules, seeded(7), m.History)
		if err != nil || !reflect.DeepEqual(again, m) {
			t.Errorf("%s: the replay differs, with the error %v", rules, err)
		}
		if _, err := matgo.Replay(rules, seeded(9), m.History); !errors.Is(err, matgo.ErrIllegal) {
			t.Errorf("%s: another seed gave the error %v, want an illegal move", rules, err)
		}
	}
}

// Rounds that differ only in their secrets must look the same.
func TestAViewHoldsNoSecret(t *testing.T) {
	r := seeded(3)
	bot := matgo.Random(r)
	for range 100 {
		g := matgo.Start(dealing.New(dealing.Online, 0, dealing.Shuffled(r)), 1)
		for g.Phase != matgo.Over {
			for seat := range dealing.Seat(2) {
				guess := rollout.Guess(g.View(seat), r)
				if err := checkGame(&guess); err != nil {
					t.Fatal(err)
				}
				if guess.View(seat) != g.View(seat) {
					t.Fatalf("seat %d can tell these apart:\n%+v\n%+v", seat, guess, g)
				}
			}
			if _, err := g.Play(bot(g.View(g.Turn))); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestMonteCarloDecidesGoOrStop(t *testing.T) {
	for _, c := range []struct {
		position
		want matgo.MoveKind
	}{
		// The last turn is sure to bring two more pi, and the opponent is at 0.
		{position{mine: "pi:16", hand: "12G", floor: "12S 11G", pile: "8G 8Y", theirHand: "11S"}, matgo.Go},
		// The opponent holds the bird that makes godori, and wins with it.
		{position{mine: "pi:16", hand: "12G", floor: "8G 12S", pile: "10Y 10T", theirHand: "8Y", theirs: "2Y 4Y 1T 2T 3T"}, matgo.Stop},
	} {
		c.player.Turns, c.opponent.Turns = 9, 9
		g := c.game(t)
		g.Phase, g.Players[1].Shown = matgo.Deciding, g.Hands[1]
		if got := rollout.Choose(t.Context(), g.View(0), 20, 1); got.Kind != c.want {
			t.Errorf("against %q the bot chose %v, want %s", c.theirs, got, c.want)
		}
	}
}

func TestMonteCarloAnswersWhenItsTimeIsUp(t *testing.T) {
	v := matgo.Start(dealing.New(dealing.Classic, 0, dealing.Shuffled(seeded(1))), 1).View(0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := rollout.Choose(ctx, v, 1<<30, 1); !slices.Contains(v.Legal(), got) {
		t.Errorf("%v is not among %v", got, v.Legal())
	}
}

func TestSim(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for level, rounds := range map[string]int{games.Easy: 1234, games.Hard: 5} {
		var tallies []Tally
		for _, cores := range []int{1, 3} {
			runtime.GOMAXPROCS(cores)
			report, err := Referee{}.Sim(t.Context(), games.Setup{Rules: "online", Level: level, Seed: 5}, rounds, func(int) {})
			if err != nil {
				t.Fatal(err)
			}
			tallies = append(tallies, report.(Tally))
		}
		got := tallies[0]
		if got != tallies[1] {
			t.Errorf("the number of cores matters:\n%+v\n%+v", got, tallies[1])
		}
		if got.Rounds != rounds || got.Wins[0]+got.Wins[1]+got.Draws != rounds || got.Balance[0] != -got.Balance[1] {
			t.Errorf("%d rounds do not add up: %+v", rounds, got)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := (Referee{}).Sim(ctx, games.Setup{Rules: "classic"}, 1<<30, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave the error %v", err)
	}
}

func playText(t *testing.T, rules, input string) string {
	t.Helper()
	var out strings.Builder
	if err := (Referee{}).Play(t.Context(), games.Setup{Rules: rules, Level: games.Easy, Seed: 1}, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPlainPlay(t *testing.T) {
	for _, rules := range []string{"classic", "online"} {
		// Each answer is nonsense to one of the two questions, and is asked again.
		out := playText(t, rules, strings.Repeat("1\ny\n", 600))
		for _, want := range []string{rules + " rules", "You won", "Computer won", "base points", "Which do you take?", "1 Go (1고)!", "Ppeok (뻑)!", "Rounds finished"} {
			if !strings.Contains(out, want) {
				t.Errorf("%s: a long match never shows %q", rules, want)
			}
		}
	}

	card := matgo.Start(dealing.New(dealing.Classic, 0, dealing.Shuffled(seeded(1))), 1).Hands[0].First()
	for _, answer := range []string{"1", "１", strings.ToLower(card.String()), fmt.Sprintf(" PLAY  %v\r", card)} {
		if out := playText(t, "classic", "0\n99\nstop\n\n?\n"+answer+"\nq\n1\n"); strings.Count(out, "You played") != 1 || !strings.Contains(out, "You played "+card.String()) {
			t.Errorf("%q did not play %v alone:\n%s", answer, card, out)
		}
	}
}

func TestPlainPlayShowsTheDeal(t *testing.T) {
	for _, leader := range []dealing.Seat{matgo.You, matgo.Computer} {
		// Cards leave from the end of the pile. This seed deals no bonus card to the floor.
		const seed = 2
		deck := dealing.Shuffled(seeded(seed))
		slices.Reverse(deck)
		yours := func(from int) string {
			return fmt.Sprintf("five to you: %v", flowers.SetOf(deck[from:from+5]...))
		}
		const theirs, down = "five to the computer", "four to the floor, face down"
		hands := []string{yours(4), theirs, theirs, yours(23)}
		if leader == matgo.Computer {
			hands = []string{theirs, yours(9), yours(18), theirs}
		}
		want := fmt.Sprintf(`===
  Step 1, pile 50: the shuffled pile is put on the table.
  Step 2, pile 46: %s.
  Step 3, pile 41: %s.
  Step 4, pile 36: %s.
  Step 5, pile 32: %s.
  Step 6, pile 27: %s.
  Step 7, pile 22: %s.
  Step 8, pile 22: the floor is turned up: %v.
  Step 9, pile 22: the floor is grouped by month.
`, down, hands[0], hands[1], down, hands[2], hands[3], slices.Concat(deck[:4], deck[14:18]))

		m := matgo.NewMatch(dealing.Classic, seeded(seed))
		m.Leader = leader
		var out strings.Builder
		if err := matgo.PlayText(strings.NewReader(""), &out, m, matgo.Greedy); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("with seat %d leading, got %v and\n%s\nwant\n%s", leader, err, &out, want)
		}
	}
}
