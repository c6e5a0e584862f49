package verdict

import (
	"strings"
	"testing"

	md "hanpan/internal/markdown"
	"hanpan/internal/result"
)

func TestASessionsFaultAndRuleComeFirstOnASmallScreen(t *testing.T) {
	r := result.LessonResult{
		Status: result.LessonFail, MaxPoints: 1, Tasks: []result.TaskResult{{Task: 1, Title: "Sums"}},
		Checks: []result.CheckResult{{Task: 1, Status: result.Fail, Message: "go run .\n\n  | Cards: 1 2\n  > Sum: 4\n\nThe sum is 3."}},
	}
	gist, rest := FailureFirst(r, 76)
	if got := md.Text(gist, false); !strings.Contains(got, "> Sum: 4") {
		t.Errorf("the gist is:\n%s", got)
	}
	got := md.Text(rest, false)
	if rule, session := strings.Index(got, "The sum is 3."), strings.Index(got, "| Cards: 1 2"); rule < 0 || session < rule {
		t.Errorf("the rest is:\n%s", got)
	}
}
