package omok_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hanpan/internal/games"
	"hanpan/internal/games/omok"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
)

// rows returns every row of the given length that fits on a board.
func rows(size, length int) [][]grid.Point {
	var all [][]grid.Point
	b := grid.New(size)
	for p := range b.Points() {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var row []grid.Point
			for i := range length {
				row = append(row, grid.Point{Row: p.Row + i*step[0], Col: p.Col + i*step[1]})
			}
			if b.Inside(row[length-1]) {
				all = append(all, row)
			}
		}
	}
	return all
}

// complete plays the last'th stone of a row whose other stones are in place.
func complete(rules renju.Rules, size int, s grid.Stone, row []grid.Point, last int) (*renju.Game, error) {
	b := grid.New(size)
	for _, p := range row {
		b.Set(p, s)
	}
	b.Set(row[last], grid.Empty)
	g := renju.View{Rules: rules, Board: b, Turn: s}.Game()
	_, err := g.Play(row[last])
	return g, err
}

func TestEveryRowOfFiveWins(t *testing.T) {
	// A board of n has 2n(n-4) straight rows and 2(n-4)² diagonal ones.
	counts := map[int]int{5: 12, 10: 192, 15: 572, 20: 1152}
	for _, rules := range renju.All() {
		for size, count := range counts {
			if rules.CheckSize(size) != nil {
				continue
			}
			all := rows(size, 5)
			if len(all) != count {
				t.Fatalf("a board of %d has %d rows, want %d", size, len(all), count)
			}
			for i, row := range all {
				for _, s := range []grid.Stone{grid.Black, grid.White} {
					g, err := complete(rules, size, s, row, i%5)
					winner, line := g.Winner()
					if err != nil || winner != s || !slices.Equal(line, row) || five.Winner(g.Board()) != s {
						t.Fatalf("%v, %v on %v: winner %v with %v, error %v", rules, s, row, winner, line, err)
					}
				}
			}
		}
	}
}

func TestNoRowOfFourWins(t *testing.T) {
	for _, row := range rows(15, 4) {
		if g, err := complete(renju.Freestyle, 15, grid.Black, row, 0); err != nil || g.Over() {
			t.Fatalf("%v: over = %v, error %v", row, g.Over(), err)
		}
	}
}

func TestEveryRowOfSix(t *testing.T) {
	for _, c := range []struct {
		rules renju.Rules
		side  grid.Stone
		wins  bool
		err   error
	}{
		{renju.Simple, grid.White, true, nil},
		{renju.Freestyle, grid.Black, true, nil},
		{renju.Standard, grid.Black, false, nil},
		{renju.Standard, grid.White, false, nil},
		{renju.Korean, grid.Black, false, nil},
		{renju.Korean, grid.White, false, nil},
		{renju.Renju, grid.Black, false, renju.ErrOverline},
		{renju.Renju, grid.White, true, nil},
	} {
		for _, row := range rows(c.rules.Size(), 6) {
			g, err := complete(c.rules, c.rules.Size(), c.side, row, 2)
			if g.Over() != c.wins || !errors.Is(err, c.err) {
				t.Fatalf("%v, %v on %v: over = %v, error %v", c.rules, c.side, row, g.Over(), err)
			}
		}
	}
}

func TestARowDoesNotWrap(t *testing.T) {
	for _, black := range []string{"m8 n8 o8 a7 b7", "m8 n8 o8 a8 b8", "h3 h2 h1 h15 h14", "m5 n4 o3 a2 b1"} {
		if winners := (renju.View{Board: board(black, "")}).Winners(); winners != nil {
			t.Errorf("%s wins for %v", black, winners)
		}
	}
}

func TestAFullBoardIsADraw(t *testing.T) {
	// Colours change every second column and every row, so no run passes two.
	queues := map[grid.Stone][]grid.Point{}
	for p := range grid.New(10).Points() {
		s := []grid.Stone{grid.White, grid.Black}[(p.Col/2+p.Row)%2]
		queues[s] = append(queues[s], p)
	}
	g := game.NewSimple()
	var events []game.Event
	for i := range 100 {
		var err error
		if events, err = g.Play(queues[g.Turn()][i/2]); err != nil {
			t.Fatalf("move %d: %v", i+1, err)
		}
	}
	if len(events) != 2 || events[1].Kind != game.Drawn || !g.Over() || g.Legal() != nil {
		t.Errorf("the last move gave %v, and left %v legal", events, g.Legal())
	}
}

