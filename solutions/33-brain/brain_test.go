package brain

import (
	"math/rand/v2"
	"testing"
	"time"

	grid "hanpan/solutions/26-grid"
	search "hanpan/solutions/32-search"
)

func TestParseXY(t *testing.T) {
	want := grid.Point{Row: 10, Col: 3}
	if got, err := ParseXY("3, 10"); got != want || err != nil {
		t.Errorf(`ParseXY("3, 10") = %v, %v, want %v, nil`, got, err, want)
	}
}

func TestSplit(t *testing.T) {
	line := " info  timeout_turn 500\r\n"
	if command, rest := Split(line); command != "INFO" || rest != "timeout_turn 500" {
		t.Errorf(`Split(%q) = %q, %q, want "INFO", "timeout_turn 500"`, line, command, rest)
	}
}

func TestBudget(t *testing.T) {
	for limits, want := range map[Limits]time.Duration{
		{Turn: time.Second}: 800 * time.Millisecond,
		{Turn: time.Second, Match: time.Minute, Left: 5 * time.Second}: 400 * time.Millisecond,
	} {
		if got := limits.Budget(); got != want {
			t.Errorf("%+v has a budget of %v, want %v", limits, got, want)
		}
	}
}

func TestHandle(t *testing.T) {
	e := New("mine", "1", FromBot(search.Easy(rand.New(rand.NewPCG(1, 2)))))
	for _, c := range []struct{ line, want string }{
		{"START 15", "OK"},
		{"BEGIN", "7,7"},
		{"DANCE", "UNKNOWN"},
	} {
		if got := e.Handle(t.Context(), c.line); got != c.want {
			t.Errorf("Handle(%q) = %q, want %q", c.line, got, c.want)
		}
	}
}
