package review

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"hanpan/checker/grade/internal/marks"
)

// Request is a change as a reviewer asks for it. A new comment has no Comment yet.
type Request struct {
	Subject
	Value
	Students []string `json:"students"`
	// Replaces names what the reviewer had before them. Anything else that has come in since is a conflict.
	Replaces []string `json:"replaces"`
}

// Change checks a request against the class, and returns what is to be saved.
func (c *Class) Change(r Request, by string, at time.Time) (*Change, error) {
	lesson := c.lessonIndex(r.Lesson)
	switch {
	case lesson < 0:
		return nil, fmt.Errorf("%q is not among the lessons", r.Lesson)
	case r.Removed:
		r.Value = Value{Removed: true}
	case r.Task > len(c.Lessons[lesson].Tasks):
		return nil, fmt.Errorf("%s has no task %d", r.Lesson, r.Task)
	case r.Kind == KindRubric && c.item(r.Subject) == nil:
		return nil, fmt.Errorf("the rubric has no item %q for %s", r.Item, r.Lesson)
	case r.File != "" && (r.Kind != KindComment || len(r.Students) != 1):
		return nil, errors.New("only a comment for one student can be on a line")
	}
	change := &Change{
		At: at.Truncate(time.Second), By: by, Subject: r.Subject, Value: r.Value, Students: map[string]Seen{},
		ID: strings.ToLower(rand.Text()[:12]), Replaces: slices.Compact(slices.Sorted(slices.Values(r.Replaces))),
	}
	change.Text = strings.TrimRight(strings.TrimLeft(marks.Text(r.Text), "\n"), " \t\n")
	if r.Kind == KindComment {
		change.Comment = cmp.Or(r.Comment, change.ID)
	}
	if r.Kind == KindMark && !r.Removed {
		// A third of a point is typed as 0.33, and three of them must come to 1.
		if change.OutOf = c.taskWorth(lesson); r.Points > 0 && math.Abs(r.Points-change.OutOf) <= 0.005+1e-9 {
			change.Points = change.OutOf
		}
	}
	for _, id := range r.Students {
		s := c.student(id)
		if s == nil {
			return nil, fmt.Errorf("nobody with graded work has the id %q", id)
		}
		for _, member := range c.members[s.Submission] {
			change.Students[c.Students[member].ID] = ""
		}
	}
	if err := change.check(); err != nil {
		return nil, err
	}
	for id := range change.Students {
		change.Students[id] = c.seen(c.student(id), r.Subject)
	}
	if r.File != "" {
		lines := c.lines(c.student(r.Students[0]), r.Lesson, r.File)
		if r.Line > len(lines) {
			return nil, fmt.Errorf("there is no line %d in %s", r.Line, r.File)
		}
		change.Code = lines[r.Line-1]
	}
	return change, nil
}
