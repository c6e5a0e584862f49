// Package platform holds all that is particular to Canvas, Moodle, Blackboard,
// Gradescope, Autolab and GitHub. Each is one entry in a file of its own, which
// the rest of grading finds through All.
package platform

import (
	"io"
	"time"
)

// Platform is one way for an instructor to receive work and give out marks.
// What a platform does not offer is left zero.
type Platform struct {
	// Name is what results.json and the commands call it.
	Name string

	// Split takes the entries that are in the shape of its download, and returns the rest.
	Split func(Download) (taken []*Submission, rest []Entry, err error)
	// LooseNames is set if a plain class can have such entries too, so that Split is the last resort.
	LooseNames bool
	// MayBeOneStudent reports whether what Split took may be one student's own files.
	MayBeOneStudent func(taken []*Submission) bool
	// NumbersStudents is set if its ids are numbers of its own, which mean nothing elsewhere.
	NumbersStudents bool

	// ReadSheet adds to the submissions what a sheet says of them, and reports whether it is the platform's own.
	// The deadline, which may be zero, gives the zone of its times.
	ReadSheet func(rows [][]string, taken []*Submission, deadline time.Time) bool

	Roster Roster
	// Gradebook recognises its sheet. The rows start at what may be the titles,
	// among which ids are the columns that are known to hold ids.
	Gradebook func(rows [][]string, ids []int) (Gradebook, bool)

	Feedback FeedbackZip

	// Autograder returns what to upload, and what the instructor does next.
	Autograder func(Kit) (files []File, next string, err error)
	// WriteScore writes one student's score as the platform reads it.
	WriteScore func(io.Writer, Score) error
	// Workflow returns a file to commit, and what the instructor does next.
	Workflow func(WorkflowOptions) (file File, next []string, err error)
}

// Plain is a folder or a zip for each student.
var Plain = &Platform{Name: "plain"}

// All lists the platforms, those whose downloads are hardest to mistake first.
// With their sheets it is the other way round.
var All = []*Platform{Gradescope, Moodle, Blackboard, Canvas, GitHub, Autolab}

// Named returns the platform of that name, or else Plain.
func Named(name string) *Platform {
	for _, p := range All {
		if p.Name == name {
			return p
		}
	}
	return Plain
}
