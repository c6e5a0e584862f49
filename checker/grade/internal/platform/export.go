package platform

import (
	"embed"
	"go/version"
	"io/fs"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

//go:embed files
var templates embed.FS

// File is a file to give to a platform.
type File struct {
	Name string
	Mode fs.FileMode // within an archive
	Data []byte
}

// Kit is what a platform's machine needs in order to grade.
type Kit struct {
	// Files are hanpan, course.toml and any lesson folders.
	Files []File
	// GoVersion, such as go1.26.8, built that hanpan for Arch.
	GoVersion, Arch string
	Lessons         []marks.Assigned
	MaxPoints       float64
}

// language returns the 1.26 of go1.26.8.
func (k Kit) language() string { return strings.TrimPrefix(version.Lang(k.GoVersion), "go") }

// Score is one student's result, worded for the student.
type Score struct {
	Points float64
	// Summary explains the mark. Feedback adds every lesson's to it.
	Summary, Feedback string
	// Graded is false if the submission could not be read, and every lesson has 0.
	Graded  bool
	Lessons []LessonScore
}

// LessonScore is what one lesson earned.
type LessonScore struct {
	marks.Assigned
	Points   float64
	Passed   bool
	Feedback string
}

// WorkflowOptions describe a workflow.
type WorkflowOptions struct {
	// Repository is where it finds Hanpan, as OWNER/NAME or OWNER/NAME@REF.
	Repository string
	// Shards, if set, makes it grade a whole class on that many machines.
	Shards int
	// Settings is a course file that students may read, and SettingsGiven whether the instructor chose any of it.
	Settings      []byte
	SettingsGiven bool
	// Pack, unless nil, has the lessons that Settings names as WorkflowPack.
	Pack []byte
}

// WorkflowPack is where a workflow saves its pack.
const WorkflowPack = "lessons.hanpan"

// fill returns an embedded file with each placeholder replaced by the text after it.
func fill(name string, replacements ...string) []byte {
	text, _ := templates.ReadFile("files/" + name) // the names are constants
	// A checkout on Windows may have added CRs, which a shell cannot read.
	return []byte(strings.NewReplacer(append(replacements, "\r\n", "\n")...).Replace(string(text)))
}
