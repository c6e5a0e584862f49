package report

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
)

func fileOf(level marks.Feedback, student int) string {
	results := markstest.Class()
	results.Feedback = level
	detail, _ := results.Detail(results.Students[student])
	return feedbackFile(results, results.Students[student], detail.Lessons)
}

func TestFullFeedback(t *testing.T) {
	const want = `Feedback for Lee, Jo (102)
Week 3

Mark: 4.5 of 10
That is after a late penalty of 0.5.

90-aces  Aces                                                5 of 10
  ok    1  Pictures count 10
  FAIL  2  An ace may drop

           Two aces are 12: wrong result
           Total(A♠ A♥)
           got   22
           want  12
           Your code printed:
           | debug[31m�

           Your results match a version in which every ace counts 11.

           Look at lessons/13-aces/aces.go:7
           Store ` + markstest.Markup + "\n"
	if diff := cmp.Diff(want, fileOf(marks.FeedbackFull, 1)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSpecialCases(t *testing.T) {
	for student, want := range map[int]string{2: "The same as in task 1.", 3: "0 of 10\n  Not started.\n", 4: "No submission", 5: "a blank, not a zero"} {
		if got := fileOf(marks.FeedbackFull, student); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}

func TestAPanicIsPlacedWithoutItsInput(t *testing.T) {
	check := checker.CheckResult{Name: "Any hand", Status: checker.Panic, Message: "Total(A♠)", File: "a.go", Line: 7}
	if got, want := describe(marks.FeedbackChecks, check), "Any hand: panicked, at a.go:7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
