// Package builtin gives the course that is compiled into the program.
package builtin

import (
	"sync"

	"hanpan/internal/course"
	"hanpan/lessons"
	"hanpan/solutions"
)

var compiledIn = sync.OnceValue(func() *course.Course { return course.New(lessons.Files, solutions.Files) })

// Course returns the built-in course. The command line hands it down; an
// exported function calls this when it is given none.
func Course() *course.Course { return compiledIn() }

// Or returns c, or the built-in course if c is nil.
func Or(c *course.Course) *course.Course {
	if c == nil {
		return Course()
	}
	return c
}
