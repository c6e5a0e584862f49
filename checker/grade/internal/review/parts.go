package review

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

// Part is where one subject stands for one submission.
type Part struct {
	Subject
	// Sides has one entry unless there is a conflict, in which none counts.
	Sides []Side `json:"sides"`
	// Replaces is what the next change must name.
	Replaces []string `json:"replaces"`
}

// Side is a change that nothing has replaced, in the terms of today's code and weights.
type Side struct {
	Value
	marks.Stamp
	// ID is the change's, and so is the same for all the students who share it.
	ID string `json:"id"`
	// From is the reviewer's file, which tells two of one name apart.
	From string `json:"from"`
}

// Parts returns a student's review, as of the last [Class.Apply].
func (c *Class) Parts(s marks.Student) []Part {
	if len(s.Lessons) == 0 {
		return nil
	}
	return c.parts[s.Submission]
}

// resolve sorts the changes into parts. It returns the students and the lessons that it has no place for.
func (c *Class) resolve(changes []*Change) (students, lessons []string) {
	bySubmission := map[string]map[Subject][]*Change{}
	strayStudents, strayLessons := map[string]bool{}, map[string]bool{}
	for _, change := range changes {
		if c.lessonIndex(change.Lesson) < 0 {
			strayLessons[change.Lesson] = true
			continue
		}
		for id := range change.Students {
			s := c.student(id)
			if s == nil {
				strayStudents[id] = true
				continue
			}
			if bySubmission[s.Submission] == nil {
				bySubmission[s.Submission] = map[Subject][]*Change{}
			}
			if history := bySubmission[s.Submission][change.Subject]; !slices.Contains(history, change) {
				bySubmission[s.Submission][change.Subject] = append(history, change)
			}
		}
	}
	c.parts = map[string][]Part{}
	for submission, subjects := range bySubmission {
		var parts []Part
		for subject, history := range subjects {
			if part := c.part(submission, subject, history); len(part.Sides) > 0 {
				parts = append(parts, part)
			}
		}
		slices.SortFunc(parts, func(a, b Part) int {
			x, y := a.Sides[0], b.Sides[0]
			return cmp.Or(cmp.Compare(a.Lesson, b.Lesson), cmp.Compare(a.Kind, b.Kind), cmp.Compare(x.File, y.File), x.Line-y.Line,
				a.Task-b.Task, cmp.Compare(a.Item, b.Item), x.At.Compare(y.At), cmp.Compare(a.Comment, b.Comment))
		})
		c.parts[submission] = parts
	}
	return slices.Sorted(maps.Keys(strayStudents)), slices.Sorted(maps.Keys(strayLessons))
}

func (c *Class) part(submission string, subject Subject, history []*Change) Part {
	replaced := map[string]bool{}
	for _, change := range history {
		for _, id := range change.Replaces {
			replaced[id] = true
		}
	}
	history = slices.DeleteFunc(history, func(change *Change) bool { return replaced[change.ID] })
	slices.SortFunc(history, func(a, b *Change) int {
		return cmp.Or(cmp.Compare(a.By, b.By), cmp.Compare(a.ID, b.ID), strings.Compare(a.Text, b.Text), cmp.Compare(a.Points, b.Points))
	})
	part := Part{Subject: subject}
	var distinct []*Change
	for _, change := range history {
		part.Replaces = append(part.Replaces, change.ID)
		side := c.side(submission, change)
		if i := slices.IndexFunc(distinct, change.agrees); i < 0 {
			distinct, part.Sides = append(distinct, change), append(part.Sides, side)
		} else if part.Sides[i].Outdated {
			part.Sides[i] = side
		}
	}
	return part
}

func (c *Class) side(submission string, change *Change) Side {
	s := &c.Students[c.members[submission][0]]
	side := Side{Value: change.Value, Stamp: marks.Stamp{By: marks.Line(change.By), At: change.At}, ID: change.ID, From: change.from}
	if change.Removed {
		return side
	}
	side.Text = marks.Text(change.Text)
	if worth := c.taskWorth(c.lessonIndex(change.Lesson)); worth != change.OutOf {
		side.Points = change.share() * worth
	}
	now := c.seen(s, change.Subject)
	side.Outdated = now != "" && !slices.ContainsFunc(c.members[submission], func(member int) bool {
		then, listed := change.Students[c.Students[member].ID]
		return listed && (then == now || then == "")
	})
	if side.Outdated && side.File != "" {
		if side.Line = nearest(c.lines(s, change.Lesson, change.File), change.Code, change.Line); side.Line == 0 {
			side.File = ""
			if change.Code != "" { // without its line, "use >= here" says nothing
				side.Text = "> " + marks.Line(change.Code) + "\n" + side.Text
			}
		}
	}
	return side
}

// nearest returns the number of the line with that text that is closest to where it was, or 0.
func nearest(lines []string, text string, was int) (found int) {
	distance := func(line int) int { return max(line-was, was-line) }
	for i, line := range lines {
		if line == text && (found == 0 || distance(i+1) < distance(found)) {
			found = i + 1
		}
	}
	return found
}
