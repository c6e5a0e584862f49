package capture

import (
	"testing"

	flowers "hanpan/solutions/34-flowers"
)

func TestAlone(t *testing.T) {
	table := Table{Floor: flowers.MustSet("3T 3P 8G")}
	got := table.Alone(1, flowers.MustCard("3G"), flowers.MustCard("3T"))
	if want := (Event{Took, 1, flowers.MustSet("3G 3T")}); got != want {
		t.Errorf("on %v, Alone(1, 3G, 3T) = %v, want %v", table.Floor, got, want)
	}
}

func TestTogether(t *testing.T) {
	table := Table{Floor: flowers.MustSet("3P 8G")}
	got := table.Together(0, flowers.MustCard("3G"), flowers.MustCard("3T"))
	if want := (Event{Ppeok, 0, flowers.MustSet("3G 3T 3P")}); got != want {
		t.Errorf("on %v, Together(0, 3G, 3T) = %v, want %v", table.Floor, got, want)
	}
}

func TestOwed(t *testing.T) {
	for kind, want := range map[Kind]int{Jjok: 1, Ppeok: 0} {
		if got := Owed(kind); got != want {
			t.Errorf("Owed(%s) = %d, want %d", kind, got, want)
		}
	}
}

func TestCheapest(t *testing.T) {
	for _, c := range []struct {
		captured  string
		owed      int
		want, why string
	}{
		{"1G 2P 5P 11S", 1, "2P", "the lowest single goes first"},
		{"11S 12S", 1, "11S", "no change is given"},
		{"5P B3", 2, "5P B3", "one single is not enough"},
		{"1G 9Y", 1, "none", "the cup is never stolen"},
	} {
		if got := Cheapest(flowers.MustSet(c.captured), c.owed); got != flowers.MustSet(c.want) {
			t.Errorf("Cheapest(%s, %d) = %v, want %s: %s", c.captured, c.owed, got, c.want, c.why)
		}
	}
}
