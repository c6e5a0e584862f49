package twocard

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

func TestAdd(t *testing.T) {
	got := Tally{Wins: 2, Losses: 5}.Add(compare.PlayerWins).Add(compare.Draw)
	if want := (Tally{Wins: 3, Losses: 5, Draws: 1}); got != want {
		t.Errorf("after a win and a draw the tally is %+v, want %+v", got, want)
	}
}

func TestWriteTable(t *testing.T) {
	var page strings.Builder
	WriteTable(&page, hands.Deal{Player: hands.Hand{4, 4}, Computer: hands.Hand{10, 7}})
	want := []string{"You", "Computer", "Cards", "4", "4", "10", "7", "Sum", "8", "17"}
	if diff := cmp.Diff(want, strings.Fields(page.String())); diff != "" {
		t.Errorf("the table's words differ (-want +got):\n%s", diff)
	}
}

func ExampleWriteResult() {
	WriteResult(os.Stdout, hands.Deal{Player: hands.Hand{3, 3}, Computer: hands.Hand{9, 9}})
	// Output: The computer wins: the higher sum wins.
}
