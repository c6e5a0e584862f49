package learn

import (
	"strings"
	"testing"

	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/table"
)

// typeLines types text, with Enter after each line.
func (d fixture) typeLines(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		d.Type(line)
		d.Press(table.Enter)
	}
}

func TestPractice(t *testing.T) {
	d := startAt(t, screentest.Options{}, "03-pairs")
	d.Want("p practice")
	d.Press("p", table.Enter)
	d.Want("Drill 1 of", "What does this print?")
	d.typeLines("false\nfalse\nfalse\n")
	d.Await("Not quite.")
	d.Want("It prints", "needs both sides")
	d.Press("8")
	d.Await("chips := 5")
	d.Await("step")
	d.Press(table.Esc, table.Enter)

	// The line to mend is edited where it stands: n <= 4 becomes n <= 5, and then || becomes &&.
	d.Await("Prints now    true true true true")
	d.picture("practice")
	d.Press(table.Enter)
	d.Want("Change the line first.")
	d.Press(table.Backspace, "5", table.Enter)
	d.Await("Not yet.")
	d.Press(table.Enter, table.Backspace, "4")
	for range len(" n <= 4") {
		d.Press(table.Left)
	}
	d.Press(table.Backspace, table.Backspace)
	d.typeLines("&&")
	d.Await("Right.")
	d.Press(table.Enter)

	d.Want("func HasEleven")
	d.typeLines("q := a == 11\nreturn q || b == 11\n}")
	d.Await("Right.")
	d.Press(table.Enter, table.Esc, "1")
	d.Want("It prints     good")
	d.Press(table.Esc)
	d.Want("Right at the first try: 1 of 4")

	d.Press(table.Enter, "p", "2")
	d.Want("You missed this one last time.", "chips := 5")
}
