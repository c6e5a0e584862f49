package review

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

// Apply makes the marks follow from the reviewers' files, in place of any review that they held.
func (c *Class) Apply(f *Folder) {
	changes := f.changes()
	students, lessons := c.resolve(changes)
	c.ReviewProblems = slices.Clone(f.problems)
	if len(students) > 0 {
		c.ReviewProblems = append(c.ReviewProblems, fmt.Sprintf("the review of these students is kept but not used, as they have no graded work here: %s", some(students)))
	}
	if len(lessons) > 0 {
		c.ReviewProblems = append(c.ReviewProblems, fmt.Sprintf("the review of these lessons is kept but not used, as they are not assigned: %s", some(lessons)))
	}
	for i := range c.Students {
		c.applyTo(&c.Students[i])
	}
	c.noteLeftOut(changes)
}

func some(names []string) string {
	const shown = 10
	if len(names) > shown {
		return marks.Line(fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown))
	}
	return marks.Line(strings.Join(names, ", "))
}

func (c *Class) applyTo(s *marks.Student) {
	parts := c.Parts(*s)
	s.Notes = slices.DeleteFunc(slices.Clone(s.Notes), marks.Note.IsFromReview)
	if len(parts) == 0 && !slices.ContainsFunc(s.Lessons, func(l marks.Lesson) bool { return l.Review != nil }) {
		return
	}
	s.Lessons = slices.Clone(s.Lessons)
	for i := range s.Lessons {
		lesson, weight := &s.Lessons[i], c.Lessons[i].Weight
		lesson.Review = nil
		unreviewed := lesson.Earned(weight)
		for _, part := range parts {
			if part.Lesson == lesson.ID && part.Kind != KindDone {
				c.addPart(s, i, part)
			}
		}
		if lesson.ByHand == nil {
			lesson.Score = lesson.Earned(weight)
		}
		if (lesson.ByHand != nil || s.ByHand != nil) && lesson.Earned(weight) != unreviewed {
			note(s, marks.NoteReviewUnused, "%s: the review gives %g, but the course file's mark by hand counts instead", lesson.ID, lesson.Earned(weight))
		}
	}
	s.AddUp()
}

func note(s *marks.Student, kind marks.NoteKind, format string, args ...any) {
	if n := marks.Notef(kind, format, args...); !slices.Contains(s.Notes, n) {
		s.Notes = append(s.Notes, n)
	}
}

func (c *Class) addPart(s *marks.Student, index int, part Part) {
	if len(part.Sides) > 1 {
		note(s, marks.NoteReviewConflict, "%s: conflict over %s: %s. None of these counts until you settle it in hanpan review", part.Lesson, part.name(), part.positions())
		return
	}
	side, lesson := part.Sides[0], &s.Lessons[index]
	if side.Removed {
		return
	}
	item := c.item(part.Subject)
	if part.Kind == KindRubric && item == nil || part.Task > len(lesson.Tasks) {
		note(s, marks.NoteReviewUnused, "%s: %s does not count, as the assignment no longer has it. Put it back in the course file, or remove it in hanpan review", part.Lesson, part.name())
		return
	}
	// A mark by hand replaces the points, but not a comment.
	isStale := side.Outdated && (part.Kind == KindComment || lesson.ByHand == nil && s.ByHand == nil)
	if isStale && part.Kind == KindMark && lesson.Tasks[part.Task-1].Passed && side.Points < c.taskWorth(index) {
		note(s, marks.NoteReviewOutdated, "%s: task %d passes, but earns only %s of %s by a mark from before the code or its verdict changed. Delete or keep that in hanpan review",
			part.Lesson, part.Task, marks.Number(side.Points), marks.Number(c.taskWorth(index)))
	} else if isStale {
		note(s, marks.NoteReviewOutdated, "%s: the code or its verdict has changed since it was reviewed. The review still counts: keep or change it in hanpan review", part.Lesson)
	}
	if lesson.Review == nil {
		lesson.Review = &marks.Review{}
	}
	switch r := lesson.Review; part.Kind {
	case KindComment:
		r.Comments = append(r.Comments, marks.Comment{File: side.File, Line: side.Line, Task: part.Task, Text: side.Text, Stamp: side.Stamp})
	case KindRubric:
		r.Rubric = append(r.Rubric, marks.AppliedItem{ID: item.ID, Text: item.Text, Points: item.Points, Stamp: side.Stamp})
	case KindMark:
		r.Tasks = append(r.Tasks, marks.TaskMark{Task: part.Task, Points: side.Points, MaxPoints: c.taskWorth(index), Reason: side.Text, Stamp: side.Stamp})
	case KindDone:
	}
}

func (s Subject) name() string {
	switch s.Kind {
	case KindMark:
		return fmt.Sprintf("the mark of task %d", s.Task)
	case KindRubric:
		return fmt.Sprintf("the rubric item %q", s.Item)
	default:
		return "a comment"
	}
}

// positions says who holds what in a conflict.
func (p Part) positions() string {
	var positions []string
	for i, side := range p.Sides {
		who := side.By
		if slices.ContainsFunc(slices.Delete(slices.Clone(p.Sides), i, i+1), func(other Side) bool { return other.By == side.By && other.From != side.From }) {
			who = fmt.Sprintf("%s, in %s,", side.By, side.From)
		}
		switch {
		case side.Removed:
			positions = append(positions, who+" removed it")
		case p.Kind == KindMark:
			positions = append(positions, fmt.Sprintf("%s gave %s for %q", who, marks.Number(side.Points), excerpt(side.Text)))
		case p.Kind == KindComment:
			positions = append(positions, fmt.Sprintf("%s wrote %q", who, excerpt(side.Text)))
		default:
			positions = append(positions, who+" applied it")
		}
	}
	return strings.Join(positions, "; ")
}

func excerpt(text string) string {
	const shown = 60
	runes := []rune(marks.Line(text))
	if len(runes) > shown {
		return string(runes[:shown]) + "…"
	}
	return string(runes)
}
