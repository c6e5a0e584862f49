package omok

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	grid "hanpan/solutions/26-grid"
)

func TestParseRowCol(t *testing.T) {
	for text, want := range map[string]grid.Point{"3 4": {Row: 3, Col: 4}, "3, 12": {Row: 3, Col: 12}} {
		if got, err := ParseRowCol(text); got != want || err != nil {
			t.Errorf("ParseRowCol(%q) = %v, %v, want %v, nil", text, got, err, want)
		}
	}
}

func TestParseName(t *testing.T) {
	for text, want := range map[string]grid.Point{"a1": {Row: 14, Col: 0}, "h10": {Row: 5, Col: 7}} {
		if got, err := ParseName(text, 15); got != want || err != nil {
			t.Errorf("ParseName(%q, 15) = %v, %v, want %v, nil", text, got, err, want)
		}
	}
}

func TestPlay(t *testing.T) {
	g, p := NewSimple(), grid.Point{Row: 4, Col: 5}
	if _, err := g.Play(p); err != nil {
		t.Fatalf("Play(%v): %v", p, err)
	}
	if want := []Move{{Stone: grid.White, Point: p}}; !cmp.Equal(g.Moves(), want) {
		t.Errorf("the moves are %v, want %v", g.Moves(), want)
	}
	if g.Turn() != grid.Black {
		t.Errorf("it is %v's turn, want Black's", g.Turn())
	}
}

func TestUndo(t *testing.T) {
	g, p := NewSimple(), grid.Point{Row: 4, Col: 5}
	if _, err := g.Play(p); err != nil {
		t.Fatalf("Play(%v): %v", p, err)
	}
	if err := g.Undo(); err != nil || g.Turn() != grid.White || g.Board().At(p) != grid.Empty {
		t.Errorf("Undo() = %v, with %v to move and %v on the point; want nil, White, Empty", err, g.Turn(), g.Board().At(p))
	}
	if err := g.Undo(); !errors.Is(err, ErrNoMoves) {
		t.Errorf("a second Undo() = %v, want ErrNoMoves", err)
	}
}
