package pointers

import "testing"

func TestDouble(t *testing.T) {
	bet := 15
	Double(&bet)
	if bet != 30 {
		t.Errorf("Double turns a bet of 15 into %d, want 30", bet)
	}
}

func TestPay(t *testing.T) {
	ara := Player{Name: "Ara", Chips: 50}
	if paid := ara.Pay(20); !paid || ara.Chips != 30 {
		t.Fatalf("with 50 chips, Pay(20) = %v and leaves %d, want true and 30", paid, ara.Chips)
	}
	if paid := ara.Pay(40); paid || ara.Chips != 30 {
		t.Errorf("with 30 chips, Pay(40) = %v and leaves %d, want false and 30", paid, ara.Chips)
	}
}

func TestRichest(t *testing.T) {
	players := []Player{{Name: "Ara", Chips: 30}, {Name: "Bo", Chips: 80}}
	if got := Richest(players); got != &players[1] {
		t.Errorf("Richest(%v) = %v, want a pointer to the Bo in the slice", players, got)
	}
	if got := Richest(nil); got != nil {
		t.Errorf("Richest(nil) = %v, want nil", got)
	}
}
