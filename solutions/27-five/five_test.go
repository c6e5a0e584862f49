package five

import (
	"testing"

	grid "hanpan/solutions/26-grid"
)

func TestDirections(t *testing.T) {
	seen := map[Direction]bool{}
	for _, d := range Directions() {
		if seen[d] {
			t.Errorf("%+v lies on the same line as an earlier direction", d)
		}
		seen[d], seen[d.Back()] = true, true
	}
}

func TestBeyond(t *testing.T) {
	b := grid.MustParse("BBB\n...\n...")
	if got := Beyond(b, grid.Point{Row: 0, Col: 2}, Direction{Right: -1}, grid.Black); got != 2 {
		t.Errorf("Beyond, leftwards along the top row = %d, want 2", got)
	}
}

func TestRun(t *testing.T) {
	b := grid.MustParse("...\nB.B\n...")
	if got := Run(b, grid.Point{Row: 1, Col: 1}, Direction{Right: 1}, grid.Black); got != 3 {
		t.Errorf("Run through the gap in B.B = %d, want 3", got)
	}
}

func TestWinner(t *testing.T) {
	b := grid.MustParse(`
		......
		......
		......
		......
		......
		WWWWWW`)
	if got := Winner(b); got != grid.White {
		t.Errorf("Winner = %v, want White, on\n%v", got, b)
	}
}
