// Package review keeps what reviewers do to a graded class, and turns it into marks.
//
// Each reviewer's file is a list of changes that only grows. A change names those
// that it replaces, so files can be joined in any order and no clock decides anything.
package review

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"
	"unicode/utf8"
)

// Kind says what a change is about.
type Kind string

// The kinds, as the files name them.
const (
	KindComment Kind = "comment"
	KindRubric  Kind = "rubric"
	KindMark    Kind = "mark"
	KindDone    Kind = "done" // the lesson has been looked at
)

// MostText is the most characters in a comment or a reason.
const MostText = 10_000

// Subject is what changes compete for within one submission.
type Subject struct {
	Kind   Kind   `json:"kind"`
	Lesson string `json:"lesson"`
	// Task is from 1. A comment has one if it is about that task.
	Task int    `json:"task,omitempty"`
	Item string `json:"item,omitempty"`
	// Comment is the id of the change that first made the comment.
	Comment string `json:"comment,omitempty"`
}

// Value is what a change makes of its subject.
type Value struct {
	Removed bool    `json:"removed,omitempty"`
	Points  float64 `json:"points,omitempty"`
	// Text is a comment, or the reason for a mark.
	Text string `json:"text,omitempty"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// Change is one line of a reviewer's file.
type Change struct {
	At time.Time `json:"at"`
	By string    `json:"by"`
	Subject
	Value
	// OutOf is what the task was worth, so that a mark follows a new weight.
	OutOf float64 `json:"out_of,omitempty"`
	// Code is the line that was commented on, by which it is found if it moves.
	Code string `json:"code,omitempty"`
	// Students holds, by id, what the reviewer saw of each. They are listed even for
	// a group, as another seed or a late submission gives other groups.
	Students map[string]Seen `json:"students"`
	ID       string          `json:"id"`
	// Replaces holds the ids of earlier changes, which go on counting for any other students.
	Replaces []string `json:"replaces,omitempty"`

	// from is the file that it was read in.
	from string
}

// Seen is a digest of a lesson's code and, for a mark, the task's verdict after a space.
// It is empty if the code is not at hand.
type Seen string

// check refuses what no reviewer's page makes.
func (c *Change) check() error {
	written := strings.TrimSpace(c.Text) != ""
	switch {
	case c.ID == "" || c.By == "" || c.Lesson == "" || len(c.Students) == 0:
		return errors.New("a change needs a reviewer, a lesson and a student")
	case c.Kind != KindComment && c.Kind != KindRubric && c.Kind != KindMark && c.Kind != KindDone:
		return fmt.Errorf("there is no change of the kind %q", c.Kind)
	case (c.Kind == KindRubric) != (c.Item != ""), (c.Kind == KindComment) != (c.Comment != ""),
		c.Task < 0, c.Kind == KindMark && c.Task == 0, c.Task > 0 && c.Kind != KindMark && c.Kind != KindComment,
		c.Line < 0, (c.File == "") != (c.Line == 0):
		return errors.New("the change does not say what it is about")
	case utf8.RuneCountInString(c.Text) > MostText:
		return fmt.Errorf("the text is longer than %d characters; shorten it", MostText)
	case c.Removed:
	case c.Kind == KindComment && !written:
		return errors.New("the comment is empty; write something, or delete it")
	case c.Kind == KindMark && !written:
		return errors.New("a mark needs a reason, which the student will read")
	case c.Kind == KindMark && (c.Points < 0 || c.Points > c.OutOf):
		return fmt.Errorf("the mark must be from 0 to %.4g", c.OutOf)
	}
	return nil
}

// share returns the part of its task's worth that a mark gives.
func (c *Change) share() float64 {
	if c.OutOf <= 0 {
		return 0
	}
	return c.Points / c.OutOf
}

// agrees reports whether two changes to one subject come to the same.
func (c *Change) agrees(other *Change) bool {
	if c.Removed || other.Removed {
		return c.Removed == other.Removed
	}
	return c.Text == other.Text && math.Abs(c.share()-other.share()) < 1e-9
}
