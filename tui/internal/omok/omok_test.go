package omok_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"hanpan/internal/games"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func setup(rules, level string) games.Setup {
	return games.Setup{Game: "omok", Rules: rules, Level: level, Seed: 7}
}

// A player drives a table by its keys, and remembers where the cursor is.
type player struct {
	*screentest.Session
	t      *testing.T
	size   int
	cursor grid.Point
}

func openTable(t *testing.T, o screentest.Options, s games.Setup, open table.Opener) *player {
	t.Helper()
	size := s.Size
	if rules, _ := renju.ParseRules(s.Rules); size == 0 {
		size = rules.Size()
	}
	session := screentest.Play(t, o, shell.Game{Setup: s, Open: open})
	return &player{session, t, size, grid.Point{Row: size / 2, Col: size / 2}}
}

// plain is a terminal whose text tells the stones apart: X is Black and O White.
var plain = screentest.Options{ASCII: true}

// play walks the cursor to each named point and presses Enter.
func (p *player) play(names string) {
	p.t.Helper()
	for name := range strings.FieldsSeq(names) {
		to, err := game.ParseName(name, p.size)
		if err != nil {
			p.t.Fatal(err)
		}
		for key, times := range map[string]int{
			table.Down: to.Row - p.cursor.Row, table.Up: p.cursor.Row - to.Row,
			table.Right: to.Col - p.cursor.Col, table.Left: p.cursor.Col - to.Col,
		} {
			for range times {
				p.Press(key)
			}
		}
		p.cursor = to
		p.Press(table.Enter)
		p.Settle()
	}
}

// answer replaces the text in the open box, and accepts it.
func (p *player) answer(text string) {
	for range len("omok.sgf") {
		p.Press(table.Backspace)
	}
	p.Type(text)
	p.Press(table.Enter)
}

// firstFree is an opponent that fills the board from the top left.
func firstFree(_ context.Context, v renju.View) (grid.Point, error) { return v.Game().Legal()[0], nil }

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, text string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || !strings.Contains(string(data), text) {
		t.Fatalf("%s holds %q, %v; want %q in it", path, data, err, text)
	}
}

func TestTwoPeoplePlayToAWin(t *testing.T) {
	p := openTable(t, plain, setup("freestyle", games.Human), omok.Open)
	p.Want("a b c d e f g h i j k l m n o", "15 +-+", "[+]", "Black to play. The cursor is on h8.")
	p.play("h8 h9 i8 i9 j8 j9 k8 k8")
	p.Want("Not k8: that point is taken.", "White to play")
	p.play("k9")
	p.Press(table.Up)
	p.Want("O-O-O(O)", "X-X-X-X")
	p.Press(table.Down)
	p.play("l8")
	p.Want("Black wins with 5 in a row, from h8 to l8.", "X X X X X")
	p.Press("c")
	p.Want("func WinningLine")
	p.Press(table.Esc, "n")
	p.Want("Black to play")
	p.WantNot("X X", "B h8")
}

func TestTheSimpleGameIsForTwoPeopleWithWhiteFirst(t *testing.T) {
	p := openTable(t, screentest.Options{}, setup("simple", games.Medium), omok.Open)
	p.Want("0   1   2   3   4   5   6   7   8   9", "White to play. The cursor is on 5,5.")
	p.play("a10 a1 b9 b1 c8 c1 d7 d1 e6")
	p.Want("White wins with 5 in a row, from 0,0 to 4,4.", " B ", " W ")
}

func TestAFullBoardIsADraw(t *testing.T) {
	s := setup("freestyle", games.Human)
	s.Size = 5
	p := openTable(t, plain, s, omok.Open)
	p.play("a5 c5 b5 d5 e5 a4 c4 b4 d4 e4 a3 c3 b3 d3 e3 a2 c2 b2 d2 e2 a1 c1 b1 d1 e1")
	p.Want("A draw", "Nobody wins")
}

func TestAForbiddenPointIsMarkedAndRefused(t *testing.T) {
	for _, rules := range []string{"renju", "korean"} {
		p := openTable(t, plain, setup(rules, games.Human), omok.Open)
		p.play("f8 a1 g8 a3 h6 a5 h7 a7")
		p.Want("X-X-x", "x is forbidden for Black.")
		p.play("h8")
		p.Want("Not h8: a double three is", "Black to play")
		p.Press("c")
		p.Want("Lesson 29")
	}
}

func TestSixWinsOnlyInFreestyle(t *testing.T) {
	for rules, want := range map[string]string{"freestyle": "Black wins with 6", "standard": "White to play"} {
		p := openTable(t, plain, setup(rules, games.Human), omok.Open)
		p.play("e8 e6 f8 f5 g8 g6 i8 i6 j8 j5 h8")
		p.Want(want)
	}
}

func TestEachLevelBeatsAPersonWhoDoesNotBlock(t *testing.T) {
	for _, level := range []string{games.Easy, games.Medium, games.Hard} {
		s := setup("freestyle", level)
		s.Second, s.Size = true, 11
		p := openTable(t, plain, s, omok.Open)
		p.Want("Black is thinking")
		p.Settle()
		for name := range strings.FieldsSeq("a1 a11 k11 k1 d1 a8 h11 k4 h1 a4 d11 k8") {
			if !p.Has("Black wins") {
				p.play(name)
			}
		}
		p.Want("Black wins with", " level")
	}
}

