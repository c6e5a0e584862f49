package workspace

import (
	"maps"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/result"
)

// An update keeps the student's place and passes, though it adds lessons and renews given code.

// newBehind returns the lettered lessons that an update adds before the furthest one that the student has come to.
func (w *Workspace) newBehind(u Update) (behind []string) {
	for _, id := range w.Absent() {
		if u.NoRecord || slices.Contains(u.Added, w.Course.ByID(id).Dir()+"/"+course.TextFile) {
			behind = append(behind, id)
		}
	}
	if behind == nil {
		return nil
	}
	place, _ := w.Current()
	worked := w.workedOn()
	for _, l := range w.Course.Lessons() {
		// An instructor's lesson may come at any time, and says nothing of the place.
		if worked[l.ID] && !l.IsAdded() && l.Follows(place.ID) {
			place = l
		}
	}
	return slices.DeleteFunc(behind, func(id string) bool { return !place.Follows(id) })
}

// workedOn returns the lessons that the student has edited, also if they have been reset since.
func (w *Workspace) workedOn() map[string]bool {
	worked := map[string]bool{}
	for _, s := range w.Standings() {
		worked[s.Lesson.ID] = s.Status != result.LessonTodo
	}
	copies, _ := w.Copies() // undo says why they cannot be read
	for _, c := range copies {
		for _, id := range c.IDs() {
			worked[id] = true
		}
	}
	return worked
}

// passesChangedBy returns the passed lessons whose verdicts rest on code that an update writes or removes.
func (w *Workspace) passesChangedBy(u Update) (ids []string) {
	changed := map[string]bool{}
	for _, name := range slices.Concat(u.Removed, u.Refreshed, u.Added) {
		if l := w.lessonOf(name); l != nil && course.IsCode(name) && !l.IsAdded() {
			changed[l.ID] = true
		}
	}
	p := w.Progress()
	for id, record := range p.Lessons {
		rests := changed[id] || slices.ContainsFunc(slices.Collect(maps.Keys(record.Earlier)), func(id string) bool { return changed[id] })
		if rests && w.passed(p, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// carryOver lets passes stand for the updated code, as passes of other tests: the next command checks them again.
func (w *Workspace) carryOver(p *Progress, ids []string) {
	digestOf := func(id string) string {
		files, _ := w.Files(id) // they have just been written
		return codeDigest(files)
	}
	for _, id := range ids {
		record := p.Lessons[id]
		record.Code, record.Tests = digestOf(id), ""
		for earlier := range record.Earlier {
			record.Earlier[earlier] = digestOf(earlier)
		}
		p.Lessons[id] = record
	}
}
