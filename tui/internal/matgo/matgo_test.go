package matgo

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"hanpan/internal/builtin"
	"hanpan/internal/games"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var testCourse = builtin.Course()

var setup = games.Setup{Game: "matgo", Rules: "classic", Level: games.Easy, Seed: 4}

func TestTheDealTakesAStepEveryHalfSecond(t *testing.T) {
	s := screentest.Play(t, screentest.Options{}, shell.Game{Setup: setup, Open: Open})
	s.Settle()
	s.Want("Waiting for the deal")
	s.Press(table.Enter)
	for step := range 10 {
		s.Want(fmt.Sprintf("step %d of 9", step))
		if pause, _ := s.Tick(); pause != 500*time.Millisecond {
			t.Errorf("step %d stays for %v", step, pause)
		}
	}
	s.Want("Your turn")

	skipped := screentest.Play(t, screentest.Options{}, shell.Game{Setup: setup, Open: Open})
	skipped.Press(table.Enter, table.Enter)
	skipped.Want(s.Text())
}

// position is a round on the person's turn. The pile lists its top card first.
type position struct{ hand, floor, captured, theirs, pile string }

func (p position) open(t *testing.T) *screentest.Session {
	sets, err := flowers.Parse(p.hand, p.floor, p.captured, p.theirs, "12G 12Y")
	if err != nil {
		t.Fatal(err)
	}
	unused := flowers.Deck &^ (sets[0] | sets[1] | sets[2] | sets[3] | sets[4])
	flip := slices.IndexFunc(slices.Collect(unused.All()), func(c flowers.Card) bool { return c.String() == p.pile })
	pile := slices.Collect(unused.All())
	pile[flip], pile[len(pile)-1] = pile[len(pile)-1], pile[flip]

	match := matgo.NewMatch(dealing.Classic, setup.Rand())
	match.DealAll()
	round := match.Game
	round.Hands, round.Floor, round.Pile = [2]flowers.Set{sets[0], sets[4]}, sets[1], pile
	round.Captured = [2]flowers.Set{sets[2], sets[3]}
	round.Players[0].Turns = 3
	return screentest.Play(t, screentest.Options{}, shell.Game{Setup: setup, Open: func(env *table.Env) (table.Table, error) {
		return newGame(env, [2]Seat{{Name: "You"}, {"Computer", Computer(setup)}}, match), nil
	}})
}

func TestCallOuts(t *testing.T) {
	for _, tc := range []struct {
		call, hand, floor, flip string
		keys                    []string
	}{
		{"Jjok! 쪽", "1G", "5Y", "1T", []string{"1"}},
		{"Ppeok! 뻑", "1G", "1P 5Y", "1T", []string{"1"}},
		{"Ttadak! 따닥", "1G", "1P 1P 5Y", "1T", []string{"1"}},
		{"Sseul! 쓸", "1G", "1P 5Y", "5T", []string{"1"}},
		{"Bomb! 폭탄", "1G 1T 1P", "1P 5Y", "7T", []string{"3", "2"}},
		{"Shake! 흔들기", "1G 1T 1P", "5Y", "7T", []string{"2", table.Right, table.Enter}},
	} {
		t.Run(tc.call, func(t *testing.T) {
			s := position{tc.hand, tc.floor, "none", "9P", tc.flip}.open(t)
			s.Press(tc.keys...)
			s.Until(tc.call)
		})
	}
}

func TestMatchesAndPicking(t *testing.T) {
	s := position{"1G 3P", "3G 3T 5Y", "none", "none", "7T"}.open(t)
	s.Want("2 match")
	s.WantNot("1 match", "12G", "12Y")
	s.Want("3P matches 3G 3T.")
	s.ClickOn("3 pi")
	s.Settle()
	s.Want("3P takes one", "3 gwang", "Take 3G", "Take 3T")
	s.ClickOn("3 tti")
	s.Until("You captured 3T 3P.")
	s.Want("tti 1", "pi 1")
}

func TestStoppingShowsThePayoutLineByLine(t *testing.T) {
	s := position{"3T 6P", "3P 5Y", "1G 3G 8G 1T 2T pi:9", "11G pi:7", "7T"}.open(t)
	s.Want("3 pts")
	s.Press("1")
	s.Settle()
	s.Want("You have 7 points. Go or stop?", "win 14")
	s.Press("2")
	s.Settle()
	s.Want("You won 14.", "3 gwang", "hongdan", "= 7", "pibak", "= 14", "You +14")
}

func TestRecordedMovesReplay(t *testing.T) {
	played := matgo.NewMatch(dealing.Classic, setup.Rand())
	for played.DealAll(); played.Stage == matgo.Running; {
		if _, err := played.Play(matgo.Greedy(played.Game.View(played.Game.Turn))); err != nil {
			t.Fatal(err)
		}
	}
	moves := played.History
	record := func(context.Context, matgo.View) (d decision, _ error) {
		d.Move, moves = moves[0], moves[1:]
		return d, nil
	}
	s := screentest.Play(t, screentest.Options{Show: shell.Show{Demo: true}}, shell.Game{Setup: setup, Open: OpenWith([2]Seat{{"Ann", record}, {"Bo", record}})})
	s.Until("Round over")
	s.Want(played.Game.Result.Words([2]string{"Ann", "Bo"}))
}

// Some events are too rare for a demo to meet.
func TestEveryRuleHasItsSource(t *testing.T) {
	for _, rule := range slices.AppendSeq(slices.Collect(maps.Values(eventRules)), maps.Values(endingRules)) {
		if _, _, _, err := shell.FindRule(testCourse, rule); err != nil {
			t.Error(err)
		}
	}
}

// Random players meet every ending, and no frame on the way loses a card.
func TestEveryFrameHasFiftyCards(t *testing.T) {
	endings := map[matgo.Ending]bool{}
	r := setup.Rand()
	random := func(_ context.Context, v matgo.View) (decision, error) {
		return decision{Move: matgo.Random(r)(v)}, nil
	}
	g := newGame(&table.Env{Setup: setup, Demo: true}, [2]Seat{{"South", random}, {"North", random}}, matgo.NewMatch(dealing.Online, setup.Rand()))
	var sheet paint.Sheet
	for steps := 0; len(endings) < len(endingRules); steps++ {
		if steps > 1_000_000 {
			t.Fatalf("met only the endings %v", endings)
		}
		step := g.Next()
		if step.Think != nil {
			move, _ := step.Think(t.Context())
			step.Do = func() error { return step.Play(move) }
		}
		if err := step.Do(); err != nil {
			t.Fatal(err)
		}
		s := g.animation.Now()
		inView := s.hands[0] | s.hands[1] | s.Floor | s.Captured[0] | s.Captured[1] | s.played | s.flipped
		for _, stack := range s.Stacks {
			inView |= stack.Buried
		}
		if s.Phase != "" && inView.Len()+s.pile != flowers.DeckSize {
			t.Fatalf("%d cards are on the table after %q", inView.Len()+s.pile, s.says)
		}
		if s.Phase == matgo.Over && !endings[s.Result.Ending] {
			endings[s.Result.Ending] = true
			g.Draw(sheet.Start(80, 21, paint.NewTheme(false, false, false)))
		}
	}
}
