package checker

import (
	"strings"
	"testing"
)

func TestEveryLessonHasAGame(t *testing.T) {
	for _, id := range testCourse.IDs() {
		if !HasGame(id) {
			t.Errorf("%s has nothing for hanpan run: add probe/run.go", id)
		}
	}
}

// The lessons that are a part of a game each have a small game of their own.
func TestPartsRun(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	const (
		unfinished = "To go on, finish task 1."
		nonsense   = "\n\n-1\n99\n99 99\n, ,\n(\n?\n가\n"
	)
	for _, game := range []struct{ id, typed, solved, starter string }{
		{"08-decks", "", "Its values add up to 344.", unfinished},
		{"12-cards", "qh", "QH is card 37: rank 12 of suit 2 (H).", unfinished},
		{"13-totals", "AS 6D 9C", "AS 6D = soft 17\n  AS 6D 9C = 16\n", "To go on, finish task 4."},
		{"15-shoe", strings.Repeat("\n", 7), "Stock 12  ||||||||||||\nPast the cut card", unfinished},
		{"16-payout", "AS KD, AH 9C", "Outcome: natural. Net: 7.5. So far: 7.5.\nThe dealer showed an ace. Insurance would have come to -2.5.", unfinished},
		{"20-hwatu", "20", "not dealt    []\n\nDealByShuffle", unfinished},
		{"22-showdown", "1G 8G, 4Y 7Y", "Seat 1 wins.\nThe power that decided it: amhaeng-eosa.", unfinished},
		{"23-betting", "pping\ncall\ndie", "Pot: 500. Pot and chips together: 10000.\nThe round is over. Seats still in: [0 1].", unfinished},
		{"24-equity", "8g 3g", "has an equity of 100.0%", unfinished},
		{"26-grid", "2 3\n2\n3", "Your Place refuses: [2, 3]: that point is taken", unfinished},
		{"27-five", "6 0\n6 1\n6 2\n6 3\n6 4", "Black has won", "is a bug in it"},
		{"30-records", "ed\nee", ";B[ed];W[ee])", unfinished},
		{"34-flowers", "49\n2\n0\n0", "0100\ncards 1P B3\nLen is 2, and PiWorth is 4.", unfinished},
		{"35-floor", strings.Repeat("\n", 7), "Pop on the empty pile gives card 0 and false.", "a bug left to mend"},
		{"37-capture", strings.Repeat("1G\n1T\n1P\n2Y\n2T\n2P\n3G\n3T\n3P\n4Y\n4T\n4P\n5Y\n5T\n5P\n", 20), "Your pi are worth", unfinished},
		{"38-scoring", "9Y pi:8", "= 1  base points", "that is task 5"},
		{"39-gostop", "s", "payout", unfinished},
	} {
		t.Run(game.id, func(t *testing.T) {
			t.Parallel()
			run := func(files []File) string {
				var out strings.Builder
				in := strings.NewReader(game.typed + nonsense)
				if err := c.Run(t.Context(), Game{Work: Work{game.id: files}, Lesson: game.id, Seed: 7, In: in, Out: &out, ErrOut: &out}); err != nil {
					t.Fatalf("%v\n%s", err, &out)
				}
				return out.String()
			}
			l := testCourse.ByID(game.id)
			out := run(l.Solution())
			if !strings.Contains(out, game.solved) {
				t.Errorf("on the solution, %q is missing from\n%s", game.solved, out)
			}
			if again := run(l.Solution()); again != out {
				t.Errorf("the seed gave\n%s\nand then\n%s", out, again)
			}
			if out := run(l.Starter()); !strings.Contains(out, game.starter) {
				t.Errorf("on the starter, %q is missing from\n%s", game.starter, out)
			}
		})
	}
}
