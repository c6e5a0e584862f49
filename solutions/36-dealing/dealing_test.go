package dealing

import (
	"fmt"
	"testing"
)

func expect(t *testing.T, name string, got fmt.Stringer, want string) {
	t.Helper()
	if got.String() != want {
		t.Errorf("%s = %v, want %s", name, got, want)
	}
}

func TestGiveAndLay(t *testing.T) {
	d := New(Classic, 0, Ordered())
	d.Lay(4)
	d.Give(1)
	if got, want := fmt.Sprint(d.Slots), "[- - - - B3 B2 12S 12T]"; got != want {
		t.Errorf("Slots = %s, want %s", got, want)
	}
	expect(t, "Hands[1]", d.Hands[1], "11S 11P 11P 12G 12Y")
}

func TestTurnUp(t *testing.T) {
	d := New(Classic, 0, Ordered())
	d.Lay(0)
	d.Lay(4)
	d.TurnUp()
	expect(t, "Captured[0]", d.Captured[0], "none")
	expect(t, "Captured[1]", d.Captured[1], "B2 B3")
	expect(t, "Slots[0]", d.Slots[0], "11S")
	expect(t, "Slots[1]", d.Slots[1], "11G")
}

func TestAdvance(t *testing.T) {
	d := New(Classic, 0, Ordered())
	d.Advance()
	d.Advance()
	if d.Step != 2 || len(d.Pile) != 46 {
		t.Errorf("after two calls: step %d and a pile of %d, want 2 and 46", d.Step, len(d.Pile))
	}
}

func TestView(t *testing.T) {
	d := New(Classic, 0, Ordered())
	if got := d.View(0).Pile; got != 0 {
		t.Errorf("at step 0, View(0).Pile = %d, want 0", got)
	}
	d.Finish()
	if got := d.View(0).OtherHand; got != 10 {
		t.Errorf("at step 9, View(0).OtherHand = %d, want 10", got)
	}
}
