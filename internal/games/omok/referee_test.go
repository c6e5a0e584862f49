package omok_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/omok"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// play types the answers, which | parts, and returns what was shown.
func play(t *testing.T, s games.Setup, answers string) string {
	t.Helper()
	var out strings.Builder
	if err := (omok.Referee{}).Play(t.Context(), s, strings.NewReader(strings.ReplaceAll(answers, "|", "\n")), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPlay(t *testing.T) {
	for _, c := range []struct {
		why, rules, answers string
		want                []string
	}{
		{
			"the simple game", "simple", "x|2|1|0 0|0 0|10 0|a1|1,0|0 1|1 1|0 2|1 2|0 3|1 3|０ ４",
			[]string{"White begins", "1 Play", " 0  1  2  3  4  5  6  7  8  9\n", "White to move", "is taken", "off the board", "not a point", "White wins, from [0, 0] to [0, 4]"},
		},
		{
			"a row and a column on two lines, or on one", "simple", "1|0|0|1 0|0|1|1|1|0,2|1|2|0|3|1 3| ０ |４",
			[]string{"White to move: Column: ", "Black to move: \n", "White wins, from [0, 0] to [0, 4]"},
		},
		{
			"a bad column costs the row, and not the turn", "simple", "1|2|x|2||2|3 4|2|10|2|3|2|3",
			[]string{"not a point", "not a point", "not a point", "off the board", "White to move", "\n 2  .  .  .  W", "Black to move", "is taken"},
		},
		{
			"undo and quit are no columns", "freestyle", "7|7|3|undo|3|quit|h8",
			[]string{" 8  .  .  .  .  .  .  . (B)", "White to move: Column: ", "Black to move: Column: \nGoodbye"},
		},
		{"the input ends after a row", "simple", "1|4", []string{"Column: \nGoodbye"}},
		{
			"a forbidden move is refused", "renju", "f8|a1|g8|a3|h6|a5|H7|a7|h8|quit",
			[]string{"Black to move: Refused: a double three is forbidden.\nBlack to move", "Goodbye"},
		},
		{
			"undo", "freestyle", "undo|h8|undo|7 7",
			[]string{"no move to take back", "White to move", "Black to move", " 8  .  .  .  .  .  .  . (B)", "White to move", "Goodbye"},
		},
	} {
		rest := play(t, games.Setup{Rules: c.rules, Level: games.Human}, c.answers)
		for _, want := range c.want {
			_, after, found := strings.Cut(rest, want)
			if !found {
				t.Fatalf("%s: %q is missing from\n%s", c.why, want, rest)
			}
			rest = after
		}
	}
}

func TestUndoAgainstTheComputer(t *testing.T) {
	for _, c := range []struct {
		second  bool
		answers string
		moves   int
	}{
		{false, "a1|o15|undo", 2},
		{false, "a1|undo|undo", 0},
		{true, "undo", 1},
		{true, "a1|undo", 1},
	} {
		path := filepath.Join(t.TempDir(), "game.sgf")
		play(t, games.Setup{Rules: "freestyle", Level: games.Easy, Second: c.second, Save: path}, c.answers)
		if g, err := omok.Load(path, renju.Freestyle); err != nil || len(g.Moves()) != c.moves {
			t.Errorf("%+v: the record has another number of moves, or the error %v", c, err)
		}
	}
}

func TestSavingLosesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.sgf")
	const original = "(;SZ[9]RU[korean]C[my notes];B[ee])"
	if err := os.WriteFile(path, []byte(original), 0o600); err != nil {
		t.Fatal(err)
	}
	s := games.Setup{Rules: "freestyle", Level: games.Human, Load: path, Save: path}
	play(t, s, "a9")
	play(t, s, "b9")
	for name, want := range map[string]string{
		path:            "(;FF[4]GM[4]SZ[9]RU[korean]\n;B[ee];W[aa];B[ba])\n",
		path + ".1.bak": original,
		path + ".2.bak": "", // The second game only added to the first.
	} {
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

func TestBadSetups(t *testing.T) {
	dir := t.TempDir()
	for want, s := range map[string]games.Setup{
		"from 5 to 20":       {Rules: "renju", Size: 21},
		"has a board of 10":  {Rules: "simple", Size: 15},
		"is for two people":  {Rules: "renju", Level: games.Human, Second: true},
		"leave out --level":  {Rules: "simple", Level: games.Hard},
		"cannot read":        {Rules: "renju", Load: filepath.Join(dir, "missing.sgf")},
		"cannot save":        {Rules: "renju", Level: games.Human, Save: dir},
		"no rules called":    {Rules: "go"},
		"no computer level ": {Rules: "renju", Level: "expert"},
	} {
		err := omok.Referee{}.Play(t.Context(), s, strings.NewReader(""), &strings.Builder{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", s, err, want)
		}
	}
}

func TestExplain(t *testing.T) {
	six := board("a1 b1 c1 d1 e1 f1", "").String()
	for _, c := range []struct{ rules, input, want string }{
		{"freestyle", six, "Black wins with 6 in a row, from a1 [14, 0] to f1 [14, 5]"},
		{"standard", "\ufeff" + strings.ReplaceAll(six, "\n", "\r\n"), "nobody has a winning row"},
		{"korean", board("", "f8 g8 h6 h7").String(), "White may not play h8 [7, 7]: a double three"},
		{"freestyle", "(;RU[renju]AB[fh][gh][hi][hj])", "Black may not play h8"},
		{"freestyle", board("a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2").String(), "both sides have a winning row"},
		{"freestyle", ".....\n..X..", "standard input: line 2: 'X' is no stone"},
		{"freestyle", ".....\n....\n.....\n.....\n.....", "line 2: the row is 4 wide"},
		{"freestyle", grid.New(4).String(), "from 5 to 20"},
		{"freestyle", "", "the diagram is empty"},
	} {
		report, err := omok.Referee{}.Explain(games.Setup{Rules: c.rules}, games.Question{Args: []string{"-"}, Stdin: strings.NewReader(c.input)})
		var got string
		if err != nil {
			got = err.Error()
		} else {
			got = report.Words()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q is missing from\n%s", c.want, got)
		}
	}
}

func TestSim(t *testing.T) {
	s := games.Setup{Rules: "renju", Level: games.Easy, Size: 9, Seed: 7}
	done := 0
	report, err := omok.Referee{}.Sim(t.Context(), s, 20, func(n int) { done = n })
	if err != nil {
		t.Fatal(err)
	}
	tally := report.(omok.Tally)
	if done != 20 || tally.Rounds != 20 || tally.Wins[0]+tally.Wins[1]+tally.Draws != 20 || min(tally.Wins[0], tally.Wins[1]) == 0 {
		t.Errorf("after %d games, the tally is %+v", done, tally)
	}
	if again, err := (omok.Referee{}).Sim(t.Context(), s, 20, nil); err != nil || again != report {
		t.Errorf("the same seed gave %+v, then %+v and %v", report, again, err)
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (omok.Referee{}).Sim(cancelled, s, 20, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
}
