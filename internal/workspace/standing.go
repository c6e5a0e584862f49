package workspace

import (
	"fmt"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/result"
	"hanpan/internal/source"
)

// Standing is where a student stands in one lesson.
type Standing struct {
	Lesson *course.Lesson
	Status result.LessonStatus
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
	l, record := w.Course.ByID(id), p.Lessons[id]
	s := Standing{Lesson: l, Status: result.LessonFail, Skipped: record.Skipped}
	files, _ := w.Files(id) // check says what is wrong with a folder that cannot be read
	if s.Stale = !w.stillHolds(record, files) || len(record.Passed) != len(l.Tasks); !s.Stale {
		s.Points = len(slices.DeleteFunc(slices.Clone(record.Passed), func(passed bool) bool { return !passed }))
	}
	if s.Points == len(l.Tasks) {
		s.Status = result.LessonPass
	} else if s.Points == 0 && untouched(l, files) {
		s.Status, s.Stale = result.LessonTodo, false
	}
	return s
}

func untouched(l *course.Lesson, files []source.File) bool {
	// Most lessons are the starter byte for byte, and need no cleaning.
	if len(files) == 0 || source.Same(files, l.Starter()) {
		return true
	}
	clean, _, err := l.Clean(files)
	return err == nil && l.IsStarter(clean)
}

// Standings returns how every lesson stands.
func (w *Workspace) Standings() []Standing {
	p := w.Progress()
	var all []Standing
	for _, id := range w.Course.IDs() {
		all = append(all, w.Standing(p, id))
	}
	return all
}

// CountPassed returns how many of the lessons are passed.
func CountPassed(standings []Standing) (passed int) {
	for _, s := range standings {
		if s.Status == result.LessonPass {
			passed++
		}
	}
	return passed
}

// Absent returns the lettered lessons that have no folder, as in a workspace that was made before the course had them.
func (w *Workspace) Absent() []string {
	return slices.DeleteFunc(w.Course.IDs(), func(id string) bool { return !w.isAbsent(id) })
}

// IDs returns the lessons in order, without those that are Absent.
func (w *Workspace) IDs() []string { return slices.DeleteFunc(w.Course.IDs(), w.isAbsent) }

func (w *Workspace) isAbsent(id string) bool { return course.IsLettered(id) && !exists(w.Dir(id)) }

// Current returns the first lesson that is neither passed nor skipped, or
// else the first that is skipped. When all are passed, it returns the last and done.
func (w *Workspace) Current() (l *course.Lesson, done bool) {
	p, ids := w.Progress(), w.IDs()
	for _, skipped := range []bool{false, true} {
		for _, id := range ids {
			if p.Lessons[id].Skipped == skipped && !w.passed(p, id) {
				return w.Course.ByID(id), false
			}
		}
	}
	return w.Course.ByID(ids[len(ids)-1]), true
}

// Next returns the lesson to go on with after id: the next that is not passed,
// round to the start, and a skipped one only if there is no other. It is nil if none is left.
func (w *Workspace) Next(id string) *course.Lesson {
	p, ids := w.Progress(), w.Course.IDs()
	at := slices.Index(ids, id)
	for _, skipped := range []bool{false, true} {
		for _, next := range slices.Concat(ids[at+1:], ids[:at]) {
			if p.Lessons[next].Skipped == skipped && !w.passed(p, next) && !w.isAbsent(next) {
				return w.Course.ByID(next)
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
	p, ids := w.Progress(), w.Course.IDs()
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
