package report

import (
	"cmp"
	"slices"

	"hanpan/checker/grade/internal/marks"
)

// Concern is something that a person should look at before the marks go out.
type Concern struct {
	// Student is an index into the results, or -1 for someone who is only in the gradebook.
	Student    int
	Who, Cause string
	// NoWork is set if the concern is that nothing was handed in.
	NoWork bool
}

// Concerns returns the students' notes that need a look, unless a mark by hand has dealt with them.
func Concerns(results *marks.Results) (concerns []Concern) {
	for i, s := range results.Students {
		for _, note := range s.Notes {
			lesson := note.Lesson(s)
			dealtWith := s.ByHand != nil || lesson != nil && lesson.ByHand != nil
			if note.NeedsALook() && (note.IsPrivate() || !dealtWith) {
				concerns = append(concerns, Concern{i, label(s), marks.Line(note.Text), s.Status == marks.Missing})
			}
		}
	}
	return inOrder(concerns)
}

// inOrder puts first those who handed something in, and keeps each student's together.
func inOrder(concerns []Concern) []Concern {
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(concerns, func(a, b Concern) int {
		return cmp.Or(rank[a.NoWork]-rank[b.NoWork], a.Student-b.Student)
	})
	return concerns
}
