// Package hidden holds the lessons' hidden tests, one folder for each lesson.
package hidden

import (
	"embed"
	"strconv"
	"strings"

	"hanpan/checker/internal/judge"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// Files is the source of the hidden tests. Probes and mistakes are compiled from it.
//
//go:embed [0-9]*
var Files embed.FS

// GameFile is the part of a probe that only hanpan run needs.
const GameFile = "run.go"

// Checks returns a lesson's hidden tests, or nil if it is not in the list.
func Checks(id string) []judge.Check {
	if checks := suites[id]; checks != nil {
		return checks()
	}
	return nil
}

// Probe returns the source of a lesson's probe, with or without its game.
func Probe(id string, game bool) []source.File {
	return course.ForWorkspace(course.FilesIn(Files, id+"/probe", func(name string) bool {
		return course.IsCode(name) && (game || name != GameFile)
	}))
}

// HasGame reports whether hanpan run has something to run.
func HasGame(l *course.Lesson) bool {
	return l.Package == "main" || len(Probe(l.ID, true)) > len(Probe(l.ID, false))
}

// Mistake is a known wrong version of a lesson.
type Mistake struct {
	ID string
	// Task is 0 if the first comment does not name one.
	Task int
	Text string
	// Overlay replaces declarations of the solution.
	Overlay source.File
}

// Mistakes returns a lesson's known wrong versions.
func Mistakes(id string) []Mistake {
	var mistakes []Mistake
	for _, f := range course.ForWorkspace(course.FilesIn(Files, id+"/testdata/mistakes", course.IsCode)) {
		var words []string
		for line := range strings.Lines(string(f.Data)) {
			comment, ok := strings.CutPrefix(line, "//")
			if !ok {
				break
			}
			words = append(words, strings.Fields(comment)...)
		}
		head, text, _ := strings.Cut(strings.Join(words, " "), ": ")
		task, _ := strconv.Atoi(strings.TrimPrefix(head, "Task "))
		mistakes = append(mistakes, Mistake{
			ID: strings.TrimSuffix(f.Name, ".go"), Task: task,
			Text: "Your results match a version in which " + text, Overlay: f,
		})
	}
	return mistakes
}

// OtherAnswers returns the overlays that make other right answers:
// testdata/other.go, and any other*.go beside it.
func OtherAnswers(id string) []source.File {
	return course.ForWorkspace(course.FilesIn(Files, id+"/testdata", func(name string) bool {
		return course.IsCode(name) && strings.HasPrefix(name, "other")
	}))
}
