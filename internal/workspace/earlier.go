package workspace

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/source"
)

func (w *Workspace) hasSolution(id string) bool { return w.Course.ByID(id).HasSolution() }

// under returns, in order, the lessons that id imports at any remove, and those of also.
func (w *Workspace) under(work course.Work, id string, also ...string) []string {
	found := append([]string{id}, also...)
	for i := 0; i < len(found); i++ {
		for _, f := range work[found[i]] {
			for _, imported := range w.Course.ImportedBy(f) {
				if !slices.Contains(found, imported) {
					found = append(found, imported)
				}
			}
		}
	}
	return slices.DeleteFunc(w.Course.IDs(), func(other string) bool { return other == id || !slices.Contains(found, other) })
}

// Check calls check, and adds to each result the unfinished lessons that it
// rests on for want of their solutions. Those with unchecked edits are checked to find out.
func (w *Workspace) Check(work course.Work, ids []string, check Checker) ([]result.LessonResult, error) {
	results, err := check(work, ids)
	if err != nil {
		return nil, err
	}
	passes := map[string]bool{}
	for _, r := range results {
		passes[r.ID] = r.Status == result.LessonPass
	}
	needs := make([][]string, len(results))
	for i, r := range results {
		needs[i] = slices.DeleteFunc(w.under(work, r.ID, r.OwnEarlier...), w.hasSolution)
	}
	if err := w.findPasses(passes, work, slices.Concat(needs...), check); err != nil {
		return nil, err
	}
	for i := range results {
		w.noteUnfinished(&results[i], slices.DeleteFunc(needs[i], func(id string) bool { return passes[id] }))
	}
	return results, nil
}

// findPasses adds to passes the lessons that it lacks.
func (w *Workspace) findPasses(passes map[string]bool, work course.Work, ids []string, check Checker) error {
	progress := sync.OnceValue(w.Progress)
	var unchecked []string
	for _, id := range ids {
		if _, known := passes[id]; !known {
			s := w.Standing(progress(), id)
			if passes[id] = s.Status == result.LessonPass; s.Stale {
				unchecked = append(unchecked, id)
			}
		}
	}
	if len(unchecked) == 0 {
		return nil
	}
	results, err := check(work, unchecked)
	if err != nil {
		return err
	}
	for _, r := range results {
		passes[r.ID] = r.Status == result.LessonPass
	}
	_ = w.Remember(work, results) // it only saves the next check some time
	return nil
}

func (w *Workspace) noteUnfinished(r *result.LessonResult, unfinished []string) {
	if len(unfinished) == 0 {
		return
	}
	r.Unfinished = unfinished
	r.Notes = append(r.Notes, UnfinishedNote(r.ID, unfinished))
	for i := range r.Tasks {
		r.Tasks[i].Mistake = nil // the same results could have another cause
	}
}

// UnfinishedNote says what to do about the unfinished lessons that a lesson rests on.
func UnfinishedNote(id string, unfinished []string) string {
	return lang.Text("{id} rests on earlier work of yours that does not pass yet, so a failure here may not be its own: {unfinished}.\nFinish that first: hanpan check {unfinished2}", id, strings.Join(unfinished, ", "), unfinished[0])
}

// PassedWork returns the work for a lesson's game: the lesson itself, and the
// earlier ones that it builds on. notPassed are those that have not passed,
// which are left out of the work if their solution can stand in.
func (w *Workspace) PassedWork(id string) (work course.Work, notPassed []string, err error) {
	if work, err = w.Work(id); err != nil {
		return nil, nil, err
	}
	p := w.Progress()
	notPassed = slices.DeleteFunc(w.under(work, id), func(earlier string) bool { return w.passed(p, earlier) })
	maps.DeleteFunc(work, func(earlier string, _ []source.File) bool {
		return slices.Contains(notPassed, earlier) && w.hasSolution(earlier)
	})
	return work, notPassed, nil
}

// StandInNotes says what is used for the lessons under id that have not passed.
func (w *Workspace) StandInNotes(id string, notPassed []string) (notes []string) {
	unfinished := slices.DeleteFunc(slices.Clone(notPassed), w.hasSolution)
	if solved := slices.DeleteFunc(slices.Clone(notPassed), func(id string) bool { return !w.hasSolution(id) }); len(solved) > 0 {
		notes = append(notes, lang.Text("Solutions stand in for the lessons that you have not passed: {solved}", strings.Join(solved, ", ")))
	}
	if len(unfinished) > 0 {
		notes = append(notes, UnfinishedNote(id, unfinished))
	}
	return notes
}
