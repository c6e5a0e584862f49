package threats

import (
	"math/rand/v2"
	"testing"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
)

func TestShapeAt(t *testing.T) {
	b := grid.MustParse("BB..\n....\n....\n....")
	got := ShapeAt(b, grid.Point{Col: 2}, five.Direction{Right: 1}, grid.Black)
	if want := (Shape{Length: 3, Open: 1}); got != want {
		t.Errorf("ShapeAt after BB at the edge = %+v, want %+v", got, want)
	}
}

func TestScore(t *testing.T) {
	v := renju.View{Board: grid.New(5), Turn: grid.Black}
	if got := Score(v, grid.Point{Row: 2, Col: 2}); got != 12 {
		t.Errorf("Score in the middle of an empty board = %d, want 12", got)
	}
}

func TestUrgent(t *testing.T) {
	v := renju.View{Board: grid.MustParse("WW.WW\n.....\n.....\n.....\n....."), Turn: grid.Black}
	if got, ok := Urgent(v); got != (grid.Point{Col: 2}) || !ok {
		t.Errorf("Urgent against WW.WW = %v, %v, want [0, 2], true", got, ok)
	}
}

func TestGreedy(t *testing.T) {
	v := renju.View{Board: grid.New(15), Turn: grid.Black}
	if got, err := Greedy(v, rand.New(rand.NewPCG(1, 2))); got != (grid.Point{Row: 7, Col: 7}) || err != nil {
		t.Errorf("Greedy on an empty board = %v, %v, want [7, 7], nil", got, err)
	}
}

func BenchmarkGreedy(b *testing.B) {
	v := renju.View{Turn: grid.Black, Board: grid.MustParse(`
		.........
		.........
		...W.....
		...BW....
		...WBB...
		....B.W..
		.........
		.........
		.........`)}
	r := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		if _, err := Greedy(v, r); err != nil {
			b.Fatal(err)
		}
	}
}
