package seotda

import (
	"errors"
	"strings"
	"testing"

	betting "hanpan/solutions/23-betting"
)

func TestWrite(t *testing.T) {
	var text strings.Builder
	if err := Write(&text, Saved{Version: 1, Seed: 7, Moves: []Move{Deal}}); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{`"version"`, `"seed"`, `"hand"`, `"leader"`, `"chips"`, `"moves"`, `"checksum"`} {
		if !strings.Contains(text.String(), name) {
			t.Errorf("Write wrote %q, which lacks %s", text.String(), name)
		}
	}
}

func TestRead(t *testing.T) {
	if s, err := Read(strings.NewReader(`{"version":1,"seed":7}`)); s.Seed != 7 || err != nil {
		t.Errorf("Read = %+v, %v, want the seed 7 and no error", s, err)
	}
	if _, err := Read(strings.NewReader(`{"version":2}`)); !errors.Is(err, ErrVersion) {
		t.Errorf("Read of version 2 gives the error %v, want ErrVersion", err)
	}
}

func TestValidate(t *testing.T) {
	if err := (Saved{Hand: 1, Chips: []int{20000, 0}}).Validate(); err != nil {
		t.Errorf("one seat may hold every chip, but Validate = %v", err)
	}
	if err := (Saved{Hand: 1, Chips: []int{9000, 9000}}).Validate(); !errors.Is(err, ErrChips) {
		t.Errorf("2000 chips are missing, but Validate = %v, want ErrChips", err)
	}
}

func TestResume(t *testing.T) {
	g, err := Resume(Saved{Hand: 1, Chips: []int{10000, 10000}, Moves: []Move{Deal, betting.Pping}})
	if g == nil || err != nil {
		t.Fatalf("Resume = %v, %v, want a game", g, err)
	}
	if pot := g.View(0).Round.Pot; pot != 300 {
		t.Errorf("after two antes and a pping, the pot is %d, want 300", pot)
	}
}
