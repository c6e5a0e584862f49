package pictures_test

import (
	"strings"
	"testing"

	"hanpan/internal/app/figures"
	"hanpan/internal/builtin"
	"hanpan/tui/internal/pictures"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func open(t *testing.T, o screentest.Options, lesson string) *screentest.Session {
	t.Helper()
	figure, _ := figures.For(lesson)
	s := screentest.Start(t, o, func(app *shell.App) error { pictures.Open(app, figure, 1); return nil })
	s.Tick()
	return s
}

func TestKeys(t *testing.T) {
	s := open(t, screentest.Options{}, "09-shuffle")
	press := func(want string, keys ...string) {
		t.Helper()
		s.Press(keys...)
		s.Settle()
		s.Want(want)
	}
	s.Want("Shuffles: 1 each")
	normal, _ := s.Tick()
	s.Press(table.Up)
	if fast, _ := s.Tick(); fast != normal/2 {
		t.Errorf("a frame stays %v, and %v when faster", normal, fast)
	}
	press("Shuffles: 3 each", table.Space)
	press("Shuffles: 5 each", table.PageDown, table.Right)
	press("Shuffles: 4 each", table.PageUp)
	press("Shuffles: 60,000 each", "2")
	end := s.Text()
	s.Want("finished", "4/27", "5/27", "1/6")

	s.Press("1")
	s.Tick()
	s.Want("Shuffles: 1 each")
	if s.Settle(); s.Text() != end {
		t.Errorf("starting again ended in\n%s\nand not in\n%s", s.Text(), end)
	}
	if press("Shuffles: 60,000 each", "3"); s.Text() == end {
		t.Error("a new seed changed nothing")
	}
}

func TestEveryPictureReadsWithoutColour(t *testing.T) {
	want := map[string][]string{
		"07-odds":     {"1 and 3 against all", "91"},
		"09-shuffle":  {"Fisher-Yates", "321", "###"},
		"18-strategy": {"Hard totals", "10,10", "Decision 3"},
		"19-edge":     {"a fair game", "1,000,000", "::"},
		"24-equity":   {"100%", "ttaeng-jabi", "WWW"},
		"32-search":   {"Without pruning", "With pruning", "visited: 3"},
		"41-rollout":  {"The floor", "mean gain", "Guess 3 of 200"},
	}
	for _, figure := range figures.All() {
		s := open(t, screentest.Options{Mono: true, ASCII: true}, figure.Lesson)
		s.Tick()
		s.Tick()
		s.Want(append(want[figure.Lesson], figure.Question.String(), "seed 1", "4 code")...)
		if strings.Contains(s.Text(), "??") {
			t.Errorf("a character has no ASCII form:\n%s", s.Text())
		}
		if builtin.Course().ByID(figure.Lesson).HasSolution() {
			s.Press("c")
			s.Want("solutions/" + figure.Lesson)
		}
	}
}

func TestNoPictureCutsItsTextShort(t *testing.T) {
	for _, figure := range figures.All() {
		s := open(t, screentest.Options{}, figure.Lesson)
		for _, key := range []string{table.Right, "2"} {
			s.Press(key)
			s.Settle()
			if cut := s.Cut(); len(cut) > 0 {
				t.Errorf("%q is cut short:\n%s", cut, s.Text())
			}
		}
	}
}

func TestATreesBranchesLeaveItsCountWhole(t *testing.T) {
	s := open(t, screentest.Options{W: 120, H: 40}, "32-search")
	s.Press("2")
	s.Settle()
	_, below, _ := strings.Cut(s.Text(), "positions visited: 40")
	// Digits are five half rows high, so their feet are the upper halves of a third row.
	if rows := strings.Split(below, "\n"); len(rows) < 4 || !strings.Contains(rows[3], "▀▀▀") {
		t.Errorf("the count has no feet:\n%s", s.Text())
	}
}
