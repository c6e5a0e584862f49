package engine

import (
	"math/rand/v2"
	"testing"
	"unsafe"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func positionOf(v renju.View) *position { return newPosition(v, &learned, learnedOutlooks) }

func TestShapes(t *testing.T) {
	// The stone goes on the star. The lines end at the edge of the board.
	for _, c := range []struct {
		line                string
		fiveOrMore, exactly shape
	}{
		{"BB*BB", five, five},
		{"BBB*BB", five, overline},
		{".BB*B.", openFour, openFour},
		{"B.BB*B.", openFour, closedFour},
		{"WBB*B.", closedFour, closedFour},
		{"B.B*B.B", splitFours, splitFours},
		{"..B*B..", wideThree, wideThree},
		{".B*B..", openThree, openThree},
		{".B.*B.", openThree, openThree},
		{"W.B*B.W", closedThree, closedThree},
		{"B..B*B..B", wideThree, closedThree},
		{".B*...", openTwo, openTwo},
		{"WB*...", closedTwo, closedTwo},
		{"WB*BBW", dead, dead},
	} {
		for rules, want := range map[renju.Rules]shape{renju.Freestyle: c.fiveOrMore, renju.Standard: c.exactly} {
			board, at := grid.New(len(c.line)), nowhere
			for col, letter := range c.line {
				board[0][col] = map[rune]grid.Stone{'B': grid.Black, 'W': grid.White}[letter]
				if letter == '*' {
					at = pointAt(0, col)
				}
			}
			b := positionOf(renju.View{Rules: rules, Board: board, Turn: grid.Black})
			if got := b.stars[at][black].shape(0); got != want {
				t.Errorf("%s under %v is shape %d, want %d", c.line, rules, got, want)
			}
		}
	}
}

// wander plays and takes back random stones, and calls check along the way.
func wander(check func(b *position)) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, rules := range renju.All() {
		for _, size := range []int{5, 9, 15, 20} {
			b := positionOf(renju.View{Rules: rules, Board: grid.New(size), Turn: grid.Black})
			for step := range size * size {
				switch p := pointAt(r.IntN(size), r.IntN(size)); {
				case len(b.past) > 0 && r.IntN(6) == 0:
					b.undo()
				case b.vacant.has(p):
					b.play(p)
				}
				if step%size == 0 {
					check(b)
				}
			}
		}
	}
}

func TestUpdatesAgreeWithAFreshBoard(t *testing.T) {
	wander(func(b *position) {
		fresh := positionOf(renju.View{Rules: b.rules, Board: b.board, Turn: b.turn.onGrid()})
		if b.summary != fresh.summary {
			t.Fatalf("%v: the summary depends on the order of the moves:\n%v", b.rules, b.board)
		}
		for p := range b.vacant.all() {
			for _, s := range sides {
				for dir := range steps {
					if got, want := b.stars[p][s].shape(dir), b.shapeIn(b.window(p, dir), s); got != want {
						t.Fatalf("%v: %v has shape %d, want %d:\n%v", b.rules, p.onGrid(), got, want, b.board)
					}
				}
			}
		}
	})
}

func TestPatternsAgreeWithTheReferee(t *testing.T) {
	fives, forbidden := 0, 0
	wander(func(b *position) {
		for p := range b.vacant.all() {
			for _, s := range sides {
				wins := b.rules.MakesFive(b.board, p.onGrid(), s.onGrid())
				reason := b.rules.Forbid(b.board, p.onGrid(), s.onGrid())
				if wins != (b.outlook(p, s).threat == makesFive) || (reason == nil) != b.allowed(p, s) {
					t.Fatalf("%v, %v on %v: the referee says five %v, forbidden %v:\n%v",
						b.rules, s.onGrid(), p.onGrid(), wins, reason, b.board)
				}
				if wins {
					fives++
				}
				if reason != nil {
					forbidden++
				}
			}
		}
	})
	if fives < 100 || forbidden < 100 {
		t.Errorf("only %d fives and %d forbidden points were compared", fives, forbidden)
	}
}

func TestTableKeepsItsMemory(t *testing.T) {
	for _, limit := range []int{100, 1 << 16, 3 << 20, 3<<20 - 1} {
		if got := len(newTable(limit)) * int(unsafe.Sizeof(entry{})); got > limit || got < limit/2 {
			t.Errorf("a table for %d bytes takes %d", limit, got)
		}
	}
}

func TestTableCountsAWinFromWhereItIsMet(t *testing.T) {
	table := newTable(1 << 10)
	const hash = 0xfeed_0000_0007
	table.store(hash, 4, onePly, won-9, exactly, nowhere)
	if got := table.load(hash, 2).score; got != won-7 {
		t.Errorf("a win five plies on, met at ply 2, scores %d, want %d", got, won-7)
	}
	if got := table.load(hash+1<<40, 2); got != (entry{}) {
		t.Errorf("another position in the same place got %+v", got)
	}
}
