package records

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

func TestFormatMoves(t *testing.T) {
	moves := []omok.Move{{Stone: grid.White, Point: grid.Point{Row: 6, Col: 8}}}
	if got, want := FormatMoves(moves), ";W[ig]"; got != want {
		t.Errorf("FormatMoves(%v) = %q, want %q", moves, got, want)
	}
}

func TestParsePoint(t *testing.T) {
	want := grid.Point{Row: 6, Col: 8}
	if got, ok := ParsePoint("ig", 15); got != want || !ok {
		t.Errorf(`ParsePoint("ig", 15) = %v, %v, want %v, true`, got, ok, want)
	}
}

// FuzzCutValue makes a round trip: any text, once escaped, is read back whole.
// A plain go test tries only the examples given to f.Add.
func FuzzCutValue(f *testing.F) {
	f.Add("hh")
	f.Add("a]b")
	escape := strings.NewReplacer(`\`, `\\`, `]`, `\]`)
	f.Fuzz(func(t *testing.T, want string) {
		text := "[" + escape.Replace(want) + "])"
		if got, rest, err := CutValue(text); got != want || rest != ")" || err != nil {
			t.Errorf(`CutValue(%q) = %q, %q, %v, want %q, ")", nil`, text, got, rest, err, want)
		}
	})
}

func TestCutProperty(t *testing.T) {
	got, rest, err := CutProperty("AB[aa] [bb] ;W[ig]")
	want := Property{Name: "AB", Values: []string{"aa", "bb"}}
	if !cmp.Equal(got, want) || rest != ";W[ig]" || err != nil {
		t.Errorf(`got %v, %q, %v, want %v, ";W[ig]", nil`, got, rest, err, want)
	}
	if _, rest, err := CutProperty("AB[aa][b"); rest != "[b" || !errors.Is(err, ErrUnclosed) {
		t.Errorf(`an unclosed value gave %q, %v, want "[b", ErrUnclosed`, rest, err)
	}
}
