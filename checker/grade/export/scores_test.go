package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/checker/grade/internal/platform"
)

func alone(student int) *marks.Results {
	results := markstest.Class()
	results.Students = results.Students[student : student+1]
	return results
}

func TestGradescopeResult(t *testing.T) {
	results := alone(0)
	var out bytes.Buffer
	if err := writeScore(&out, platform.Gradescope, results); err != nil {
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
	var got struct {
		Tests []struct {
			Status, Output string
			Score          float64
		}
	}
	if err := errors.Join(writeScore(&out, platform.Gradescope, results), json.Unmarshal(out.Bytes(), &got)); err != nil {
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
		if err := writeScore(&out, platform.Autolab, results); err != nil || !strings.HasSuffix(out.String(), "\n"+want+"\n") {
			t.Errorf("got %v and\n%s\nwant the last line %s", err, &out, want)
		}
	}
}

func TestAFaultIsNeverAZero(t *testing.T) {
	for _, to := range []*platform.Platform{platform.Gradescope, platform.Autolab} {
		var out bytes.Buffer
		if err := writeScore(&out, to, alone(5)); !errors.Is(err, ErrFault) || out.Len() > 0 {
			t.Errorf("got %v and %q, want ErrFault and nothing written", err, &out)
		}
	}
}