// onlySix leaves one point free, where Black would make six.
const onlySix = "BBB.BB\nWWBWWB\nBBWWBW\nWWBBWW\nBBWWBB\nWWBBWW"

func TestNoLegalPointIsADraw(t *testing.T) {
	g := renju.View{Rules: renju.Renju, Board: grid.MustParse(onlySix), Turn: grid.Black}.Game()
	if winner, _ := g.Winner(); !g.Over() || winner != grid.Empty {
		t.Errorf("over = %v, winner %v", g.Over(), winner)
	}
}

func TestForbiddenMoves(t *testing.T) {
	for _, c := range []struct {
		why, own, other string
		renju, korean   error
	}{
		{"two threes", "f8 g8 h6 h7", "a1", renju.ErrDoubleThree, renju.ErrDoubleThree},
		{"one three is blocked", "f8 g8 h6 h7", "e8", nil, nil},
		{"no room for an open four", "f8 g8 h6 h7", "d8 j8", nil, nil},
		{"extending runs into six", "c8 f8 g8 k8 h6 h7", "a1", nil, nil},
		{"two fours on one line", "e8 g8 i8 k8", "a1", renju.ErrDoubleFour, nil},
		{"six", "e8 f8 g8 i8 j8", "a1", renju.ErrOverline, nil},
		{"the five comes first", "d8 e8 f8 g8 h5 h6 h7 h9 h10", "a1", nil, nil},
		{"a four and a three", "e8 f8 g8 h6 h7", "a1", nil, nil},
		{"a four and two threes", "e8 f8 g8 h6 h7 g7 f6", "a1", renju.ErrDoubleThree, renju.ErrDoubleThree},
	} {
		black, white := board(c.own, c.other), board(c.other, c.own)
		got := []error{
			renju.Renju.Forbid(black, at("h8"), grid.Black), renju.Renju.Forbid(white, at("h8"), grid.White),
			renju.Korean.Forbid(black, at("h8"), grid.Black), renju.Korean.Forbid(white, at("h8"), grid.White),
			renju.Freestyle.Forbid(black, at("h8"), grid.Black), renju.Standard.Forbid(black, at("h8"), grid.Black),
		}
		if want := []error{c.renju, nil, c.korean, c.korean, nil, nil}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", c.why, got, want)
		}
	}
}

type renjuBoard struct {
	Rows      []string
	Forbidden [][2]int
}

func renjuBoards(tb testing.TB) []renjuBoard {
	tb.Helper()
	data, err := os.ReadFile("testdata/renju-forbidden.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	var boards []renjuBoard
	for line := range strings.Lines(string(data)) {
		var b renjuBoard
		if err := json.Unmarshal([]byte(line), &b); err != nil {
			tb.Fatal(err)
		}
		boards = append(boards, b)
	}
	if len(boards) != 100 {
		tb.Fatalf("read %d boards, want 100", len(boards))
	}
	return boards
}

func TestRenjuBoards(t *testing.T) {
	for i, b := range renjuBoards(t) {
		question := games.Question{Args: []string{"-"}, Stdin: strings.NewReader(strings.Join(b.Rows, "\n"))}
		report, err := omok.Referee{}.Explain(games.Setup{Rules: "renju"}, question)
		if err != nil {
			t.Fatalf("board %d: %v", i+1, err)
		}
		if diff := cmp.Diff(b.Forbidden, report.(omok.Explanation).Forbidden, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("board %d (-want +got):\n%s", i+1, diff)
		}
	}
}

func TestUndoRetracesAGame(t *testing.T) {
	for seed, rules := range renju.All() {
		g := newGame(t, rules, 10)
		bot := randomBot(seeded(seed))
		var views []renju.View
		for !g.Over() {
			views = append(views, g.View())
			p, _ := bot(t.Context(), g.View())
			if _, err := g.Play(p); err != nil {
				t.Fatal(err)
			}
		}
		for _, want := range slices.Backward(views) {
			if err := g.Undo(); err != nil || g.Over() || !cmp.Equal(g.View(), want) {
				t.Fatalf("%v: undo gave %v and %v, want %v", rules, err, g.View(), want)
			}
		}
		if err := g.Undo(); !errors.Is(err, game.ErrNoMoves) {
			t.Errorf("undo at the start gave %v", err)
		}
	}
}

func BenchmarkForbidden(b *testing.B) {
	crowded := grid.MustParse(strings.Join(renjuBoards(b)[1].Rows, "\n"))
	for b.Loop() {
		renju.Renju.Forbidden(crowded, grid.Black)
	}
}
