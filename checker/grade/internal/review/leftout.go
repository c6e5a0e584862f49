package review

import (
	"slices"

	"hanpan/checker/grade/internal/marks"
)

// noteLeftOut tells of each student who fails as a group does, but lacks the mark that
// it was given, as happens to late work. Any decision on their task or lesson settles it.
func (c *Class) noteLeftOut(changes []*Change) {
	if !slices.ContainsFunc(changes, func(change *Change) bool { return change.Kind == KindMark && len(change.Students) > 1 }) {
		return // finding the groups reads everybody's checks
	}
	groups, _ := c.Groups() // writing the outputs tells of checks that cannot be read
	for _, group := range groups {
		subject := Subject{Kind: KindMark, Lesson: group.Lesson, Task: group.Task}
		points, holders := c.sharedMark(group, subject)
		if holders < 2 {
			continue
		}
		for _, id := range group.Students {
			s := c.student(id)
			decided := slices.ContainsFunc(c.Parts(*s), func(p Part) bool {
				return p.Subject == subject || p.Kind == KindDone && p.Lesson == group.Lesson && !p.Sides[0].Removed && !p.Sides[0].Outdated
			})
			if !decided && s.ByHand == nil && s.Lessons[c.lessonIndex(group.Lesson)].ByHand == nil {
				note(s, marks.NoteReviewLeftOut, "%s: task %d has no mark, though %d others who fail it in the same way were given %s. Mark it, or tick the lesson as reviewed, in hanpan review",
					group.Lesson, group.Task, holders, marks.Number(points))
			}
		}
	}
}

// sharedMark returns the mark above 0 that one change gave to the most submissions of a group.
func (c *Class) sharedMark(group Group, subject Subject) (points float64, holders int) {
	byChange, counted := map[string]int{}, map[string]bool{}
	for _, id := range group.Students {
		s := c.student(id)
		for _, part := range c.Parts(*s) {
			if side := part.Sides[0]; part.Subject == subject && len(part.Sides) == 1 && side.Points > 0 && !side.Removed && !counted[s.Submission] {
				counted[s.Submission] = true
				if byChange[side.ID]++; byChange[side.ID] > holders {
					points, holders = side.Points, byChange[side.ID]
				}
			}
		}
	}
	return points, holders
}
