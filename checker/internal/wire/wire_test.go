package wire

import (
	"bytes"
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

type sample struct {
	Flag   bool
	Small  int8
	Big    int64
	Bits   uint64
	Share  float64
	Text   string
	Grid   [2][]int
	Counts map[string]int
	Next   *struct{ Name string }
}

func TestValuesSurviveTheTrip(t *testing.T) {
	for seed := range 300 {
		want := rapid.Make[sample]().Example(seed)
		data := Marshal(want)
		got, err := Unmarshal[sample](data)
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatalf("seed %d: %v\n%s", seed, err, diff)
		}
		if !bytes.Equal(Marshal(got), data) {
			t.Fatalf("seed %d: equal values have different bytes", seed)
		}
	}
}

func TestWhatJSONWouldChange(t *testing.T) {
	got, err := Unmarshal[sample](Marshal(sample{Text: "a\xff\x00", Share: math.NaN(), Big: math.MinInt64, Bits: math.MaxUint64}))
	if err != nil || got.Text != "a\xff\x00" || !math.IsNaN(got.Share) || got.Big != math.MinInt64 || got.Bits != math.MaxUint64 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAStudentMayAddAndReorderFields(t *testing.T) {
	type theirs struct {
		Notes  []string
		Losses int
		Hook   func()
		Wins   int
	}
	type ours struct{ Wins, Losses int }
	got, err := Unmarshal[ours](Marshal(theirs{Notes: []string{"x"}, Losses: 2, Wins: 1}))
	if err != nil || got != (ours{1, 2}) {
		t.Errorf("got %v, %v; want {1 2}", got, err)
	}
}

func TestAnotherShapeIsRefused(t *testing.T) {
	for name, data := range map[string][]byte{
		"a string":         Marshal("1 2"),
		"a longer array":   Marshal([3]int{}),
		"a number too big": Marshal([2]int{1, 300}),
		"cut short":        Marshal([2]int{1, 2})[:3],
		"more after it":    append(Marshal([2]int{1, 2}), 0),
		"nothing":          nil,
	} {
		if _, err := Unmarshal[[2]int8](data); !errors.Is(err, ErrShape) {
			t.Errorf("%s gave %v, want ErrShape", name, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(Marshal(rapid.Make[sample]().Example(1)))
	f.Add(bytes.Repeat([]byte{tagList, 1}, 5000))
	f.Fuzz(func(t *testing.T, data []byte) {
		if v, err := Unmarshal[sample](data); err == nil {
			if _, err := Unmarshal[sample](Marshal(v)); err != nil {
				t.Errorf("what was decoded does not survive a second trip: %v", err)
			}
		}
	})
}
