package workspace

import (
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/program"
	"hanpan/internal/result"
)

// Checker runs the hidden tests of some lessons.
type Checker func(work course.Work, ids []string) ([]result.LessonResult, error)

// Remember records results, which were reached with work.
func (w *Workspace) Remember(work course.Work, results []result.LessonResult) error {
	w.NoteFaults(results)
	return w.Change(func(p *Progress) {
		for _, r := range results {
			record := p.Lessons[r.ID]
			record.Code, record.Earlier, record.Tests, record.Passed = codeDigest(work[r.ID]), w.restsOn(work, r), w.tests(r.ID), nil
			for _, task := range r.Tasks {
				record.Passed = append(record.Passed, task.Passed)
			}
			record.Skipped = record.Skipped && r.Status != result.LessonPass
			p.Lessons[r.ID] = record
		}
	})
}

func (w *Workspace) tests(id string) string { return program.ID() + w.Course.ByID(id).Digest }

// restsOn returns the digests of the earlier lessons that could change a result. There
// are none if it was built against the solutions, or passed on lessons that are as good.
func (w *Workspace) restsOn(work course.Work, r result.LessonResult) map[string]string {
	unbuilt := slices.ContainsFunc(r.Checks, func(c result.CheckResult) bool { return c.Status == result.Build })
	asGood := r.Status == result.LessonPass && len(r.Unfinished) == 0 && !slices.ContainsFunc(r.OwnEarlier, w.hasSolution)
	if len(r.OwnEarlier) == 0 && !unbuilt || asGood {
		return nil
	}
	digests := map[string]string{}
	for _, id := range w.under(work, r.ID, r.OwnEarlier...) {
		if work[id] != nil {
			digests[id] = codeDigest(work[id])
		}
	}
	return digests
}

// Rebuild finds the progress again, by checking every lesson that has unchecked edits.
func (w *Workspace) Rebuild(check Checker) error {
	work, results, err := w.readAndCheck(w.Unchecked(), check)
	if err != nil {
		return err
	}
	return w.Remember(work, results)
}

// Outdated returns the passed lessons whose tests may have changed since.
func (w *Workspace) Outdated() (ids []string) {
	p := w.Progress()
	for _, id := range w.Course.IDs() {
		if record, known := p.Lessons[id]; known && record.Tests != program.ID() && record.Tests != w.tests(id) && w.passed(p, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Recheck checks the outdated lessons, and returns those that have lost their pass.
func (w *Workspace) Recheck(check Checker) (lapsed []string, err error) {
	work, results, err := w.readAndCheck(w.Outdated(), check)
	if err != nil {
		return nil, err
	}
	for i, r := range results {
		switch {
		case r.Status == result.LessonPass:
		case len(r.Unfinished) == 0:
			lapsed = append(lapsed, r.ID)
		default:
			// The fault may be an earlier lesson's, so the pass stands.
			results[i] = result.LessonResult{ID: r.ID, Status: result.LessonPass, Tasks: slices.Repeat([]result.TaskResult{{Passed: true}}, len(r.Tasks))}
		}
	}
	return lapsed, w.Remember(work, results)
}

func (w *Workspace) readAndCheck(ids []string, check Checker) (course.Work, []result.LessonResult, error) {
	work, err := w.Work(ids...)
	if err != nil || len(ids) == 0 {
		return work, nil, err
	}
	results, err := w.Check(work, ids, check)
	return work, results, err
}
