package export

import (
	"cmp"
	"context"
	"errors"
	"maps"

	"github.com/pelletier/go-toml/v2"

	"hanpan/checker"
	"hanpan/checker/grade"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
)

// An assignment is a course file, both understood and as it was written.
type assignment struct {
	course   *course.Course
	settings *coursefile.Settings
	written  table
}

// A table holds TOML as it was written, so that a setting passes through unread.
type table = map[string]any

func loadAssignment(o Options) (a assignment, err error) {
	if o.Course != "" && len(o.Lessons) > 0 {
		return a, errors.New("the course file sets the lessons; leave out --lessons")
	}
	a.course = builtin.Or(o.Curriculum)
	var text []byte
	if o.Course == "" {
		text, err = grade.NewCourseFileFor(a.course, o.Lessons)
	} else {
		text, err = coursefile.Read(o.Course)
	}
	if err != nil {
		return a, err
	}
	if a.settings, err = coursefile.Parse(a.course, cmp.Or(o.Course, "course.toml"), text); err != nil {
		return a, err
	}
	if err := toml.Unmarshal(coursefile.Text(text), &a.written); err != nil {
		return a, err
	}
	if a.written == nil {
		a.written = table{}
	}
	a.written["version"], a.written["lessons"] = coursefile.Version, a.settings.LessonIDs()
	return a, nil
}

// checkCases refuses a bad private case now, and not at a student's first submission.
func (a assignment) checkCases(ctx context.Context) error {
	if len(a.settings.Cases) == 0 {
		return nil
	}
	c, err := checker.New(ctx, checker.Options{Course: a.course, Private: a.settings.Cases})
	if err == nil {
		c.Close()
	}
	return err
}

// classSettings concern single students, whom only the platform knows.
var classSettings = []string{"deadline", "extensions", "marks"}

func (a assignment) hasClassSettings() bool {
	for _, key := range classSettings {
		value, set := a.written[key]
		if t, isTable := value.(table); set && (!isTable || len(t) > 0) {
			return true
		}
	}
	return false
}

// private returns the course file for a machine that students cannot read.
func (a assignment) private() ([]byte, error) {
	settings := maps.Clone(a.written)
	for _, key := range classSettings {
		delete(settings, key)
	}
	return toml.Marshal(settings)
}

// public returns the course file for a student's own repository. It names what
// it keeps, so that a new private setting cannot slip through.
func (a assignment) public() ([]byte, error) {
	settings := table{"feedback": "full"}
	for _, key := range []string{"version", "lessons", "strict", "weights", "limits"} {
		if value, set := a.written[key]; set {
			settings[key] = value
		}
	}
	return toml.Marshal(settings)
}

// hurried returns the course file with little time for each check.
func (a assignment) hurried() ([]byte, error) {
	limits := table{}
	if set, ok := a.written["limits"].(table); ok {
		maps.Copy(limits, set)
	}
	limits["cpu_seconds"] = hurriedCPU.Seconds()
	a.written = maps.Clone(a.written)
	a.written["limits"] = limits
	return a.private()
}
