// Package scores writes one student's result in the form that a platform reads.
package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/feedback"
	"hanpan/checker/grade/internal/marks"
)

// ErrFault means that no score was written, since a zero would blame the student.
var ErrFault = errors.New("the checker failed, so there is no score")

// only returns the one student of a run, with their checks.
func only(results *marks.Results) (marks.Student, error) {
	if len(results.Students) != 1 {
		return marks.Student{}, fmt.Errorf("%w: the run has %d students, not one", ErrFault, len(results.Students))
	}
	s := results.Students[0]
	if s.Status == marks.Fault {
		return s, fmt.Errorf("%w: %s", ErrFault, marks.Line(strings.Join(s.Notes, "; ")))
	}
	detail, err := results.Detail(s)
	s.Lessons = detail.Lessons
	if s.Points == nil {
		// A platform has no blanks. The student sees the cause at once, and can mend it.
		s.Points, s.Notes = new(0.0), append(slices.Clone(s.Notes), "put this right, and submit again")
	}
	return s, err
}

type gradescopeResult struct {
	Score            float64          `json:"score"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	StdoutVisibility string           `json:"stdout_visibility"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name         string  `json:"name"`
	NameFormat   string  `json:"name_format"`
	Number       string  `json:"number"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
	Visibility   string  `json:"visibility"`
}

// Gradescope writes its results.json, with a test for each lesson.
func Gradescope(w io.Writer, results *marks.Results) error {
	s, err := only(results)
	if err != nil {
		return err
	}
	const text = "text" // or a student's output is read as HTML
	result := gradescopeResult{Score: *s.Points, Output: feedback.Summary(s), OutputFormat: text, StdoutVisibility: "hidden", Tests: []gradescopeTest{}}
	for i, lesson := range s.Lessons {
		assigned := results.Lessons[i]
		test := gradescopeTest{
			Name: assigned.ID + ": " + assigned.Title, NameFormat: text, Number: strconv.Itoa(i + 1),
			Score: lesson.Score, MaxScore: assigned.Weight, Status: "failed",
			Output: feedback.Lesson(results.Feedback, lesson), OutputFormat: text, Visibility: "visible",
		}
		if lesson.Status == checker.LessonPass {
			test.Status = "passed"
		}
		result.Tests = append(result.Tests, test)
	}
	return json.NewEncoder(w).Encode(result)
}

// Autolab writes the feedback, and on the last line a score for each lesson's id.
func Autolab(w io.Writer, results *marks.Results) error {
	s, err := only(results)
	if err != nil {
		return err
	}
	scores := map[string]float64{}
	for _, assigned := range results.Lessons {
		scores[assigned.ID] = 0
	}
	for _, lesson := range s.Lessons {
		scores[lesson.ID] = lesson.Score
	}
	if _, err := fmt.Fprintln(w, feedback.Body(results, s, s.Lessons)); err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(map[string]map[string]float64{"scores": scores})
}
