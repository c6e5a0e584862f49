package report

import (
	"fmt"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

// A remark is one part of a review, in words: a comment, an item of the rubric or a task's mark.
// In a listing it may also be a failure.
type remark struct {
	// File and Line, or else Task, say where it belongs. With neither, it is on the lesson.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Task    int    `json:"task,omitempty"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
	// By and Outdated are as in marks.Stamp.
	By       string `json:"by"`
	Outdated bool   `json:"outdated,omitempty"`
}

// Caveat is what a student should know of an outdated remark.
func (r remark) Caveat() string {
	if r.Outdated {
		return "This was written before your code, or its result, changed."
	}
	return ""
}

// text is the remark as a student reads it, without the reviewer's name.
func (r remark) text() string {
	return r.Heading + ":\n" + indent(strings.TrimSpace(r.Text+"\n"+r.Caveat()), "  ") + "\n"
}

func remarksOn(lesson marks.Lesson) (remarks []remark) {
	if lesson.Review == nil {
		return nil
	}
	add := func(r remark, text string, stamp marks.Stamp) {
		r.Text, r.By, r.Outdated = marks.Text(text), marks.Line(stamp.By), stamp.Outdated
		remarks = append(remarks, r)
	}
	for _, mark := range lesson.Review.Tasks {
		heading := fmt.Sprintf("Task %d was given %s of %s", mark.Task, marks.Number(mark.Points), marks.Number(mark.MaxPoints))
		add(remark{Task: mark.Task, Heading: heading}, mark.Reason, mark.Stamp)
	}
	for _, item := range lesson.Review.Rubric {
		add(remark{Heading: rubricHeading(item.Points)}, item.Text, item.Stamp)
	}
	for _, comment := range lesson.Review.Comments {
		r := remark{File: comment.File, Line: comment.Line, Heading: "Comment"}
		if comment.File != "" {
			r.Heading = fmt.Sprintf("Comment on %s:%d", marks.Line(comment.File), comment.Line)
		} else if comment.Task > 0 {
			r.Task, r.Heading = comment.Task, fmt.Sprintf("Comment on task %d", comment.Task)
		}
		add(r, comment.Text, comment.Stamp)
	}
	return remarks
}

func rubricHeading(points float64) string {
	switch {
	case points > 0:
		return fmt.Sprintf("Bonus of %s", marks.Number(points))
	case points < 0:
		return fmt.Sprintf("Deduction of %s", marks.Number(-points))
	}
	return "From the rubric"
}
