package talk

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hanpan/internal/app/demo"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// runner is shared, so that no call is built twice.
var runner = &demo.Runner{Seed: demo.DefaultSeed}

func start(t *testing.T, o screentest.Options, lesson, code string) *screentest.Session {
	return screentest.Start(t, o, func(app *shell.App) error {
		Open(app, runner, app.Course.ByID(lesson), code, "")
		return nil
	})
}

// clickTo presses one key until each text has been shown, in that order.
func clickTo(t *testing.T, s *screentest.Session, key string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for presses := 0; !s.Has(text); presses++ {
			if presses == 60 {
				t.Fatalf("%s does not come to %q:\n%s", key, text, s.Text())
			}
			s.Press(key)
			s.Tick() // a picture's frame
			for hung := time.Now().Add(5 * time.Minute); s.Has("Running…") && time.Now().Before(hung); {
				time.Sleep(10 * time.Millisecond)
			}
		}
	}
}

func TestAClickerAloneCarriesATalkBothWays(t *testing.T) {
	s := start(t, screentest.Options{}, "09-shuffle", "")
	clickTo(t, s, table.PageDown, "Slide 1 of", "Task 1", "deck = [7 8 9]", "It gives", "+     deck[i] = deck[j]")
	s.Want("Predict")
	s.WantNot("[9 8 9]", "overwrites")
	s.Press(table.PageDown)
	s.Want("[9 8 9]", "In this version")
	clickTo(t, s, table.PageDown, "Task 2", "Task 3", "36000 times", "each order about equally often", "60,000", "It fails", "the end of lesson 9", "Demo 9b")
	clickTo(t, s, table.PageUp, "the end of lesson 9", "It fails", "Fisher-Yates", "With the mistake", "Predict", "Task 3", "Task 2", "Task 1", "Slide 1 of", "the end of lesson 8")
}

func TestATypedCallStandsBesideTheSlidesAndTakesAMistake(t *testing.T) {
	s := start(t, screentest.Options{W: 120, H: 40}, "09-shuffle", "")
	s.Press("2")
	s.Type("Bias([]int{8,2})")
	s.Press(table.Enter)
	s.Await("counts = [8 2]")
	s.Press(table.Right, table.Down)
	s.Want("Slide 2 of", "step 2 of")
	s.Press(table.End)
	s.Want("0.75")
	s.Press("3")
	s.Await("Predict")
	s.Want("in task 2", "Bias([]int{8,2})")
	s.Press(table.Right)
	s.Want("step 1 of", "slices.Max")
}

func TestAProjectPlaysThePresentersOwnInput(t *testing.T) {
	s := start(t, screentest.Options{}, "19b-myblackjack", "")
	s.Press("2", table.Backspace, table.Backspace, table.Backspace, table.Backspace, "s", table.Enter)
	s.Await("Dealer: KH 7C = 17")
	s.Want("Result: push") // a soft 17 stands against 17
}

func TestRandomKeysAndSizes(t *testing.T) {
	keys := []string{table.Left, table.Right, table.Right, table.Up, table.Down, table.PageUp, table.PageDown, table.PageDown, table.Enter, table.Esc, table.Home, table.End, table.Tab}
	keys = append(keys, strings.Fields("1 3 4 5 6 7 8 9")...)
	r := rand.New(rand.NewPCG(1, 2))
	s := start(t, screentest.Options{}, "09-shuffle", "Bias([]int{8,2})")
	s.Await("step 1 of")
	for i := range 400 {
		if s.Press(keys[r.IntN(len(keys))]); i%20 == 0 {
			s.Resize(80+r.IntN(100), 24+r.IntN(30))
		}
		if s.Has("cannot be run") {
			t.Fatalf("after %d keys:\n%s", i, s.Text())
		}
	}
}

func TestATracedBoardKeepsItsLetters(t *testing.T) {
	s := start(t, screentest.Options{}, "27-five", "b := grid.MustParse(\"BW.\\n...\\n...\")\nWinner(b)")
	s.AwaitEnd("Running…")
	s.Want(") ¶ Winner(b)")
	clickTo(t, s, table.Right, "0  B  W  ·")
}
