// Package result holds the verdicts of a check, for those who keep or show them
// and have no need of the checker. Package checker exports these types.
package result

import "slices"

// LessonStatus is the verdict on a lesson.
type LessonStatus string

// A lesson is to do while it is untouched and no task passes.
const (
	LessonPass LessonStatus = "pass"
	LessonFail LessonStatus = "fail"
	LessonTodo LessonStatus = "todo"
)

// CheckStatus is the verdict on one check.
type CheckStatus string

// Every status but Pass costs the check's task its point.
const (
	Pass    CheckStatus = "pass"
	Fail    CheckStatus = "fail"    // a wrong result
	Build   CheckStatus = "build"   // the code does not compile, or lacks what the check calls
	Panic   CheckStatus = "panic"   // also a stack overflow or a deadlock
	Timeout CheckStatus = "timeout" // an endless loop, or endless output
	Memory  CheckStatus = "memory"
	Exit    CheckStatus = "exit"
)

// LessonResult is the outcome of one lesson's hidden tests.
type LessonResult struct {
	ID        string        `json:"id"`
	Status    LessonStatus  `json:"status"`
	Points    int           `json:"points"`
	MaxPoints int           `json:"max_points"`
	Tasks     []TaskResult  `json:"tasks"`
	Checks    []CheckResult `json:"checks"`
	// Partial is set if Go refuses the lesson, and its tasks were judged on the
	// declarations that do compile. The last of Checks then holds the error.
	Partial bool `json:"partial,omitempty"`
	// Notes say what was repaired or left out before building.
	Notes []string `json:"notes,omitempty"`
	// OwnEarlier lists the student's earlier lessons that were built in place of solutions.
	OwnEarlier []string `json:"own_earlier,omitempty"`
	// Unfinished lists those that do not pass yet, and for which there is no solution to use.
	Unfinished []string `json:"unfinished,omitempty"`
	// BuildMillis and TestMillis are wall-clock times. Lessons that were
	// checked together share one build.
	BuildMillis float64 `json:"build_ms,omitempty"`
	TestMillis  float64 `json:"test_ms,omitempty"`
}

// TaskResult is the outcome of one task, which is worth one point.
type TaskResult struct {
	Task   int    `json:"task"`
	Title  string `json:"title"`
	Passed bool   `json:"passed"`
	// Mistake is set when every result of the task equals that of a known wrong version.
	Mistake *Mistake `json:"mistake,omitempty"`
	// Found holds the Causes. It is a pointer so that results can be compared with ==.
	Found *[]Cause `json:"causes,omitempty"`
	// FollowsFrom is a failed task whose declarations this one uses, so that the fault may be there.
	FollowsFrom int `json:"follows_from,omitempty"`
	// Borrowed names, with commas between, other tasks' declarations for which the solution's stood in when this one was judged.
	Borrowed string `json:"borrowed,omitempty"`
}

// Causes returns the faults in the code that the task's failing call ran, or that keep it from compiling.
func (t TaskResult) Causes() []Cause {
	if t.Found == nil {
		return nil
	}
	return *t.Found
}

// AddCause adds to the causes, and leaves those of any copy of the result as they are.
func (t *TaskResult) AddCause(c Cause) {
	causes := append(slices.Clone(t.Causes()), c)
	t.Found = &causes
}

// Mistake names a misunderstanding.
type Mistake struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Cause is a fault in a student's source.
type Cause struct {
	// ID is the kind of fault, such as dropped-result.
	ID   string `json:"id"`
	Text string `json:"text"`
	// File is from the workspace's root.
	File string `json:"file"`
	Line int    `json:"line"`
}

// CheckResult is the outcome of one check.
type CheckResult struct {
	Task int `json:"task"`
	// ID is unique in the lesson, and stays the same when Name is reworded or translated.
	// Results that an older hanpan stored have none.
	ID     string      `json:"id,omitempty"`
	Name   string      `json:"name"`
	Status CheckStatus `json:"status"`
	// Message is plain text, ready to show. It reveals the failing input.
	Message string `json:"message"`
	// File, from the workspace's root, and Line locate a compile error, a panic or an endless loop.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Output is what the code printed during the failing call.
	Output string `json:"output,omitempty"`
}
