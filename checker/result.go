package checker

import "hanpan/internal/result"

// The results of a check. Their fields are documented in hanpan/internal/result.
type (
	// LessonResult is the outcome of one lesson's hidden tests.
	LessonResult = result.LessonResult
	// TaskResult is the outcome of one task, which is worth one point.
	TaskResult = result.TaskResult
	// CheckResult is the outcome of one check.
	CheckResult = result.CheckResult
	// Mistake names a misunderstanding.
	Mistake = result.Mistake
	// Cause is a fault in a student's source.
	Cause = result.Cause
	// LessonStatus is the verdict on a lesson.
	LessonStatus = result.LessonStatus
	// CheckStatus is the verdict on one check.
	CheckStatus = result.CheckStatus
)

// A lesson is to do while it is untouched and no task passes.
const (
	LessonPass = result.LessonPass
	LessonFail = result.LessonFail
	LessonTodo = result.LessonTodo
)

// Every status but Pass costs the check's task its point.
const (
	Pass    = result.Pass
	Fail    = result.Fail
	Build   = result.Build
	Panic   = result.Panic
	Timeout = result.Timeout
	Memory  = result.Memory
	Exit    = result.Exit
)
