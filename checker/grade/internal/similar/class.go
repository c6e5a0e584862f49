package similar

import (
	"fmt"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
)

// Class compares a graded class, and returns findings for each of its lessons.
// Owners are positions in results.Students. A group counts as its first member.
func Class(c *course.Course, results *marks.Results) ([]Findings, error) {
	lessons := make([]*Lesson, len(results.Lessons))
	for i, assigned := range results.Lessons {
		if l := c.ByID(assigned.ID); l != nil {
			lessons[i] = NewLesson(l.Starter(), l.Solution())
		} else {
			lessons[i] = NewLesson(nil, nil)
		}
	}
	seen := map[string]bool{}
	for owner, student := range results.Students {
		if student.Status != marks.Graded || seen[student.Submission] {
			continue
		}
		seen[student.Submission] = student.Submission != ""
		detail, err := results.Detail(student)
		if err != nil {
			return nil, fmt.Errorf("reading the work of %q: %w", student.ID, err)
		}
		for i, assigned := range results.Lessons {
			lessons[i].Add(owner, detail.Sources[assigned.ID])
		}
	}
	findings := make([]Findings, 0, len(lessons))
	for _, l := range lessons {
		findings = append(findings, l.Compare())
	}
	return findings, nil
}
