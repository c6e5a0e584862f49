package grade

import (
	"math/rand/v2"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/sample"
)

// NewCourseFile returns a commented course file with a fresh private seed. The
// lessons are ids, names, numbers or ranges such as 1-7; none means all.
func NewCourseFile(lessons []string) ([]byte, error) {
	c, err := coursefile.ForLessons(lessons)
	if err != nil {
		return nil, err
	}
	// Below 2^53, a seed survives any reader of JSON.
	return coursefile.Template(c.Lessons, rand.Uint64N(1<<53)), nil
}

// WriteSample makes a folder with a small class to try grading on.
func WriteSample(dir string) error { return sample.Write(dir) }
