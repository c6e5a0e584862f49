package hidden

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"hanpan/checker/internal/judge"
)

// firstBatch writes down a check's first inputs, and ends the check there.
type firstBatch struct{ io.Writer }

func (w firstBatch) Ask(probe string, inputs [][]byte) ([][]byte, int, error) {
	fmt.Fprintf(w, "%s %x\n", probe, inputs)
	return nil, -1, errors.ErrUnsupported
}

// The digests are those of the first release's own checks.
func TestReleasedChecksKeepTheirCases(t *testing.T) {
	released, err := os.ReadFile("testdata/released-cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(released)) {
		key, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		lesson, id, _ := strings.Cut(key, "/")
		checks := Checks(lesson)
		i := slices.IndexFunc(checks, func(c judge.Check) bool { return c.ID == id })
		if i < 0 {
			t.Errorf("%s is gone", key)
			continue
		}
		hash := sha256.New()
		for _, seed := range []uint64{1, 7, 2026, 1<<63 + 5} {
			if _, err := checks[i].Run(firstBatch{hash}, seed); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:6]); got != want {
			t.Errorf("%s has other cases than it was released with; put new cases in a new check", key)
		}
	}
}
