package scores

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/markstest"
)

func alone(student int) *marks.Results {
	results := markstest.Class()
	results.Students = results.Students[student : student+1]
	return results
}

func TestGradescope(t *testing.T) {
	results := alone(0)
	var out bytes.Buffer
	if err := Gradescope(&out, results); err != nil {
		t.Fatal(err)
	}
	const want = `{"score":10,"output":"Mark: 10 of 10\n","output_format":"text","stdout_visibility":"hidden","tests":[` +
		`{"name":"90-aces: Aces","name_format":"text","number":"1","score":10,"max_score":10,"status":"passed",` +
		`"output":"ok    1  Pictures count 10\nok    2  An ace may drop\n","output_format":"text","visibility":"visible"}]}` + "\n"
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestGradescopeKeepsToTheFeedbackLevel(t *testing.T) {
	results := alone(1)
	results.Feedback = marks.FeedbackChecks
	var out bytes.Buffer
	var got gradescopeResult
	if err := errors.Join(Gradescope(&out, results), json.Unmarshal(out.Bytes(), &got)); err != nil {
		t.Fatal(err)
	}
	if test := got.Tests[0]; test.Status != "failed" || test.Score != 5 || !strings.Contains(test.Output, "Two aces") || strings.Contains(out.String(), "A♠") {
		t.Errorf("want the check's name and not its input, got %+v", test)
	}
}

func TestAutolabEndsWithTheScores(t *testing.T) {
	unreadable := alone(4)
	unreadable.Students[0].Status = marks.Unreadable
	for want, results := range map[string]*marks.Results{`{"scores":{"90-aces":5}}`: alone(1), `{"scores":{"90-aces":0}}`: unreadable} {
		var out bytes.Buffer
		if err := Autolab(&out, results); err != nil || !strings.HasSuffix(out.String(), "\n"+want+"\n") {
			t.Errorf("got %v and\n%s\nwant the last line %s", err, &out, want)
		}
	}
}

func TestAFaultIsNeverAZero(t *testing.T) {
	for _, write := range []func(io.Writer, *marks.Results) error{Gradescope, Autolab} {
		var out bytes.Buffer
		if err := write(&out, alone(5)); !errors.Is(err, ErrFault) || out.Len() > 0 {
			t.Errorf("got %v and %q, want ErrFault and nothing written", err, &out)
		}
	}
}
