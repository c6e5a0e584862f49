package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"

	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/lang"

	"github.com/pelletier/go-toml/v2"

	"hanpan/checker"
	"hanpan/checker/grade"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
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
		text, err = grade.NewCourseFileFor(a.course, "", o.Lessons)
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
	a.course, a.written["version"] = a.settings.Course, coursefile.Version
	if a.course.Language != lang.English {
		a.written["language"] = a.course.Language
	}
	for _, dir := range a.settings.Dirs {
		if dir.Paper != nil {
			return a, fmt.Errorf("%s is an exam paper, which is marked by the class's deal and not one submission at a time. "+
				"Collect the work on the platform, and grade its download: hanpan grade DOWNLOAD --lessons %[1]s --roster FILE --out marks", dir.Path)
		}
	}
	if len(a.course.Added()) > len(a.settings.Dirs) {
		return a, errors.New("a pack has only a lesson's examples; name the lesson's folder instead")
	}
	return a, nil
}

// withFolders returns the assignment with each lesson folder at the path that pathOf gives.
func (a assignment) withFolders(pathOf func(*lessondir.Dir) string) assignment {
	a.written = maps.Clone(a.written)
	a.written["lessons"] = a.settings.Entries(pathOf)
	return a
}

// folderFiles returns the lesson folders for an autograder, and their solutions for it to try itself on.
func (a assignment) folderFiles() (files []platform.File) {
	for _, dir := range a.settings.Dirs {
		for _, f := range dir.Files {
			files = append(files, platform.File{Name: path.Join(course.DirOf(dir.ID), f.Name), Mode: 0o600, Data: f.Data})
		}
		for _, f := range a.course.ByID(dir.ID).Solution() {
			files = append(files, platform.File{Name: path.Join("solved", course.DirOf(dir.ID), f.Name), Mode: 0o600, Data: f.Data})
		}
	}
	return files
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
	for _, key := range []string{"version", "lessons", "language", "strict", "weights", "limits"} {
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
	a = a.withFolders(func(dir *lessondir.Dir) string {
		whole, _ := filepath.Abs(dir.Path) // it fails only without a working folder, and the lesson has been read from that
		return whole
	})
	a.written["limits"] = limits
	return a.private()
}
