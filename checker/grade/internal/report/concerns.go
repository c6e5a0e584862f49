package report

import (
	"cmp"
	"slices"

	"hanpan/checker/grade/internal/marks"
)

// Concern is something that a person should look at before the marks go out.
type Concern struct {
	// Student is an index into the results, or -1 for someone who is only in the gradebook, or for nobody.
	Student    int
	Who, Cause string
	// NoWork is set if the concern is that nothing was handed in.
	NoWork bool
	// Unbuilt is set if it is that their code does not compile.
	Unbuilt bool
}

// Concerns returns the students' notes that need a look, unless a mark by hand or an excuse has dealt with them.
func Concerns(results *marks.Results) (concerns []Concern) {
	for i, s := range results.Students {
		for _, note := range s.Notes {
			lesson := note.Lesson(s)
			dealtWith := s.ByHand != nil || lesson != nil && (lesson.ByHand != nil || note.Kind == marks.NoteNotBuilt && lesson.Review != nil && lesson.Review.Tasks != nil)
			if note.Kind == marks.NoteNoSubmission && slices.ContainsFunc(results.Excused, func(e marks.Excused) bool { return e.ID == s.ID }) {
				continue
			}
			if note.NeedsALook() && (note.IsPrivate() || !dealtWith) {
				concerns = append(concerns, Concern{i, label(s), marks.Line(note.Text), s.Status == marks.Missing, note.Kind == marks.NoteNotBuilt})
			}
		}
	}
	for _, problem := range results.ReviewProblems {
		concerns = append(concerns, Concern{Student: -1, Who: "The review", Cause: problem})
	}
	return inOrder(concerns)
}

// RemarksOn returns what [Write] would tell of the students and the gradebook, which may be nil, and writes nothing.
func RemarksOn(results *marks.Results, book *Gradebook) (remarks Remarks) {
	if book != nil {
		_, remarks, _ = book.fill(results) // Write tells of an error
	}
	remarks.Concerns = inOrder(append(Concerns(results), remarks.Concerns...))
	return remarks
}

// inOrder puts first those who handed something in, and keeps each student's together.
func inOrder(concerns []Concern) []Concern {
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(concerns, func(a, b Concern) int {
		return cmp.Or(rank[a.NoWork]-rank[b.NoWork], a.Student-b.Student)
	})
	return concerns
}
