package checker

import (
	"context"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/cause"
)

// Search says how far FindCauses looks.
type Search int

const (
	// SearchHabits looks for what beginners do, such as a dropped result.
	SearchHabits Search = iota
	// SearchEdits also tries every small edit, where a task has no named mistake. It takes longer.
	SearchEdits
)

// FindCauses adds to the results that Check gave for this work and seed the
// lines that make their tasks fail. It is apart from Check so that it can
// neither change a verdict nor hold one up.
func (c *Checker) FindCauses(ctx context.Context, work Work, results []LessonResult, seed uint64, search Search) {
	cleaned := cleaner{course: c.course, work: work}
	var failed []*cause.Failed
	for i, r := range results {
		// An edit here could merely make up for the fault of an unfinished lesson.
		if l := c.course.ByID(r.ID); l != nil && r.Status == LessonFail && r.Unfinished == nil && cleaned.lesson(l).err == nil {
			unit := build.Unit{Lesson: l, Files: cleaned.lesson(l).files, Earlier: cleaned.touched}
			failed = append(failed, &cause.Failed{Unit: unit, Result: &results[i], Guess: search == SearchEdits})
		}
	}
	cause.Find(ctx, c.runner.Apart(), failed, seed)
}
