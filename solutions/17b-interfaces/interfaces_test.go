package interfaces

import "testing"

func TestDoubler(t *testing.T) {
	d := Doubler{First: 5}
	if got := d.Name(); got != "doubler" {
		t.Errorf("Name() = %q, want %q", got, "doubler")
	}
	if got := d.Bet(0); got != 5 {
		t.Errorf("Bet(0) = %d, want 5", got)
	}
	if got := d.Bet(3); got != 40 {
		t.Errorf("Bet(3) = %d, want 40", got)
	}
}

func TestGain(t *testing.T) {
	rounds := []bool{false, false, true, false}
	if got := Gain(Steady{Chips: 5}, rounds); got != -10 {
		t.Errorf("Gain(Steady{Chips: 5}, %v) = %d, want -10", rounds, got)
	}
	if got := Gain(Doubler{First: 5}, rounds); got != 0 {
		t.Errorf("Gain(Doubler{First: 5}, %v) = %d, want 0", rounds, got)
	}
}

func TestBetter(t *testing.T) {
	rounds := []bool{false, false, true, false}
	if got := Better(Steady{Chips: 5}, Doubler{First: 5}, rounds); got != "doubler" {
		t.Errorf("Better(steady, doubler, %v) = %q, want %q", rounds, got, "doubler")
	}
}
