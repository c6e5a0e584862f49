package practice

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"hanpan/checker"
	"hanpan/internal/builtin"
	"hanpan/internal/drill"
)

var every = flag.Int("every", 25, "answer every Nth drill of the course")

// typedAnswer returns a drill's own answer as a student would type it.
func typedAnswer(d drill.Drill) []string {
	lines := strings.Split(d.Answer, "\n")
	switch d.Kind {
	case drill.Predict:
		return strings.Split(d.Output, "\n")
	case drill.Write:
		return lines[1:]
	case drill.Order:
		shown, numbers := d.Shuffled(), ""
		for _, line := range lines {
			for i := range shown {
				if shown[i] == strings.TrimSpace(line) {
					shown[i], numbers = "", numbers+strconv.Itoa(i+1)
					break
				}
			}
		}
		return []string{numbers}
	}
	return lines
}

// Verify builds drills in another way than practice does, so the two must agree.
func TestADrillsOwnAnswerPasses(t *testing.T) {
	c, err := checker.New(t.Context(), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	drills, err := drill.Of(builtin.Course().Lessons()...)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(drills); i += max(*every, 1) {
		attempt, err := NewAttempt(drills[i], typedAnswer(drills[i]))
		if err == nil {
			err = attempt.Judge(t.Context(), c.Try)
		}
		if err != nil {
			t.Errorf("%s: %v", drills[i].ID(), err)
		} else if !attempt.Right {
			t.Errorf("%s is refused: %+v", drills[i].ID(), attempt.ran)
		}
	}
}
