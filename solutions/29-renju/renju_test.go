package renju

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

// topRow returns a board of 7 that is empty below the given row.
func topRow(row string) grid.Board {
	return grid.MustParse(row + strings.Repeat("\n.......", 6))
}

func TestWins(t *testing.T) {
	for side, want := range map[grid.Stone]bool{grid.Black: false, grid.White: true} {
		if got := Renju.Wins(side, 6); got != want {
			t.Errorf("Renju.Wins(%v, 6) = %v, want %v", side, got, want)
		}
	}
}

func TestFours(t *testing.T) {
	for row, want := range map[string]int{"B.BBB.B": 2, ".BBBB..": 1, "WBBBB..": 1} {
		if got := Fours(topRow(row), grid.Point{Col: 3}, five.Direction{Right: 1}); got != want {
			t.Errorf("Fours in %s = %d, want %d", row, got, want)
		}
	}
}

func TestOpenFourPoints(t *testing.T) {
	got := OpenFourPoints(topRow(".B.BB.."), grid.Point{Col: 3}, five.Direction{Right: 1})
	if want := []grid.Point{{Col: 2}}; !cmp.Equal(got, want) {
		t.Errorf("OpenFourPoints in .B.BB.. = %v, want %v", got, want)
	}
}

func TestSixAreForbidden(t *testing.T) {
	if err := Renju.Forbid(topRow("BB.BBB."), grid.Point{Col: 2}, grid.Black); !errors.Is(err, ErrOverline) {
		t.Errorf("Forbid in the gap of BB.BBB. = %v, want ErrOverline", err)
	}
}

func TestADoubleThreeIsForbidden(t *testing.T) {
	b := grid.MustParse(`
		.......
		.......
		..BB...
		....B..
		....B..
		.......
		.......`)
	p := grid.Point{Row: 2, Col: 4}
	if err := Korean.Forbid(b, p, grid.Black); !errors.Is(err, ErrDoubleThree) {
		t.Errorf("Forbid at %v = %v, want ErrDoubleThree, on\n%v", p, err, b)
	}
}
