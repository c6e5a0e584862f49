package grade

import (
	"math/rand/v2"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
)

// NewCourseFile returns a commented course file with a fresh private seed. The
// lessons are ids, names, numbers or ranges such as 1-7; none means all.
func NewCourseFile(lessons []string) ([]byte, error) {
	return NewCourseFileFor(nil, "", lessons)
}

// NewCourseFileFor is [NewCourseFile] for a course, where nil means the
// built-in one, and for a file in dir. The lessons may also be the paths of folders.
func NewCourseFileFor(c *course.Course, dir string, lessons []string) ([]byte, error) {
	settings, err := coursefile.ForLessons(builtin.Or(c), "", lessons)
	if err != nil {
		return nil, err
	}
	// Below 2^53, a seed survives any reader of JSON.
	return coursefile.Template(settings, dir, rand.Uint64N(1<<53)), nil
}
