package demo

import (
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

// findAnswers sets what the demo may run, and says what it may not.
func (d *Demo) findAnswers() {
	l := d.Lesson
	if !l.HasSolution() {
		d.Notice = lang.Text("The solution of lesson {lesson} has not been released to you, so this demo leaves out its code and its mistakes.", l.Short())
		return
	}
	withheld := withheldUnder(l)
	if withheld != nil {
		if w, err := workspace.Find(l.Course, d.runner.Dir); err == nil {
			d.work, _ = w.Work(l.ID) // what cannot be read counts as not written
			delete(d.work, l.ID)
		}
	}
	unwritten := slices.DeleteFunc(slices.Clone(withheld), func(id string) bool {
		earlier := l.Course.ByID(id)
		files, _, err := earlier.Clean(d.work[id])
		return len(d.work[id]) > 0 && err == nil && !earlier.IsStarter(files)
	})
	switch d.CanRun = len(unwritten) == 0; {
	case !d.CanRun:
		d.Notice = lang.Text("The solution is shown but not run, as it builds on lessons that are neither released nor written yet: {lessons}.", strings.Join(unwritten, ", "))
	case withheld != nil:
		d.Notice = lang.Text("The solution runs on your own code of the lessons that have not been released: {lessons}.", strings.Join(withheld, ", "))
	}
}

// withheldUnder returns the lessons without a solution that a lesson imports at any remove.
func withheldUnder(l *course.Lesson) (withheld []string) {
	found := []string{l.ID}
	for i := 0; i < len(found); i++ {
		next := l.Course.ByID(found[i])
		files := next.Solution()
		if !next.HasSolution() {
			files, withheld = next.Starter(), append(withheld, next.ID)
		}
		for _, f := range files {
			for _, id := range l.Course.ImportedBy(f) {
				if !slices.Contains(found, id) {
					found = append(found, id)
				}
			}
		}
	}
	slices.Sort(withheld)
	return withheld
}
