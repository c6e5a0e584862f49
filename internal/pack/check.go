package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/policy"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// Check returns why lessons from a pack cannot join a course, or nil.
func Check(c *course.Course, lessons []course.Added) error {
	for _, a := range lessons {
		if a.Files == nil && !c.Has(a.ID) {
			return lang.Error("it has the solution of {id}, a lesson that this hanpan does not have. Install the hanpan that your instructor hands out", a.ID)
		}
		if err := c.CheckID(a.ID); a.Files != nil && err != nil {
			return lang.Error("{err:w}. That is for your instructor to mend", err)
		}
		c = c.With(a)
	}
	for _, a := range lessons {
		l := c.ByID(a.ID)
		err := checkCode(l, course.ForWorkspace(a.Solution))
		if a.Files != nil {
			err = cmp.Or(CheckLesson(l), checkExpected(l))
		}
		if err != nil {
			return lang.Error("{id} cannot be used, so tell your instructor: {err:w}", a.ID, err)
		}
	}
	return nil
}

// CheckLesson returns what keeps an added lesson from working, as far as that shows without running it.
func CheckLesson(l *course.Lesson) error {
	if l.Version > 1 {
		return lang.Error("{settingsFile} has version {version}, and this hanpan reads version 1; install a newer hanpan", course.SettingsFile, l.Version)
	}
	var marked []int
	for _, d := range syntax.Decls(syntax.Parse(l.Starter()...)...) {
		marked = append(marked, d.Tasks()...)
	}
	for i, task := range l.Tasks {
		if task.Number != i+1 || !slices.Contains(marked, task.Number) {
			return fmt.Errorf("%s has a heading for task %d where the solution's marks lead to expect %s. Number the headings from 1, and give each task its // TODO(task N)",
				course.TextFile, task.Number, expectedTask(i+1, marked))
		}
	}
	callsFile := source.File{Name: course.CallsFile, Data: l.CheckFile(course.CallsFile)}
	if err := cmp.Or(l.Err, calls.Check(callsFile.Data, len(l.Tasks))); err != nil {
		return err
	}
	if refusal := policy.CheckTests(l, append(l.VisibleTests(), callsFile)); refusal != nil {
		return refusal
	}
	return cmp.Or(checkCode(l, l.Solution()), checkCode(l, l.Starter()))
}

func expectedTask(task int, marked []int) string {
	if slices.Contains(marked, task) {
		return fmt.Sprint("task ", task)
	}
	return "none"
}

// checkCode holds code to what a student's may use, as on some systems nothing else confines it.
func checkCode(l *course.Lesson, files []source.File) error {
	parsed := syntax.Parse(files...)
	for _, f := range parsed {
		if f.Err != nil {
			return f.Err
		}
	}
	if refusal := policy.Check(l, parsed); refusal != nil {
		return refusal
	}
	return nil
}

func checkExpected(l *course.Lesson) error {
	var expected struct{ Calls map[string][]json.RawMessage }
	_ = json.Unmarshal(l.CheckFile(course.ExpectedFile), &expected) // what cannot be read has no results
	functions := calls.Functions(l.CheckFile(course.CallsFile))
	if len(functions) == 0 || slices.ContainsFunc(functions, func(f calls.Function) bool { return len(expected.Calls[f.Name]) == 0 }) {
		return lang.Error("{expectedFile} lacks the results of its examples", course.ExpectedFile)
	}
	return nil
}
