package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/feedback"
	"hanpan/checker/grade/internal/marks"
)

// A junitSuite is one student, and a junitCase one task.
type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Out      string      `xml:"system-out"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func writeJUnit(w io.Writer, results *marks.Results) error {
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	out := xml.NewEncoder(w)
	out.Indent("", " ")
	root := xml.StartElement{Name: xml.Name{Local: "testsuites"}}
	if err := out.EncodeToken(root); err != nil {
		return err
	}
	for _, s := range results.Students {
		detail, err := results.Detail(s)
		if err != nil {
			return err
		}
		if err := out.Encode(suiteOf(s, detail.Lessons)); err != nil {
			return err
		}
	}
	if err := out.EncodeToken(root.End()); err != nil {
		return err
	}
	return out.Close()
}

func suiteOf(s marks.Student, lessons []marks.Lesson) junitSuite {
	suite := junitSuite{Name: marks.Line(s.Label()), Out: feedback.Summary(s)}
	if s.Status != marks.Graded {
		c := junitCase{Class: s.Slug, Name: "submission"}
		problem := &junitProblem{Message: string(s.Status), Text: marks.Text(strings.Join(s.Notes, "\n"))}
		if s.Status == marks.Missing {
			c.Skipped, suite.Skipped = problem, 1
		} else {
			c.Error, suite.Errors = problem, 1
		}
		suite.Cases = append(suite.Cases, c)
	}
	for _, lesson := range lessons {
		for _, task := range lesson.Tasks {
			c := junitCase{Class: s.Slug + "." + lesson.ID, Name: fmt.Sprintf("Task %d: %s", task.Task, task.Title)}
			switch {
			case task.Passed:
			case lesson.Status == checker.LessonTodo:
				c.Failure = &junitProblem{Message: "not started"}
			default:
				c.Failure = &junitProblem{Message: firstVerdict(lesson, task.Task), Text: feedback.Task(marks.FeedbackFull, lesson, task)}
			}
			if c.Failure != nil {
				suite.Failures++
			}
			suite.Cases = append(suite.Cases, c)
		}
	}
	suite.Tests = len(suite.Cases)
	return suite
}

func firstVerdict(lesson marks.Lesson, task int) string {
	for _, check := range lesson.Checks {
		if check.Task == task && check.Status != checker.Pass {
			return feedback.Verdict(check.Status)
		}
	}
	return "failed"
}
