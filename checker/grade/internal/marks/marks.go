// Package marks is the record of a graded class: what results.json holds, and
// what every other output is made from.
package marks

import (
	"time"

	"hanpan/checker"
	"hanpan/internal/source"
)

// Version is the version of results.json.
const Version = 1

// Results is a graded class.
type Results struct {
	Version int    `json:"version"`
	Seed    uint64 `json:"seed"`
	Title   string `json:"title,omitempty"`
	// Platform names the shape that the submissions came in, such as "plain" or "canvas".
	Platform string `json:"platform"`
	// Protection says what confined the students' code.
	Protection string `json:"protection"`
	// Fingerprint differs between runs whose checks may differ.
	Fingerprint string     `json:"fingerprint"`
	Shard       *Shard     `json:"shard,omitempty"`
	Feedback    Feedback   `json:"feedback"`
	Strict      bool       `json:"strict,omitempty"`
	Deadline    time.Time  `json:"deadline,omitzero"`
	Lessons     []Assigned `json:"lessons"`
	MaxPoints   float64    `json:"max_points"`
	// Notes concern the class as a whole, such as a file that is nobody's.
	Notes []string `json:"notes"`
	// Rubric is the course file's, for reviewers to apply.
	Rubric []RubricItem `json:"rubric,omitempty"`
	// ReviewProblems tell of reviewers' files, or parts of them, that do not count.
	ReviewProblems []string `json:"review_problems,omitempty"`
	// Language is the tag of the language that the run's texts are in. It is empty for English.
	Language string `json:"language,omitempty"`
	// Excused are those whom the gradebook excuses from the assignment. It changes no mark here, only a term's totals.
	Excused []Excused `json:"excused,omitempty"`
	// Students are sorted by ID. Their lessons have no Checks in memory: ask Detail.
	Students []Student `json:"students,omitempty"`

	// Detail reads the bulky part of one student's record, so that a large
	// class is never in memory at once. It is safe for concurrent use.
	Detail func(Student) (Detail, error) `json:"-"`
}

// Detail is a student's checks and code. Both are empty if nothing was graded.
type Detail struct {
	// Lessons matches Student.Lessons, with the Checks filled in.
	Lessons []Lesson
	// Sources holds each lesson's files as they were compiled, by lesson ID.
	Sources map[string][]source.File
	// TestMillis is how long each lesson's checks took, where that is known.
	TestMillis map[string]float64
}

// Excused is someone whose cell in the gradebook holds EX.
type Excused struct {
	// ID is that of one of the Students, or "" for someone who is only in the gradebook.
	ID            string `json:"id,omitempty"`
	Name          string `json:"name"`
	StudentNumber string `json:"student_number,omitempty"`
	// PlatformID and Aliases are the other ids of someone without an ID.
	PlatformID string   `json:"platform_id,omitempty"`
	Aliases    []string `json:"aliases,omitempty"`
}

// Shard says which part of a class a run graded.
type Shard struct {
	Index int `json:"index"` // from 1
	Count int `json:"count"`
	// Class identifies the whole list of students, so that only shards of one class are merged.
	Class string `json:"class"`
}

// Feedback is how much a student is told. Each level adds to the one before.
type Feedback string

// The instructor's own outputs always show everything.
const (
	FeedbackScore  Feedback = "score"  // the points for each lesson
	FeedbackTasks  Feedback = "tasks"  // which tasks passed
	FeedbackChecks Feedback = "checks" // failed checks' names and statuses, named mistakes, compile errors
	FeedbackFull   Feedback = "full"   // messages and output, which reveal the failing inputs
)

// Assigned is a lesson that counts.
type Assigned struct {
	ID    string   `json:"id"`
	Title string   `json:"title"`
	Tasks []string `json:"tasks"` // their titles
	// Weight is what the lesson is worth in the total. Its tasks share it equally.
	Weight float64 `json:"weight"`
}

// Status says whether a student's work was graded.
type Status string

// Only Graded earns points by itself. The rest leave a blank.
const (
	Graded     Status = "graded"
	Missing    Status = "missing"    // on the roster, with no submission
	Unreadable Status = "unreadable" // refused or ambiguous
	Fault      Status = "fault"      // the checker failed
)

// Student is one person's result. Each member of a group has their own.
type Student struct {
	// ID is unique in the class. It is untrusted text: name files by Slug.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Slug is safe as a file's name on every system, and unique even if case is ignored.
	Slug string `json:"slug"`
	// Aliases are the student's other identifiers, from the platform and the
	// roster: a student number, a login, an email address. On Canvas, ID is the
	// user id; on Moodle, the participant number.
	Aliases []string `json:"aliases,omitempty"`
	// IDFromRoster is set for a member of a group whose ID is the roster's, and not the platform's.
	IDFromRoster bool `json:"id_from_roster,omitempty"`
	// StudentNumber is the one that the school gave them, with its leading zeros, or "" if nothing
	// tells it. It is the same in every assignment, as ID need not be. In JSON it comes last.
	StudentNumber string `json:"-"`
	// Section is from the roster or the gradebook, or else names the download, if there were several.
	Section string `json:"section,omitempty"`
	// Submission names the file or folder that was handed in. A group shares one.
	Submission string `json:"submission,omitempty"`
	// ReturnTo is what the platform needs to take the submission's feedback, or "" if the download did not say.
	ReturnTo string `json:"-"`
	Status   Status `json:"status"`
	// Points is the final mark, after weights, penalty and marks by hand. Nil is a blank, never a zero.
	// A bonus may take it above MaxPoints.
	Points    *float64 `json:"points"`
	MaxPoints float64  `json:"max_points"`
	// Notes name each repair, and the cause of any status but Graded.
	Notes     []Note    `json:"-"`
	Submitted time.Time `json:"submitted,omitzero"`
	Late      *Late     `json:"late,omitempty"`
	// ByHand replaces the total.
	ByHand *ByHand `json:"by_hand,omitempty"`
	// Lessons matches Results.Lessons if Status is Graded, and is empty otherwise.
	Lessons []Lesson `json:"lessons"`
}

// Lesson is the checker's result, whose Points count tasks, and what it earns.
type Lesson struct {
	checker.LessonResult
	// Score is out of the lesson's Weight, before any late penalty. A bonus may take it above that.
	Score float64 `json:"score"`
	// ByHand, if set, is where Score came from.
	ByHand *ByHand `json:"by_hand,omitempty"`
	// Review is nil if there is none. Its points are in Score, unless ByHand is set.
	Review *Review `json:"review,omitempty"`
}

// Late describes a submission that came after the student's deadline.
type Late struct {
	// Days counts every day begun. It is 0 if the platform says only "late".
	Days int `json:"days"`
	// Percent of the points earned is taken off, which comes to Penalty.
	Percent float64 `json:"percent"`
	Penalty float64 `json:"penalty"`
}

// ByHand is a mark that the instructor set.
type ByHand struct {
	Points float64 `json:"points"`
	Reason string  `json:"reason"`
}
