package term

import (
	"fmt"
	"path/filepath"
	"slices"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/review"
)

// applyReviews takes in reviewers' files that came after a folder's results were written. It changes no folder.
func (t *term) applyReviews() {
	for _, f := range t.folders {
		if exists(filepath.Join(f.path, review.Dir)) {
			before := slices.Clone(f.Students)
			withCode := *f.Results
			withCode.Detail = marks.Store{Out: f.path}.Detail
			review.NewClass(&withCode).Apply(review.Load(f.path, f.Results))
			f.Students, f.ReviewProblems = withCode.Students, withCode.ReviewProblems
			if !slices.EqualFunc(before, f.Students, func(a, b marks.Student) bool { return a.Points == nil || *a.Points == *b.Points }) {
				t.raise(fmt.Sprintf("%s: the reviewers' files count here, but its own sheets and feedback are older. To renew them: hanpan review %s --update", f.name, f.path))
			}
		}
		for _, problem := range f.ReviewProblems {
			t.raise(f.name + ": " + problem)
		}
	}
}

// findOpenReviews lists those whose marks may change once a review is settled.
func (t *term) findOpenReviews() {
	for _, f := range t.folders {
		for _, r := range f.records {
			if slices.ContainsFunc(r.Notes, func(n marks.Note) bool {
				return n.Kind == marks.NoteReviewConflict || n.Kind == marks.NoteReviewOutdated
			}) {
				t.raise(fmt.Sprintf("%s: reviewers disagree, or the code has changed since it was reviewed. To settle that: hanpan review %s", f.name, f.path), r.person)
			}
		}
	}
}
