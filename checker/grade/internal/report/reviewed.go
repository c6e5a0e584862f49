package report

import (
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/lang"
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
		return lang.Text("This was written before your code, or its result, changed.")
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
		heading := lang.Text("Task {task} was given {points} of {most}", mark.Task, marks.Number(mark.Points), marks.Number(mark.MaxPoints))
		add(remark{Task: mark.Task, Heading: heading}, mark.Reason, mark.Stamp)
	}
	for _, item := range lesson.Review.Rubric {
		add(remark{Heading: rubricHeading(item.Points)}, item.Text, item.Stamp)
	}
	for _, comment := range lesson.Review.Comments {
		r := remark{File: comment.File, Line: comment.Line, Heading: lang.Text("Comment{#review}")}
		if comment.File != "" {
			r.Heading = lang.Text("Comment on {file}:{line}", marks.Line(comment.File), comment.Line)
		} else if comment.Task > 0 {
			r.Task, r.Heading = comment.Task, lang.Text("Comment on task {task}", comment.Task)
		}
		add(r, comment.Text, comment.Stamp)
	}
	return remarks
}

func rubricHeading(points float64) string {
	switch {
	case points > 0:
		return lang.Text("Bonus of {points}", marks.Number(points))
	case points < 0:
		return lang.Text("Deduction of {points}", marks.Number(-points))
	}
	return lang.Text("From the rubric")
}
