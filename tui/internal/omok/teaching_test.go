package omok_test

import (
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func scene(t *testing.T, name, level string) games.Setup {
	t.Helper()
	s, err := omok.Game().WithScene(setup("", level), name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachLevelSaysWhyAndOpensItsLesson(t *testing.T) {
	for level, want := range map[string][]string{
		games.Easy:   {"Lesson 31", "looks no move", " + "},
		games.Medium: {"Lesson 32", "Depth", "Nodes", "Score", "Best line", " 4 B "},
		games.Hard:   {"Lesson 32", "Depth", "Nodes", "Score", "Best line", " 2 B "},
	} {
		p := openTable(t, plain, setup("freestyle", level), omok.Open)
		p.play("h8")
		p.Press("w")
		p.Want(append(want[1:], "White plays")...)
		p.Press("c")
		p.Want(want[0])
	}
}

func TestTheBestLineIsNumberedOnTheBoard(t *testing.T) {
	o := plain
	o.Show = shell.Show{Demo: true}
	p := openTable(t, o, scene(t, "win-by-fours", games.Medium), omok.Open)
	p.Tick()
	p.WantNot("(X)2")
	p.Press("w")
	// Black's four on h8 leaves White only i8.
	p.Want("Black plays h8.", "wins in 9 moves", "O-X-X-X(X)2")
}

func TestASceneStartsOnItsPoint(t *testing.T) {
	p := openTable(t, plain, scene(t, "overline", games.Easy), omok.Open)
	p.Press(table.Enter)
	p.Want("Not h8: six or more")

	p = openTable(t, plain, scene(t, "forbidden-block", games.Hard), omok.Open)
	p.Want("White to play. The cursor is on i9.")
}

func TestADemoShowsEachScenesEvent(t *testing.T) {
	for name, want := range map[string]string{
		"double-three": "Not h8: a double three", "double-four": "Not h8: a double four", "overline": "Not h8: six",
		"false-double-three": "9  B h8", "four-three": "Black wins with 5", "win-by-fours": "Black wins with 5",
		"forbidden-block": "White wins with 5",
	} {
		p := openTable(t, screentest.Options{Show: shell.Show{Demo: true}}, scene(t, name, games.Medium), omok.Open)
		p.Until(want)
	}
}

func TestTheLoadKeyTakesADiagramAndDoesNotSaveOverIt(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "b.txt", "BBBB..\nWWWW..\n"+strings.Repeat("......\n", 4))
	p := openTable(t, plain, setup("freestyle", games.Human), omok.Open)
	p.Press("l")
	p.answer("b.txt")
	p.Want("Loaded b.txt.", "Black to play")
	p.Press("s", table.Enter)
	wantFile(t, "omok.sgf", "AB[aa][ba][ca][da]AW[ab][bb][cb][db]")
}

func TestLargeBoardsHaveRoundStones(t *testing.T) {
	for size, want := range map[int]string{15: "▗▆▆▖▗▆▆▖", 19: "▝▁▁▘▝▁▁▘", 20: "▗▇▇▖▗▇▇▖"} {
		s := setup("freestyle", games.Human)
		s.Size = size
		p := openTable(t, screentest.Options{W: 120, H: 40}, s, omok.Open)
		p.Press(table.Enter, table.Right, table.Enter)
		p.Want(want)
	}
}

func TestAPersonTakesASeatInADemoAndStepsBack(t *testing.T) {
	o := plain
	o.Show = shell.Show{Demo: true}
	p := openTable(t, o, scene(t, "four-three", games.Easy), omok.Open)
	p.Press("m", "1")
	p.Want("Black to play. The cursor is on h8.", "You")
	p.Press("w")
	p.ClickOn("+]")
	p.Until("White plays i8.")
	p.Press("w")
	p.Want("11  B h8", "12  W i8")
	p.Press(table.PageUp)
	p.Want("11  B h8")
	p.WantNot("W i8")
	p.Press(table.PageUp)
	p.WantNot("B h8")
}
