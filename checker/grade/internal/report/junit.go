package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"

	"hanpan/checker"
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
	Time     string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
	Out      string      `xml:"system-out"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    string        `xml:"time,attr"`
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
		if err := out.Encode(suiteOf(s, detail)); err != nil {
			return err
		}
	}
	if err := out.EncodeToken(root.End()); err != nil {
		return err
	}
	return out.Close()
}

func seconds(millis float64) string { return strconv.FormatFloat(millis/1000, 'f', 3, 64) }

func suiteOf(s marks.Student, detail marks.Detail) junitSuite {
	suite := junitSuite{Name: marks.Line(s.Label()), Out: Summary(s)}
	if s.Status != marks.Graded {
		c := junitCase{Class: s.Slug, Name: "submission", Time: seconds(0)}
		problem := &junitProblem{Message: string(s.Status), Text: marks.Text(strings.Join(marks.Texts(s.Notes), "\n"))}
		if s.Status == marks.Missing {
			c.Skipped, suite.Skipped = problem, 1
		} else {
			c.Error, suite.Errors = problem, 1
		}
		suite.Cases = append(suite.Cases, c)
	}
	total := 0.0
	for _, lesson := range detail.Lessons {
		total += detail.TestMillis[lesson.ID]
		share := seconds(detail.TestMillis[lesson.ID] / float64(len(lesson.Tasks)))
		for _, task := range lesson.Tasks {
			c := junitCase{Class: s.Slug + "." + lesson.ID, Name: fmt.Sprintf("Task %d: %s", task.Task, task.Title), Time: share}
			switch {
			case task.Passed:
			case lesson.Status == checker.LessonTodo:
				c.Failure = &junitProblem{Message: "not started"}
			default:
				c.Failure = &junitProblem{Message: firstVerdict(lesson, task.Task), Text: taskFeedback(marks.FeedbackFull, lesson, task)}
			}
			if c.Failure != nil {
				suite.Failures++
			}
			suite.Cases = append(suite.Cases, c)
		}
	}
	suite.Tests, suite.Time = len(suite.Cases), seconds(total)
	return suite
}

func firstVerdict(lesson marks.Lesson, task int) string {
	for _, check := range lesson.Checks {
		if check.Task == task && check.Status != checker.Pass {
			return verdict(check.Status)
		}
	}
	return "failed"
}
