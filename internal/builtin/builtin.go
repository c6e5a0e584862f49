// Package builtin gives the course that is compiled into the program.
package builtin

import (
	"hanpan/internal/course"
	"hanpan/lessons"
	"hanpan/solutions"
)

// Course returns the built-in course. The command line makes one and hands it
// down; an exported function calls this when it is given none.
func Course() *course.Course { return course.New(lessons.Files, solutions.Files) }

// Or returns c, or the built-in course if c is nil.
func Or(c *course.Course) *course.Course {
	if c == nil {
		return Course()
	}
	return c
}