func TestUndoAndHintAgainstTheComputer(t *testing.T) {
	p := openTable(t, plain, setup("freestyle", games.Easy), omok.OpenWith(firstFree))
	p.Press("u")
	p.Want("There is no move of yours")
	p.Press(table.Enter, table.Right, table.Enter)
	p.Want("White is thinking")
	p.WantNot("i8")
	p.Press("u", table.Enter)
	p.Settle()
	p.play("i8 j8 k8")
	p.Want("8  W d15")
	p.Press("u")
	p.Want("Black took back k8.", "6  W c15", "Black to play")
	p.WantNot("d15")
	p.play("l8")
	p.Press("h")
	p.Settle()
	p.Want("The hard level would play k8.", "X-X-X[?]X")
	p.Press(table.Enter)
	p.Want("You win")
}

func TestAClickPlacesAStone(t *testing.T) {
	for _, o := range []screentest.Options{plain, {W: 120, H: 40, ASCII: true}} {
		p := openTable(t, o, setup("freestyle", games.Human), omok.Open)
		lines := strings.Split(p.Text(), "\n")
		var x, y int
		for i, line := range lines {
			if strings.Contains(line, " 12 ") {
				y = i
			}
			if strings.Contains(line, " b ") {
				x = strings.Index(line, " c ") + 1
			}
		}
		p.Click(x, y)
		p.Want("1  B c12", "White to play")
	}
}

func TestSaveLoadAndStepThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "omok.sgf", "an older game")
	write(t, "bad.sgf", "(;GM[4]SZ[15];B[zz])")
	p := openTable(t, plain, setup("renju", games.Human), omok.Open)
	p.play("h8 h9 i8")
	p.Press("1", "s", table.Enter)
	p.Want("Saved to omok.sgf.", "omok.sgf.1.bak")
	wantFile(t, "omok.sgf", ";B[hh];W[hg];B[ih]")
	wantFile(t, "omok.sgf.1.bak", "an older game")

	p = openTable(t, plain, setup("freestyle", games.Easy), omok.OpenWith(firstFree))
	p.Press("l")
	p.answer("bad.sgf")
	p.Want("bad.sgf: line 1, column 15")
	p.answer("omok.sgf")
	p.Settle()
	p.Want("renju - seed", "3  B i8", "White to play")
	p.Press("1")
	p.Want("Move 2 of 3.", "(O)")
	p.Press(table.Home, "1")
	p.Want("Move 0 of 3.")
	p.WantNot("[X]")
	p.Press("2", "2")
	p.play("g8")
	p.Want("3  B g8", "4  W a15", "Black to play")
	p.ClickOn("W h9")
	p.Want("Move 2 of 4.")
}

func TestTheSaveFileFollowsTheGame(t *testing.T) {
	s := setup("freestyle", games.Human)
	s.Save = filepath.Join(t.TempDir(), "game.sgf")
	p := openTable(t, plain, s, omok.Open)
	p.play("h8 h9 i8")
	wantFile(t, s.Save, ";B[hh];W[hg];B[ih])")
	p.Press("1", "1")
	p.play("g8")
	wantFile(t, s.Save, ";B[hh];W[gh])")
	wantFile(t, s.Save+".1.bak", ";B[hh];W[hg];B[ih])")

	s.Save = filepath.Join(s.Save, "in a file.sgf")
	if _, err := omok.Open(&table.Env{Setup: s}); err == nil {
		t.Error("a game began that could not be saved")
	}
}

func TestADemoReplaysARecordAndPlaysOn(t *testing.T) {
	s := setup("standard", games.Easy)
	s.Load = filepath.Join(t.TempDir(), "game.sgf")
	write(t, s.Load, "(;GM[4]SZ[9];B[ce];W[aa];B[de];W[ia];B[ee];W[ai])")
	p := openTable(t, screentest.Options{Show: shell.Show{Demo: true}}, s, omok.Open)
	p.Want("Move 0 of 6.")
	p.Until("Move 5 of 6.")
	p.Until("Black wins with 5")
	p.Tick()
	p.Want("Black is thinking")
	p.WantNot("B c5")
}

func TestEveryBoardFits(t *testing.T) {
	for size := renju.MinSize; size <= renju.MaxSize; size++ {
		for _, o := range []screentest.Options{{Mono: true}, {W: 120, H: 40, Mono: true}} {
			s := setup("renju", games.Medium)
			s.Size = size
			p := openTable(t, o, s, omok.Open)
			p.Want("┌", "┐", "└", "┘", " a ", " "+string(rune('a'+size-1))+" ", "Medium level", "l load", "q quit")
		}
	}
}

func TestTheWinningLineShowsWithoutColour(t *testing.T) {
	p := openTable(t, screentest.Options{Mono: true}, setup("freestyle", games.Human), omok.Open)
	p.play("h8 h9 i8 i9 j8 j9 k8 k9 l8")
	marked := map[rune]int{}
	for y, line := range strings.Split(p.Text(), "\n") {
		for x, r := range []rune(line) {
			if r != '●' && r != '○' {
				continue
			}
			if _, _, attrs := p.Style(x, y).Decompose(); attrs&tcell.AttrReverse != 0 {
				marked[r]++
			}
		}
	}
	if marked['●'] != 5 || marked['○'] != 0 {
		t.Errorf("the stones in reverse video are %v, want Black's five:\n%s", marked, p.Text())
	}
}
