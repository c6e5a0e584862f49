package workspace

import (
	"fmt"
	"slices"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// Standing is where a student stands in one lesson.
type Standing struct {
	Lesson *course.Lesson
	Status checker.LessonStatus
	Points int
	// Stale means that the code has changed since it was last checked.
	Stale   bool
	Skipped bool
}

func codeDigest(files []source.File) string {
	var all []byte
	for _, f := range files {
		if course.IsCode(f.Name) || !source.IsLitter(f.Name) && source.Original(f.Name) != f.Name {
			all = fmt.Appendf(all, "%s %d\n%s", f.Name, len(f.Data), f.Data)
		}
	}
	return digest(all)
}

// Standing returns how a lesson stands. A pass counts only for the code that earned it.
func (w *Workspace) Standing(p Progress, id string) Standing {
	l, record := course.ByID(id), p.Lessons[id]
	s := Standing{Lesson: l, Status: checker.LessonFail, Skipped: record.Skipped}
	files, _ := w.Files(id) // check says what is wrong with a folder that cannot be read
	if s.Stale = !w.stillHolds(record, files) || len(record.Passed) != len(l.Tasks); !s.Stale {
		s.Points = len(slices.DeleteFunc(slices.Clone(record.Passed), func(passed bool) bool { return !passed }))
	}
	if s.Points == len(l.Tasks) {
		s.Status = checker.LessonPass
	} else if s.Points == 0 && untouched(l, files) {
		s.Status, s.Stale = checker.LessonTodo, false
	}
	return s
}

func untouched(l *course.Lesson, files []source.File) bool {
	// Most lessons are the starter byte for byte, and need no cleaning.
	if len(files) == 0 || source.Same(files, l.Starter()) {
		return true
	}
	clean, _, err := l.Clean(files)
	return err == nil && source.Same(clean, l.Starter())
}

// Standings returns how every lesson stands.
func (w *Workspace) Standings() []Standing {
	p := w.Progress()
	var all []Standing
	for _, id := range course.IDs() {
		all = append(all, w.Standing(p, id))
	}
	return all
}

// CountPassed returns how many of the lessons are passed.
func CountPassed(standings []Standing) (passed int) {
	for _, s := range standings {
		if s.Status == checker.LessonPass {
			passed++
		}
	}
	return passed
}

// Current returns the first lesson that is neither passed nor skipped, or
// else the first that is skipped. When all are passed, it returns the last and done.
func (w *Workspace) Current() (l *course.Lesson, done bool) {
	p, ids := w.Progress(), course.IDs()
	for _, skipped := range []bool{false, true} {
		for _, id := range ids {
			if p.Lessons[id].Skipped == skipped && !w.passed(p, id) {
				return course.ByID(id), false
			}
		}
	}
	return course.ByID(ids[len(ids)-1]), true
}

// Next returns the lesson to go on with after id: the next that is not passed,
// round to the start, and a skipped one only if there is no other. It is nil if none is left.
func (w *Workspace) Next(id string) *course.Lesson {
	p, ids := w.Progress(), course.IDs()
	at := slices.Index(ids, id)
	for _, skipped := range []bool{false, true} {
		for _, next := range slices.Concat(ids[at+1:], ids[:at]) {
			if p.Lessons[next].Skipped == skipped && !w.passed(p, next) {
				return course.ByID(next)
			}
		}
	}
	return nil
}

// Unchecked returns the lessons that were edited since they were last checked.
func (w *Workspace) Unchecked() (ids []string) {
	for _, s := range w.Standings() {
		if s.Stale {
			ids = append(ids, s.Lesson.ID)
		}
	}
	return ids
}

// UncheckedAfter returns the first of the unchecked lessons that comes after id, or nil.
func (w *Workspace) UncheckedAfter(id string) *course.Lesson {
	p, ids := w.Progress(), course.IDs()
	for _, later := range ids[slices.Index(ids, id)+1:] {
		if s := w.Standing(p, later); s.Stale {
			return s.Lesson
		}
	}
	return nil
}

// passed is quicker than Standing, as it does not read the lesson itself.
func (w *Workspace) passed(p Progress, id string) bool {
	record := p.Lessons[id]
	if len(record.Passed) == 0 || slices.Contains(record.Passed, false) {
		return false
	}
	files, _ := w.Files(id)
	return w.stillHolds(record, files)
}

// stillHolds reports whether a record is about the code as it is now. files are its lesson's.
func (w *Workspace) stillHolds(record Record, files []source.File) bool {
	for id, then := range record.Earlier {
		if now, _ := w.Files(id); codeDigest(now) != then {
			return false
		}
	}
	return record.Code == codeDigest(files)
}

// restsOn returns the digests of the earlier lessons that could change a result.
// There are none if it was built against the solutions.
func restsOn(work checker.Work, result checker.LessonResult) map[string]string {
	unbuilt := slices.ContainsFunc(result.Checks, func(c checker.CheckResult) bool { return c.Status == checker.Build })
	if len(result.OwnEarlier) == 0 && !unbuilt {
		return nil
	}
	digests := map[string]string{}
	for queue := []string{result.ID}; len(queue) > 0; queue = queue[1:] {
		for _, f := range work[queue[0]] {
			for _, id := range course.ImportedBy(f) {
				if _, seen := digests[id]; !seen && work[id] != nil {
					digests[id], queue = codeDigest(work[id]), append(queue, id)
				}
			}
		}
	}
	return digests
}

// PassedWork returns the work for a lesson's game: the lesson itself, and the
// earlier ones that it builds on, as far as they are passed. standIns are the others.
func (w *Workspace) PassedWork(id string) (work checker.Work, standIns []string, err error) {
	if work, err = w.Work(id); err != nil {
		return nil, nil, err
	}
	p := w.Progress()
	for _, earlier := range course.IDs() {
		if _, used := work[earlier]; used && earlier != id && !w.passed(p, earlier) {
			delete(work, earlier)
			standIns = append(standIns, earlier)
		}
	}
	return work, standIns, nil
}

// Remember records results, which were reached with work.
func (w *Workspace) Remember(work checker.Work, results []checker.LessonResult) error {
	return w.Change(func(p *Progress) {
		for _, result := range results {
			record := p.Lessons[result.ID]
			record.Code, record.Earlier, record.Passed = codeDigest(work[result.ID]), restsOn(work, result), nil
			for _, task := range result.Tasks {
				record.Passed = append(record.Passed, task.Passed)
			}
			record.Skipped = record.Skipped && result.Status != checker.LessonPass
			p.Lessons[result.ID] = record
		}
	})
}
