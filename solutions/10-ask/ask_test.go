package ask

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"
)

func typed(text string) *bufio.Reader {
	return bufio.NewReader(strings.NewReader(text))
}

func TestClean(t *testing.T) {
	if got := Clean("  Yes\r\n"); got != "yes" {
		t.Errorf(`Clean("  Yes\r\n") = %q, want "yes"`, got)
	}
	if got := Clean("２１"); got != "21" {
		t.Errorf(`Clean("２１") = %q, want "21"`, got)
	}
}

func TestLine(t *testing.T) {
	in := typed("Hit")
	if got, err := Line(in, io.Discard, "? "); got != "hit" || err != nil {
		t.Errorf(`the first Line = %q, %v, want "hit", <nil>`, got, err)
	}
	if got, err := Line(in, io.Discard, "? "); !errors.Is(err, io.EOF) {
		t.Errorf(`the second Line = %q, %v, want "", EOF`, got, err)
	}
}

func TestYesNo(t *testing.T) {
	if got, err := YesNo(typed("maybe\nY\n"), io.Discard, "Again? "); !got || err != nil {
		t.Errorf("YesNo after maybe and Y = %t, %v, want true, <nil>", got, err)
	}
}

func TestNumber(t *testing.T) {
	if got, err := Number(typed("ten\n11\n10\n"), io.Discard, "Bet? ", 1, 10); got != 10 || err != nil {
		t.Errorf("Number after ten, 11 and 10 = %d, %v, want 10, <nil>", got, err)
	}
}
