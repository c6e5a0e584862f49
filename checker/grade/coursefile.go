package grade

import (
	"math/rand/v2"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
)

// NewCourseFile returns a commented course file with a fresh private seed. The
// lessons are ids, names, numbers or ranges such as 1-7; none means all. The file
// names each lesson, and among them the lettered ones that lie within a range.
func NewCourseFile(lessons []string) ([]byte, error) {
	return NewCourseFileFor(nil, "", lessons)
}

// NewCourseFileFor is [NewCourseFile] for a course, where nil means the
// built-in one, and for a file in dir. The lessons may also be the paths of folders.
func NewCourseFileFor(c *course.Course, dir string, lessons []string) ([]byte, error) {
	c = builtin.Or(c)
	if lessons = coursefile.WithLettered(c, lessons); len(lessons) == 0 {
		lessons = c.IDs()
	}
	settings, err := coursefile.ForLessons(c, "", lessons)
	if err != nil {
		return nil, err
	}
	// Below 2^53, a seed survives any reader of JSON.
	return coursefile.Template(settings, dir, rand.Uint64N(1<<53)), nil
}
