package grid

import (
	"errors"
	"testing"
)

func TestNew(t *testing.T) {
	if got, want := New(2).String(), "..\n..\n"; got != want {
		t.Errorf("New(2) = %q, want %q", got, want)
	}
}

func TestInside(t *testing.T) {
	b := MustParse("...\n...\n...")
	for _, c := range []struct {
		p    Point
		want bool
	}{
		{Point{Row: 2, Col: 0}, true},
		{Point{Row: 3, Col: 0}, false},
		{Point{Row: 0, Col: -1}, false},
	} {
		if got := b.Inside(c.p); got != c.want {
			t.Errorf("Inside(%v) = %v on a board of 3, want %v", c.p, got, c.want)
		}
	}
}

func TestPlace(t *testing.T) {
	b, p := MustParse("...\n...\n..."), Point{Row: 0, Col: 2}
	if err := b.Place(p, Black); err != nil {
		t.Errorf("Place on an empty point = %v, want nil", err)
	}
	if err := b.Place(p, White); !errors.Is(err, ErrTaken) {
		t.Errorf("Place on a stone = %v, want an error that wraps ErrTaken", err)
	}
	if got, want := b.String(), "..B\n...\n...\n"; got != want {
		t.Errorf("the board is\n%swant\n%s", got, want)
	}
}

func TestDraw(t *testing.T) {
	if got, want := MustParse(".B\nW.").Draw(), "    0  1\n 0  .  B\n 1  W  .\n"; got != want {
		t.Errorf("Draw() = %q, want %q", got, want)
	}
}
